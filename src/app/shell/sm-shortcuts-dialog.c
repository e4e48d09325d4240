#include "sm-shortcuts-dialog.h"

#include "sm-form.h"

#include <glib/gi18n.h>

struct _SmShortcutsDialog
{
  SmDialog parent_instance;
};

G_DEFINE_FINAL_TYPE (SmShortcutsDialog, sm_shortcuts_dialog, SM_TYPE_DIALOG)

/* A row with no keys is a heading. */
static const struct
{
  const char *keys; /* accelerators, with spaces between */
  const char *meaning;
} shortcuts[] = {
  { NULL, N_("Acting") },
  { "Up Down", N_("Mark the previous or the next move") },
  { "Return", N_("Make the marked move") },
  { "u", N_("Jump to the items and abilities") },
  { "F9", N_("Re-roll") },
  { "0 9",
    N_("Take that option or choice. After an attribute, or without a mission, check against that target") },
  { "Left Right", N_("Reach any target or choice") },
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
  { "F3", N_("Read the party, the round and the counters") },
  { "F4", N_("Read the last steps") },
  { "F5", N_("Read the board") },
  { "F6", N_("Read the enemies") },
  { "F7", N_("Read or show the scene") },
  { "F8", N_("Read the moves or the choices") },
  { NULL, N_("Seeing") },
  { "<Control>plus <Control>minus <Control>0", N_("Larger, smaller, normal size") },
  { "F11", N_("For a television, full screen") },
  { "<Control>1 <Control>2 <Control>3 <Control>4", N_("Play, Decks, Lab, Design") },
  { NULL, N_("The game") },
  { "m", N_("Party and mission") },
  { "<Control>m", N_("Switch the variant") },
  { "<Control>h", N_("Add a hero") },
  { "<Control>e", N_("Add an enemy") },
  { "<Control>b", N_("Edit the board") },
  { "<Control>l", N_("Log") },
  { "<Control>p", N_("Share with phones") },
  { "<Control>n", N_("New game") },
  { "<Control>o", N_("Open a game") },
  { "<Control>comma", N_("Preferences") },
  { "F10", N_("Main menu") },
  { "<Control>q", N_("Quit") },
  { NULL, N_("Design") },
  { "Escape <Alt>Left", N_("Back to what holds this") },
  { "Insert", N_("Add to the list") },
  { "<Alt>Up <Alt>Down", N_("Move this up or down") },
  { "<Control>j", N_("Problems") },
  { "<Control>Return", N_("Play from here") },
  { "F12", N_("Balance") },
  { "<Control><Shift>v", N_("Paste cells") },
  { "<Control><Shift>n", N_("New pack") },
  { "<Control><Shift>o", N_("Open a pack") },
  { "<Control>s", N_("Save the pack") },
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

static void
sm_shortcuts_dialog_fill (SmDialog *dialog, SmSession *session)
{
  const SmList *attributes = &sm_session_get_state (session)->pack->attributes;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      if (shortcuts[i].keys != NULL)
        add_shortcut (dialog, shortcuts[i].keys, _(shortcuts[i].meaning));
      else
        sm_dialog_add (dialog, sm_label_new (_(shortcuts[i].meaning), "section"));

      for (guint a = 0; i == 0 && a < attributes->len; a++)
        {
          const SmAttribute *attribute = attributes->at[a];

          add_shortcut (dialog, attribute->key, attribute->entry.name);
        }
    }
}

static void
sm_shortcuts_dialog_class_init (SmShortcutsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_shortcuts_dialog_fill;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SM_RESOURCE ("sm-shortcuts-dialog.ui"));
}

static void
sm_shortcuts_dialog_init (SmShortcutsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
