#include "sm-rating-dialog.h"

#include "sm-form.h"

#include <glib/gi18n.h>

struct _SmRatingDialog
{
  SmDialog parent_instance;
  SmSection *subject;
  SmSpinRow *speed, *tension;
  SmEntryRow *note;
};

G_DEFINE_FINAL_TYPE (SmRatingDialog, sm_rating_dialog, SM_TYPE_DIALOG)

static void
on_save (SmRatingDialog *self)
{
  SmSession *session = sm_dialog_get_session (self);

  if (!sm_session_rate (session, sm_spin_row_read (self->speed), sm_spin_row_read (self->tension),
                        sm_entry_row_read (self->note)))
    return;

  gtk_window_destroy (GTK_WINDOW (self));
  sm_session_notify (session, _("The rating is saved."));
}

static void
sm_rating_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmRatingDialog *self = SM_RATING_DIALOG (dialog);
  const SmState *state = sm_session_get_state (session);
  g_autofree char *heading = g_strdup_printf ("%s · %s", state->variant->entry.name,
                                              _(sm_resolver_names[state->resolver]));

  sm_section_set_title (self->subject, heading);
}

static void
sm_rating_dialog_class_init (SmRatingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_rating_dialog_fill;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-rating-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmRatingDialog, subject);
  gtk_widget_class_bind_template_child (widget_class, SmRatingDialog, speed);
  gtk_widget_class_bind_template_child (widget_class, SmRatingDialog, tension);
  gtk_widget_class_bind_template_child (widget_class, SmRatingDialog, note);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
sm_rating_dialog_init (SmRatingDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_spin_row_set (self->speed, 1, SM_BEST_MARK, (SM_BEST_MARK + 1) / 2);
  sm_spin_row_set (self->tension, 1, SM_BEST_MARK, (SM_BEST_MARK + 1) / 2);
}
