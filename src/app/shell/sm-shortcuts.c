#include "sm-shortcuts.h"

#include "sm-form.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static GStrv
list_keys (const SmKey *key, gboolean with_unlisted)
{
  g_autofree char *keys = g_strndup (key->keys, strcspn (key->keys, with_unlisted ? "" : "|"));

  return sm_text_split (g_strdelimit (keys, "|", ' '));
}

void
sm_shortcuts_install (GtkApplication *application)
{
  for (const SmKey *key = sm_keys; key->meaning != NULL; key++)
    if (key->scope == SM_KEY_ACCELERATOR || key->scope == SM_KEY_IN_PLAY)
      {
        g_auto (GStrv) keys = list_keys (key, TRUE);

        /* What follows a bare letter stands in for it where a pack has taken that. */
        gtk_application_set_accels_for_action (
            application, key->action, (const char *const *) keys + (key->scope == SM_KEY_IN_PLAY));
      }
  for (int seat = 0; seat < 9; seat++)
    {
      g_autofree char *action = g_strdup_printf ("win.hero(%d)", seat);
      g_autofree char *key = g_strdup_printf ("<Alt>%d", seat + 1);

      gtk_application_set_accels_for_action (application, action, SM_STRV (key));
    }
}

/* Accelerators come before all else, so those whose keys the page has are withdrawn meanwhile. */
static void
withdraw_accelerators (GtkApplication *application)
{
  for (const SmKey *key = sm_keys; key->meaning != NULL; key++)
    for (const SmKey *rival = sm_keys; key->scope == SM_KEY_IN_DESIGN && rival->meaning != NULL;
         rival++)
      if (rival->scope == SM_KEY_ACCELERATOR && g_str_equal (rival->keys, key->keys))
        gtk_application_set_accels_for_action (application, rival->action,
                                               (const char *[]){ NULL });
}

void
sm_shortcuts_install_design (GtkWidget *page)
{
  GtkEventController *local = gtk_shortcut_controller_new ();
  GtkEventController *global = gtk_shortcut_controller_new ();

  g_signal_connect_object (page, "map", G_CALLBACK (withdraw_accelerators),
                           g_application_get_default (), G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "unmap", G_CALLBACK (sm_shortcuts_install),
                           g_application_get_default (), G_CONNECT_SWAPPED);

  /* Before the focused field, which would take some of them for itself. */
  gtk_event_controller_set_propagation_phase (local, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (global, GTK_PHASE_CAPTURE);
  /* Ctrl+S must save from the header bar too, but Escape must still close a menu there. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (global), GTK_SHORTCUT_SCOPE_GLOBAL);
  for (const SmKey *key = sm_keys; key->meaning != NULL; key++)
    {
      g_auto (GStrv) keys = key->scope == SM_KEY_IN_DESIGN ? list_keys (key, TRUE) : NULL;

      for (guint i = 0; keys != NULL && keys[i] != NULL; i++)
        gtk_shortcut_controller_add_shortcut (
            GTK_SHORTCUT_CONTROLLER (g_str_has_prefix (keys[i], "<Control>") ? global : local),
            gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i]),
                              gtk_named_action_new (key->action)));
    }
  gtk_widget_add_controller (page, local);
  gtk_widget_add_controller (page, global);
}

const SmKey *
sm_shortcuts_find (gunichar character)
{
  for (const SmKey *key = sm_keys; key->meaning != NULL; key++)
    {
      g_auto (GStrv) keys = key->scope >= SM_KEY_IN_PLAY ? list_keys (key, TRUE) : NULL;

      for (guint i = 0; keys != NULL && keys[i] != NULL; i++)
        if (g_unichar_toupper (gdk_keyval_to_unicode (gdk_keyval_from_name (keys[i]))) == character)
          return key;
    }
  return NULL;
}

/* "[Ctrl+Z]  Undo" */
static char *
describe (const SmKey *key)
{
  g_auto (GStrv) keys = list_keys (key, FALSE);
  GString *text = g_string_new (NULL);

  for (guint i = 0; keys[i] != NULL; i++)
    {
      GdkModifierType modifiers = 0;
      guint keyval = 0;
      g_autofree char *label = gtk_accelerator_parse (keys[i], &keyval, &modifiers)
                                   ? gtk_accelerator_get_label (keyval, modifiers)
                                   : NULL;

      g_string_append_printf (text, "[%s] ", label);
    }
  g_string_append_printf (text, " %s", _(key->meaning));
  return g_string_free (text, FALSE);
}

void
sm_shortcuts_hint (GtkWidget *widget)
{
  const char *name =
      GTK_IS_BUTTON (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) : NULL;
  g_autofree char *action =
      name != NULL ? g_action_print_detailed_name (
                         name, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)))
                   : NULL;
  const SmKey *key = action != NULL ? sm_keys_find (action) : NULL;
  g_autofree char *hint = key != NULL ? describe (key) : NULL;

  if (hint != NULL)
    sm_widget_set_tooltip (widget, hint);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sm_shortcuts_hint (child);
}

struct _SmShortcutsDialog
{
  SmDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (SmShortcutsDialog, sm_shortcuts_dialog, SM_TYPE_DIALOG)

static void
sm_shortcuts_dialog_fill (SmDialog *dialog, SmSession *session)
{
  const SmList *attributes = &sm_session_get_state (session)->pack->attributes;

  gtk_window_set_title (GTK_WINDOW (dialog), _("Keyboard shortcuts"));
  for (const SmKey *key = sm_keys; key->meaning != NULL; key++)
    {
      g_autofree char *line = key->scope != SM_KEY_HEADING ? describe (key) : NULL;

      sm_dialog_add (dialog, line != NULL ? sm_paragraph_new (line)
                                          : sm_label_new (_(key->meaning), "section"));
      for (guint i = 0; key == sm_keys && i < attributes->len; i++)
        {
          const SmAttribute *attribute = attributes->at[i];
          g_autofree char *own =
              g_strdup_printf ("[%s]  %s", attribute->key, attribute->entry.name);

          sm_dialog_add (dialog, sm_paragraph_new (own));
        }
    }
}

static void
sm_shortcuts_dialog_class_init (SmShortcutsDialogClass *klass)
{
  SM_DIALOG_CLASS (klass)->fill = sm_shortcuts_dialog_fill;
}

static void
sm_shortcuts_dialog_init (SmShortcutsDialog *self)
{
}
