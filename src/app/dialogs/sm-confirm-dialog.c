#include "sm-confirm-dialog.h"

#include "sm-form.h"

#include <glib/gi18n.h>

struct _SmConfirmDialog
{
  SmDialog parent_instance;
  SmConfirmedFunc confirmed;
  gpointer data;
  GDestroyNotify destroy;
};

G_DEFINE_FINAL_TYPE (SmConfirmDialog, sm_confirm_dialog, SM_TYPE_DIALOG)

static void
on_yes (GtkWidget *widget, const char *action, GVariant *value)
{
  g_autoptr (SmConfirmDialog) self = g_object_ref (SM_CONFIRM_DIALOG (widget));

  gtk_window_destroy (GTK_WINDOW (self));
  self->confirmed (sm_dialog_get_session (self), self->data);
}

static void
sm_confirm_dialog_finalize (GObject *object)
{
  SmConfirmDialog *self = SM_CONFIRM_DIALOG (object);

  if (self->destroy != NULL)
    self->destroy (self->data);
  G_OBJECT_CLASS (sm_confirm_dialog_parent_class)->finalize (object);
}

static void
sm_confirm_dialog_class_init (SmConfirmDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_confirm_dialog_finalize;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "confirm.yes", NULL, on_yes);
}

static void
sm_confirm_dialog_init (SmConfirmDialog *self)
{
  gtk_window_set_title (GTK_WINDOW (self), _("Leave this mission?"));
}

void
sm_confirm_leaving (GtkWindow *parent,
                    SmSession *session,
                    const char *yes,
                    SmConfirmedFunc confirmed,
                    gpointer data,
                    GDestroyNotify destroy)
{
  const SmState *state = sm_session_get_state (session);
  g_autofree char *warning = NULL;
  SmConfirmDialog *self;

  if (!sm_state_mission_is_under_way (state))
    {
      confirmed (session, data);
      if (destroy != NULL)
        destroy (data);
      return;
    }

  self = sm_dialog_new (SM_TYPE_CONFIRM_DIALOG, parent, session);
  self->confirmed = confirmed;
  self->data = data;
  self->destroy = destroy;
  warning = g_strdup_printf (_("“%s” is in round %d."), state->mission->entry.name, state->round);
  sm_dialog_add (self, sm_paragraph_new (warning));
  sm_dialog_add (self, sm_button_new (_("Play on"), "window.close", NULL));
  sm_dialog_add (self, sm_button_new (yes, "confirm.yes", NULL));
  sm_dialog_present (self);
}
