/* The keys, and the credits. GTK's own windows for these do not reflow when the text is large. */
#include "sm-dialogs.h"

#include "config.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

/* A row with no keys is a heading. */
static const struct
{
  const char *keys; /* accelerators, with spaces between */
  const char *meaning;
} shortcuts[] = {
  { NULL, N_("Acting") },
  { "0 9", N_("Any digit resolves that target, or takes that choice or option") },
  { "Left Right Up Down", N_("Reach any target or choice") },
  { "Return", N_("Take the marked one") },
  { "Escape", N_("Cancel") },
  { "a", N_("Attack, then press the enemy's letter") },
  { "d", N_("Defend, then press the enemy's letter") },
  { "e", N_("Enemies attack") },
  { "n", N_("Next round") },
  { "h", N_("Next hero") },
  { "<Alt>1 <Alt>9", N_("The hero in that seat") },
  { "slash", N_("Next skill") },
  { "plus minus", N_("Bonus for the next check") },
  { "period", N_("Repeat the last action") },
  { "<Control>d", N_("Do nothing") },
  { "<Control>z", N_("Undo") },
  { "<Control><Shift>z", N_("Redo") },
  { NULL, N_("Hearing") },
  { "r", N_("Read the verdict again") },
  { "F2", N_("Speech on or off") },
  { "F5", N_("Read the board") },
  { "F6", N_("Read the enemies") },
  { "F7", N_("Read the scene") },
  { "F8", N_("Read the choices") },
  { NULL, N_("Seeing") },
  { "<Control>plus <Control>minus <Control>0", N_("Larger, smaller, normal size") },
  { "F11", N_("Only the verdict, full screen") },
  { "<Control>1 <Control>2 <Control>3 <Control>4", N_("Table, Mission, Decks, Lab") },
  { NULL, N_("The game") },
  { "<Control>m", N_("Switch the variant") },
  { "<Control>h", N_("Add a hero") },
  { "<Control>e", N_("Add an enemy") },
  { "<Control>b", N_("Edit the board") },
  { "<Control>l", N_("Log") },
  { "<Control>n", N_("New game") },
  { "<Control>o", N_("Open a game") },
  { "<Control>comma", N_("Preferences") },
  { "F10", N_("Main menu") },
  { "<Control>q", N_("Quit") },
};

static void
add_shortcut (SmDialog *dialog, const char *keys, const char *meaning)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; accelerators[i] != NULL; i++)
    {
      GdkModifierType modifiers = 0;
      guint keyval = 0;
      g_autofree char *label = gtk_accelerator_parse (accelerators[i], &keyval, &modifiers)
                                   ? gtk_accelerator_get_label (keyval, modifiers)
                                   : g_strdup (accelerators[i]);

      g_string_append_printf (text, "[%s] ", label);
    }
  g_string_append_printf (text, " %s", meaning);
  sm_dialog_add (dialog, sm_paragraph_new (text->str));
}

void
sm_show_shortcuts (GtkWindow *parent, SmSession *session)
{
  const SmList *attributes = &sm_session_get_state (session)->pack->attributes;
  SmDialog *dialog = sm_dialog_new (parent, session, _("Keyboard shortcuts"));

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      if (shortcuts[i].keys != NULL)
        add_shortcut (dialog, shortcuts[i].keys, _(shortcuts[i].meaning));
      else
        sm_dialog_add_heading (dialog, _(shortcuts[i].meaning));

      for (guint a = 0; i == 0 && a < attributes->len; a++)
        {
          const SmAttribute *attribute = attributes->at[a];

          add_shortcut (dialog, attribute->key, attribute->entry.name);
        }
    }
  gtk_window_present (GTK_WINDOW (dialog));
}

void
sm_show_about (GtkWindow *parent, SmSession *session)
{
  SmDialog *dialog = sm_dialog_new (parent, session, _("About Shipmate"));
  const SmPack *pack = sm_session_get_state (session)->pack;
  const char *path = sm_game_path (sm_session_get_game (session));
  g_autofree char *file = g_filename_display_name (path != NULL ? path : "");
  g_autofree char *place = g_strdup_printf (_("The game is saved in “%s”."), file);

  sm_dialog_add_heading (dialog, "Shipmate " PACKAGE_VERSION);
  sm_dialog_add (
      dialog,
      sm_paragraph_new (_(
          "A companion for a sci-fi dungeon crawler. Free software under the GNU GPL, version 3 or later, with no warranty. The German translation is model-written.")));
  sm_dialog_add_heading (dialog, pack->entry.name);
  if (pack->description != NULL)
    sm_dialog_add (dialog, sm_paragraph_new (pack->description));
  if (path != NULL)
    sm_dialog_add (dialog, sm_paragraph_new (place));
  gtk_window_present (GTK_WINDOW (dialog));
}
