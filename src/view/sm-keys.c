#include "sm-keys.h"

#include <glib/gi18n.h>

const SmKey sm_keys[] = {
  { SM_KEY_HEADING, .meaning = N_("Acting") },
  { SM_KEY_BY_CONTEXT, "Left Right",
    .meaning = N_("Pick what to do. After an attribute, reach any target") },
  { SM_KEY_BY_CONTEXT, "Up Down", .meaning = N_("Mark the previous or the next move") },
  { SM_KEY_BY_CONTEXT, "Return", .meaning = N_("Make the marked move") },
  { SM_KEY_IN_PLAY, "u", N_("Jump to the items and abilities"), "win.kit" },
  { SM_KEY_ACCELERATOR, "F9", N_("Re-roll"), "win.reroll" },
  { SM_KEY_BY_CONTEXT, "0 9",
    .meaning = N_(
        "Take that option, choice or walk. After an attribute, or without a mission, check against that target") },
  { SM_KEY_BY_CONTEXT, "Escape", N_("Cancel"), "win.cancel" },
  { SM_KEY_IN_PLAY, "a", N_("Attack, then press the enemy's letter"), "win.attack" },
  { SM_KEY_IN_PLAY, "d", N_("Defend, then press the enemy's letter"), "win.defend" },
  { SM_KEY_IN_PLAY, "e", N_("The enemies that have not yet done so attack"), "win.enemy-turn" },
  { SM_KEY_IN_PLAY, "n", N_("Next round"), "win.run(['round'])" },
  { SM_KEY_ON_ANY_PAGE, "h", N_("Next hero"), "win.next-hero" },
  { SM_KEY_BY_CONTEXT, "<Alt>1 <Alt>9", .meaning = N_("The hero in that seat") },
  { SM_KEY_IN_PLAY, "slash", N_("Next skill"), "win.next-skill" },
  { SM_KEY_ON_ANY_PAGE, "plus | equal", N_("Raise the bonus for the next check"), "win.bonus(1)" },
  { SM_KEY_ON_ANY_PAGE, "minus", N_("Lower the bonus for the next check"), "win.bonus(-1)" },
  { SM_KEY_IN_PLAY, "period", N_("Repeat the last check or attack"), "win.again" },
  { SM_KEY_ACCELERATOR, "<Control>d", N_("Do nothing"), "win.rest" },
  { SM_KEY_ACCELERATOR, "<Control>z", N_("Undo"), "win.undo" },
  { SM_KEY_ACCELERATOR, "<Control><Shift>z <Control>y", N_("Redo"), "win.redo" },

  { SM_KEY_HEADING, .meaning = N_("Following the table") },
  { SM_KEY_IN_PLAY, "x <Alt>x", N_("One health less, then a hero's number or an enemy's letter"),
    "win.wound" },
  { SM_KEY_IN_PLAY, "z <Alt>z", N_("One health more, then a hero's number or an enemy's letter"),
    "win.heal" },
  { SM_KEY_IN_PLAY, "c <Alt>c", N_("Conditions, then a hero's number or an enemy's letter"),
    "win.afflict" },
  { SM_KEY_IN_PLAY, "t <Alt>t",
    N_("Aim an enemy: its letter, then a hero's number, or 0 for nobody"), "win.aim" },
  { SM_KEY_ACCELERATOR, "<Control>g", N_("Give an item"), "win.give" },
  { SM_KEY_ACCELERATOR, "<Control>r", N_("New scene"), "win.restore::scene" },
  { SM_KEY_ACCELERATOR, "<Control><Shift>r", N_("New mission"), "win.restore::mission" },

  { SM_KEY_HEADING, .meaning = N_("On a map") },
  { SM_KEY_IN_PLAY, "w <Alt>w", N_("Walk, then a section's number"), "win.walk" },
  { SM_KEY_IN_PLAY, "l <Alt>l", N_("Where am I, what is here, and where can I go?"),
    "win.surroundings" },
  { SM_KEY_IN_PLAY, "s <Alt>s", N_("Whom can I see, and who is coming for me?"), "win.sight" },
  { SM_KEY_IN_PLAY, "g <Alt>g",
    N_("The way to the objectives. Then a section's number, for the way there"), "win.route" },
  { SM_KEY_IN_PLAY, "o <Alt>o",
    N_("The plan at full size. The arrows explore it, and Enter walks"), "win.plan" },
  { SM_KEY_IN_PLAY, "j <Alt>j",
    N_("Put a figure right: a hero's number or an enemy's letter, then a section's number"),
    "win.place" },
  { SM_KEY_IN_PLAY, "k <Alt>k", N_("Open or close a link: the numbers of its two sections"),
    "win.link" },

  { SM_KEY_HEADING, .meaning = N_("Hearing") },
  { SM_KEY_ALWAYS, "r", N_("Read the verdict again"), "win.read::verdict" },
  { SM_KEY_ACCELERATOR, "F2", N_("Speech on or off"), "app.speech" },
  { SM_KEY_ACCELERATOR, "F3", N_("Read the party, the round and the counters"),
    "win.read::party" },
  { SM_KEY_ACCELERATOR, "F4", N_("Read the last steps"), "win.read::steps" },
  { SM_KEY_ACCELERATOR, "F5", N_("Read the board"), "win.read::board" },
  { SM_KEY_ACCELERATOR, "F6", N_("Read the enemies"), "win.read::enemies" },
  { SM_KEY_ACCELERATOR, "F7", N_("Read or show the scene"), "win.read::scene" },
  { SM_KEY_ACCELERATOR, "F8", N_("Read the moves or the choices"), "win.read::choices" },

  { SM_KEY_HEADING, .meaning = N_("Seeing") },
  { SM_KEY_ACCELERATOR, "<Control>plus | <Control>equal <Control>KP_Add", N_("Larger"),
    "app.zoom(1)" },
  { SM_KEY_ACCELERATOR, "<Control>minus | <Control>KP_Subtract", N_("Smaller"), "app.zoom(-1)" },
  { SM_KEY_ACCELERATOR, "<Control>0", N_("Normal size"), "app.zoom(0)" },
  { SM_KEY_BY_CONTEXT, "space", .meaning = N_("Show all of the last step") },
  { SM_KEY_ACCELERATOR, "F11", N_("For a television, full screen"), "win.television" },
  { SM_KEY_ACCELERATOR, "<Control>1", N_("Play"), "win.page::play" },
  { SM_KEY_ACCELERATOR, "<Control>2", N_("Decks"), "win.page::decks" },
  { SM_KEY_ACCELERATOR, "<Control>3", N_("Lab"), "win.page::lab" },
  { SM_KEY_ACCELERATOR, "<Control>4", N_("Design"), "win.page::design" },

  { SM_KEY_HEADING, .meaning = N_("The game") },
  { SM_KEY_ON_ANY_PAGE, "m", N_("Party and mission"), "win.missions" },
  { SM_KEY_ACCELERATOR, "<Control>m", N_("Switch the variant"), "win.variant-menu" },
  { SM_KEY_ACCELERATOR, "<Control>h", N_("Add a hero"), "win.add-hero" },
  { SM_KEY_ACCELERATOR, "<Control>e", N_("Add an enemy"), "win.add-enemy" },
  { SM_KEY_ACCELERATOR, "<Control>b", N_("Edit the board"), "win.edit-board" },
  { SM_KEY_ACCELERATOR, "<Control>l", N_("Log"), "win.log" },
  { SM_KEY_ACCELERATOR, "<Control>p", N_("Share with phones"), "win.share" },
  { SM_KEY_ACCELERATOR, "<Control>n", N_("New game"), "win.new" },
  { SM_KEY_ACCELERATOR, "<Control>o", N_("Open a game"), "win.open" },
  { SM_KEY_ACCELERATOR, "<Control><Shift>s", N_("Save a copy"), "win.save-copy" },
  { SM_KEY_ACCELERATOR, "<Control>comma", N_("Preferences"), "win.preferences" },
  { SM_KEY_ACCELERATOR, "F1 <Control>question", N_("All keys"), "win.shortcuts" },
  { SM_KEY_BY_CONTEXT, "F10", .meaning = N_("Main menu") },
  { SM_KEY_ACCELERATOR, "<Control>q", N_("Quit"), "app.quit" },

  { SM_KEY_HEADING, .meaning = N_("Design") },
  { SM_KEY_IN_DESIGN, "Escape <Alt>Left", N_("Back to what holds this"), "design.back" },
  { SM_KEY_IN_DESIGN, "Insert", N_("Add to the list"), "page.add" },
  { SM_KEY_IN_DESIGN, "<Alt>Up", N_("Move up"), "page.move-up" },
  { SM_KEY_IN_DESIGN, "<Alt>Down", N_("Move down"), "page.move-down" },
  { SM_KEY_IN_DESIGN, "<Control>j", N_("Problems"), "design.problems" },
  { SM_KEY_IN_DESIGN, "<Control>Return", N_("Play from here"), "design.play" },
  { SM_KEY_IN_DESIGN, "F12", N_("Balance"), "design.balance" },
  { SM_KEY_IN_DESIGN, "<Control><Shift>v", N_("Paste cells"), "design.paste" },
  { SM_KEY_IN_DESIGN, "<Control><Shift>n", N_("New pack"), "lab.new" },
  { SM_KEY_IN_DESIGN, "<Control><Shift>o", N_("Open a pack"), "lab.open" },
  { SM_KEY_IN_DESIGN, "<Control>p", N_("Print…"), "lab.print" },
  { SM_KEY_IN_DESIGN, "<Control>s", N_("Save the pack"), "lab.save" },
  { .meaning = NULL },
};

const SmKey *
sm_keys_find (const char *action)
{
  for (const SmKey *key = sm_keys; key->meaning != NULL; key++)
    if (key->action != NULL && g_str_equal (key->action, action))
      return key;
  return NULL;
}

const SmAttribute *
sm_pack_find_attribute_by_key (const SmPack *pack, gunichar letter)
{
  for (guint i = 0; i < pack->attributes.len; i++)
    if (g_utf8_get_char (((const SmAttribute *) pack->attributes.at[i])->key) == letter)
      return pack->attributes.at[i];
  return NULL;
}

char *
sm_keys_name (const char *action, const SmPack *pack)
{
  const char *keys = sm_keys_find (action)->keys;
  g_autofree char *name = g_ascii_strup (keys, (gssize) strcspn (keys, " "));

  return name[1] != '\0' || sm_pack_find_attribute_by_key (pack, (gunichar) name[0]) == NULL
             ? g_steal_pointer (&name)
             : NULL;
}
