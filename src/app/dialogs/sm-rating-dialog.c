#include "sm-dialogs.h"

#include "sm-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  SmDialog *dialog;
  GtkWidget *speed, *tension, *note;
} Form;

static int
read_mark (GtkWidget *spin)
{
  gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin));
}

static void
on_save (Form *form)
{
  SmSession *session = sm_dialog_get_session (form->dialog);
  g_autoptr (GError) error = NULL;

  if (sm_game_rate (sm_session_get_game (session), read_mark (form->speed),
                    read_mark (form->tension), gtk_editable_get_text (GTK_EDITABLE (form->note)),
                    &error))
    gtk_window_destroy (GTK_WINDOW (form->dialog));
  sm_session_notify (session, error != NULL ? error->message : _("The rating is saved."));
}

static GtkWidget *
add_mark (SmDialog *dialog, const char *name)
{
  return sm_dialog_add_row (dialog, name,
                            sm_spin_new (name, 1, SM_BEST_MARK, (SM_BEST_MARK + 1) / 2));
}

void
sm_show_rating (GtkWindow *parent, SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  SmDialog *dialog = sm_dialog_new (parent, session, _("Rate this variant"));
  Form *form = sm_dialog_keep (dialog, g_new (Form, 1));
  g_autofree char *heading = g_strdup_printf ("%s · %s", state->variant->entry.name,
                                              _(sm_resolver_names[state->resolver]));

  form->dialog = dialog;
  sm_dialog_add_heading (dialog, heading);
  form->speed = add_mark (dialog, _("Speed, from 1 (slow) to 5 (quick)"));
  form->tension = add_mark (dialog, _("Tension, from 1 (dull) to 5 (gripping)"));
  form->note = sm_dialog_add_entry (dialog, _("Note"), "");
  g_signal_connect_swapped (form->note, "activate", G_CALLBACK (on_save), form);
  sm_dialog_add (dialog, sm_dialog_button_new (_("Save the rating"), G_CALLBACK (on_save), form));
  gtk_window_present (GTK_WINDOW (dialog));
}
