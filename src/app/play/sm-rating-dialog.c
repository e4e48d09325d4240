#include "sm-rating-dialog.h"

#include "sm-form.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmRatingDialog
{
  SmDialog parent_instance;
  SmFormSection *subject;
  GtkWidget *speed, *tension;
  SmEntryRow *note;
};

G_DEFINE_FINAL_TYPE (SmRatingDialog, sm_rating_dialog, SM_TYPE_DIALOG)

/* A digit gives that mark, and goes on to the next question. */
static gboolean
on_key_pressed (GtkWidget *box, guint keyval)
{
  int mark = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  if (mark < 1 || mark > SM_BEST_MARK)
    return GDK_EVENT_PROPAGATE;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (sm_widget_nth_child (box, (guint) mark - 1)),
                                TRUE);
  gtk_widget_grab_focus (gtk_widget_get_last_child (box));
  gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (box)), GTK_DIR_TAB_FORWARD);
  return GDK_EVENT_STOP;
}

static void
add_marks (GtkWidget *box, const char *name)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), box);
  gtk_widget_add_controller (box, keys);
  for (int mark = 1; mark <= SM_BEST_MARK; mark++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", SM_NUMBER (mark), "group",
                                        gtk_widget_get_first_child (box), "active",
                                        mark == (SM_BEST_MARK + 1) / 2, NULL);

      gtk_widget_add_css_class (sm_widget_add (box, button), "mark");
      sm_widget_name_printf (button, _("%s: %d of %d."), name, mark, SM_BEST_MARK);
    }
}

static int
read_mark (GtkWidget *box)
{
  GtkWidget *button = gtk_widget_get_first_child (box);

  while (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    button = gtk_widget_get_next_sibling (button);
  return (int) sm_widget_position (button) + 1;
}

static void
on_save (SmRatingDialog *self)
{
  SmSession *session = sm_dialog_get_session (self);

  if (!sm_session_rate (session, read_mark (self->speed), read_mark (self->tension),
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

  sm_form_section_set_title (self->subject, heading);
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
  add_marks (self->speed, _("Speed"));
  add_marks (self->tension, _("Tension"));
}
