#include "sm-dialogs.h"

#include "sm-text.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  SmDialog *dialog;
  GtkEditable *name;
} Form;

/* A hero with no name goes by the profession's, with a number if that is taken. */
static void
on_profession (GtkWidget *button, Form *form)
{
  const SmState *state = sm_session_get_state (sm_dialog_get_session (form->dialog));
  const char *id = gtk_widget_get_name (button);
  const SmEntry *profession = sm_pack_lookup (state->pack, SM_KIND_PROFESSION, id);
  g_autofree char *name = sm_text_trim (gtk_editable_get_text (form->name));

  for (int number = 1;
       profession != NULL &&
       (number == 1 ? *name == '\0' : sm_state_find_seat (state, name, NULL) != SM_NOBODY);
       number++)
    {
      g_free (name);
      name = g_strdup_printf (number == 1 ? "%s" : "%s %d", profession->name, number);
    }
  sm_dialog_finish (form->dialog, SM_COMMAND ("hero", "add", name, id));
}

static void
on_name_entered (GtkWidget *dialog)
{
  gtk_widget_child_focus (dialog, GTK_DIR_TAB_FORWARD);
}

void
sm_show_add_hero (GtkWindow *parent, SmSession *session)
{
  const SmList *professions = &sm_session_get_state (session)->pack->professions;
  SmDialog *dialog = sm_dialog_new (parent, session, _("Add a hero"));
  Form *form = sm_dialog_keep (dialog, g_new (Form, 1));

  *form = (Form){ dialog, GTK_EDITABLE (sm_dialog_add_entry (dialog, _("Name (optional)"), "")) };
  g_signal_connect_swapped (form->name, "activate", G_CALLBACK (on_name_entered), dialog);
  sm_dialog_add_heading (dialog, _("Pick a profession"));

  for (guint i = 0; i < professions->len; i++)
    {
      const SmProfession *profession = professions->at[i];
      g_autoptr (GString) scores = g_string_new (NULL);
      g_autofree char *text = NULL;
      GtkWidget *button;

      for (guint a = 0; a < profession->attributes.len; a++)
        sm_text_append_printf (scores, ", ", "%s\u00A0%d",
                               ((const SmEntry *) profession->attributes.per->at[a])->name,
                               profession->attributes.at[a]);
      text = g_strdup_printf ("%s: %s", profession->entry.name, scores->str);
      button = sm_dialog_add (dialog, sm_button_new (text, NULL, NULL));
      gtk_widget_set_name (button, profession->entry.id);
      g_signal_connect (button, "clicked", G_CALLBACK (on_profession), form);
    }
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (GTK_WIDGET (form->name));
}
