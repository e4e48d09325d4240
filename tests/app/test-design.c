/* The Design page. GTK's file chooser takes part, and leaks. */
#include "sm-ui.h"

#include "sm-import-dialog.h"
#include "sm-plan-view.h"
#include "sm-recovery.h"
#include "sm-scene-diagram.h"
#include "sm-text.h"

/* Presses Tab until the control has the focus. */
static void
reach (const char *pattern)
{
  GtkWidget *control = sm_ui_find (pattern);

  g_test_message ("%s", pattern);
  g_assert_nonnull (control);
  for (int i = 0; (gtk_widget_get_state_flags (control) & GTK_STATE_FLAG_FOCUS_WITHIN) == 0; i++)
    {
      g_assert_cmpint (i, <, 80);
      sm_ui_keys ("Tab");
    }
}

static void
press (const char *pattern)
{
  reach (pattern);
  sm_ui_keys ("space");
}

static void
type (const char *text)
{
  sm_ui_keys ("ctrl+a");
  sm_ui_type (text);
  sm_ui_keys ("Return");
}

static void
fill (const char *name, const char *text)
{
  reach (name);
  type (text);
}

/* Presses a button that asks a question, and answers it. */
static void
pick (const char *pattern, const char *answer)
{
  press (pattern);
  if (sm_ui_find ("Type to find") != NULL)
    type (answer);
  else
    press (answer);
}

static void
add (const char *name)
{
  sm_ui_keys ("Insert");
  type (name);
}

static void
choose_from_menu (const char *item)
{
  sm_ui_xdotool ("mousemove 0 0"); /* or the item under it would take the focus */
  press ("Design menu");
  SM_AWAIT (GTK_IS_POPOVER (gtk_widget_get_native (gtk_window_get_focus (sm_ui_top ()))));
  for (int i = 0; !gtk_widget_is_focus (sm_ui_find (item)); i++)
    {
      g_assert_cmpint (i, <, 12);
      sm_ui_keys ("Down");
    }
  sm_ui_keys ("Return");
}

static void
open_kind (const char *pattern)
{
  while (sm_ui_lab ()->place.kind != SM_N_KINDS)
    sm_ui_keys ("Escape");
  press (pattern);
}

static void
design_enemy (void)
{
  open_kind ("Enemies, *");
  add ("Hive Queen");
  fill ("Health", "3");
  fill ("Damage", "1");
  press ("Add to: Tactics");
  type ("Spit");
  pick ("Range: *", "In sight");
  fill ("Weight", "2");
  sm_ui_keys ("Escape");
  press ("Add to: Tactics");
  type ("Skitter");
  pick ("Walks: *", "Away from the heroes");
  fill ("Attack", "0");
  sm_ui_keys ("Escape");
  sm_ui_await_lab ();
  g_assert_nonnull (sm_ui_find ("Spit, 67%, Attack 2 on Guard, in sight, for 1 damage."));
  g_assert_true (sm_ui_says ("5–6 Skitter. Walks 1 away from the heroes. No attack."));
  sm_assert_fits ("design-enemy");
}

static void
design_loot (void)
{
  open_kind ("Decks, *");
  add ("Loot");
  pick ("Add to: Cards", "Story card");
  fill ("Name", "Salve");
  pick ("Add to: Effects", "heal");
  fill ("Amount", "1 + round");
  sm_ui_keys ("Escape");
  sm_ui_await_lab ();
  sm_assert_shown ("X health back for the acting hero, where X is 1 plus the round's number.");
  sm_assert_fits ("design-story-card");
}

static void
design_mission (void)
{
  open_kind ("Missions, *");
  add ("The wreck");
  pick ("design.ready-made", "A clock");
  fill ("Start", "5");
  sm_ui_keys ("Escape");
  press ("Add to: Maps");
  type ("Wreck");
  while (!SM_IS_PLAN_VIEW (gtk_window_get_focus (sm_ui_top ())))
    sm_ui_keys ("Tab");
  sm_ui_keys ("Right Return");
  type ("Hold");
  sm_ui_keys ("Return");
  press ("Add to: Events");
  pick ("Happens: *", "When a hero walks in");
  pick ("Add to: Effects", "draw");
  sm_ui_keys ("Escape Escape Escape Escape");

  /* The list of problems leads to what the first scene still lacks. */
  sm_ui_keys ("ctrl+j");
  sm_assert_shown ("The wreck › Scene › Text");
  sm_ui_keys ("Return");
  type ("The light is going.");
  sm_ui_type (" Something stirs.");
  pick ("Map: *", "Wreck");
  pick ("design.ready-made", "A fight that must be won");
  sm_ui_await_lab ();
  press ("As soon as no enemy is in play*");
  fill ("If", "enemies(Hive Queen) = 0 and Time > 0");
  sm_ui_keys ("Escape");
  sm_ui_await_lab ();
  sm_assert_shown ("As soon as no Hive Queen is in play and Time is above 0");
  sm_assert_shown ("No problems");
  sm_assert_fits ("design-scene");
}

static void
assert_printed (const char *pdf)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) SM_STRV ("pdftotext", "-raw", pdf, "-"), NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  pages = g_strsplit (g_strchomp (text), "\f", -1);
  for (guint i = 0; pages[i] != NULL; i++)
    g_assert_true (*pages[i] != '\0' &&
                   !g_regex_match_simple ("hive-queen|[=<>_]", pages[i], 0, 0));
  for (const char *const *part =
           SM_STRV ("Go First", "Something stirs.", "Time, from 5", "Skitter", "Salve", "Hold");
       *part != NULL; part++)
    sm_assert_contains (text, *part);
}

static void
test_whole_game (void)
{
  const char *pdf = sm_test_scratch ("deep.pdf");
  g_autoptr (SmPack) pack = NULL;

  sm_ui_launch (NULL);
  sm_ui_keys ("ctrl+4 ctrl+shift+n");
  type ("The deep");
  sm_assert_fits ("design-pack");
  design_enemy ();
  design_loot ();
  design_mission ();
  open_kind ("Variants, *");
  pick ("Add to: Variants", "Tick cards");
  sm_ui_keys ("Return ctrl+s");
  pack = sm_test_pack ("the-deep");
  sm_assert_contains (pack->xml, "enemies(hive-queen) = 0 and time &gt; 0");
  sm_ui_close ();

  sm_ui_launch (NULL);
  sm_ui_keys ("ctrl+4");
  pick ("lab.open", "The deep");
  press ("Missions, *");
  press ("The wreck*");
  sm_ui_keys ("ctrl+Return w 2");
  sm_assert_state (sm_ui_game (),
                   "variant=go-first enemies.0.kind=hive-queen heroes.0.at=hold counters.time=5");
  sm_assert_shown ("Salve");
  while (!sm_state_mission_is_over (sm_ui_state ()))
    sm_ui_keys ("n");

  sm_ui_keys ("ctrl+4 F12");
  press ("Find the best variant");
  SM_AWAIT (sm_ui_shows ("· made equally hard"));

  sm_ui_keys ("ctrl+4 ctrl+p");
  press ("Save the PDF…");
  SM_AWAIT (GTK_IS_FILE_CHOOSER (sm_ui_top ()));
  type (pdf);
  SM_AWAIT (!GTK_IS_FILE_CHOOSER (sm_ui_top ()) && sm_ui_shows ("is ready"));
  assert_printed (pdf);
}

static void
test_mechanic (void)
{
  SmOdds odds;

  sm_ui_launch (NULL);
  sm_ui_keys ("ctrl+4");
  press ("Variants, *");
  pick ("Add to: Variants", "A mechanic of your own");
  type ("Plunge");
  press ("Success, *");
  sm_assert_shown ("score, modifier, target, pool, pool.high");
  fill ("If", "pol.high > target + 1");
  sm_ui_await_lab ();
  sm_assert_shown ("Did you mean “pool”?");
  sm_assert_fits ("design-problem");
  type ("pool.high > target + 1");
  sm_ui_keys ("Escape");
  sm_ui_await_lab ();
  press ("Start games with it");
  sm_ui_await_lab ();
  /* Three dice all stay under 4 in an eighth of the rolls. */
  odds = sm_survey_odds (sm_lab_pack (sm_ui_lab ()), sm_lab_pack (sm_ui_lab ())->default_variant, 3,
                         2);
  g_assert_cmpfloat_with_epsilon (sm_odds_success (&odds), 7.0 / 8, 1e-12);
  sm_assert_fits ("design-mechanic");
}

static void
test_diagram (void)
{
  SmSceneDiagram *diagram;
  graphene_point_t point;

  sm_ui_launch (NULL);
  sm_ui_keys ("ctrl+4");
  press ("Missions, *");
  press ("Kittiwake adrift*");
  diagram = sm_ui_find_type (SM_TYPE_SCENE_DIAGRAM);
  SM_AWAIT (sm_scene_diagram_locate (diagram, 2, &point));
  sm_assert_fits ("design-diagram");
  sm_scene_diagram_locate (diagram, 2, &point);
  sm_ui_point_at (GTK_WIDGET (diagram), point);
  sm_ui_xdotool ("click 1");
  sm_assert_shown ("Missions Kittiwake adrift Tow cable");
}

static void
test_long_list (void)
{
  g_autoptr (GString) items = g_string_new (NULL);
  g_autofree char *xml = NULL;

  for (int i = 1; i <= 100; i++)
    g_string_append_printf (items, "<counter name='Dial %d'/>", i);
  xml = sm_test_mod_xml (items->str);
  sm_ui_launch (sm_test_write ("mod.xml", xml));
  sm_ui_keys ("ctrl+4");
  press ("Counters, *");
  sm_assert_shown ("1 to 20 of 100");
  press ("Later*");
  sm_ui_keys ("space Escape");
  g_assert_true (gtk_widget_has_focus (sm_ui_find ("Dial 21")));
  fill ("Find in: Counters", "77");
  SM_AWAIT (sm_ui_shows ("Counters Dial 77"));
}

static void
point_at_cell (int column, int row)
{
  SmPlanView *grid = sm_ui_find_type (SM_TYPE_PLAN_VIEW);
  SmBox cell = sm_plan_locate (sm_plan_view_get_plan (grid), (SmBox){ column, row, 1, 1 });

  sm_ui_point_at (
      GTK_WIDGET (grid),
      sm_plan_view_locate (grid, (SmPoint){ cell.x + cell.width / 2, cell.y + cell.height / 2 }));
}

static void
drag (int from_column, int from_row, int to_column, int to_row)
{
  point_at_cell (from_column, from_row);
  sm_ui_xdotool ("mousedown 1 mousemove_relative 20 20");
  point_at_cell (to_column, to_row);
  sm_ui_xdotool ("mouseup 1");
}

static void
assert_map (const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  const SmMission *mission;
  const SmMap *map;

  sm_ui_await_lab ();
  mission = sm_pack_lookup (sm_lab_pack (sm_ui_lab ()), SM_KIND_MISSION, "m");
  map = mission->maps.at[0];
  for (guint i = 0; i < map->sections.len; i++)
    {
      const SmSection *section = map->sections.at[i];

      g_string_append_printf (found, "%s %d,%d %dx%d; ", section->entry.id, section->x, section->y,
                              section->width, section->height);
    }
  for (guint i = 0; i < map->links.len; i++)
    sm_text_take (found, " ", sm_link_spell (map->links.at[i]));
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_drawing_a_map (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<mission id='m' name='Dive' actions='1'><scene id='a' text='t'/></mission>");

  sm_ui_launch (sm_test_write ("mod.xml", xml));
  sm_ui_keys ("ctrl+4");
  press ("Missions, *");
  press ("Dive*");
  press ("Add to: Maps");
  type ("Wreck");
  while (!SM_IS_PLAN_VIEW (gtk_window_get_focus (sm_ui_top ())))
    sm_ui_keys ("Tab");
  sm_ui_keys ("Right Return");
  type ("Hold");
  sm_ui_keys ("shift+Right Down Return");
  type ("Bilge");
  sm_ui_keys ("ctrl+Up ctrl+Left l Escape l Up Return");
  assert_map ("entrance 0,0 1x1; hold 1,0 2x1; bilge 0,1 1x1;  1-2 2-3 3-1");

  point_at_cell (3, 0);
  sm_ui_xdotool ("click 1 sleep 0.2 click 1");
  type ("Bow");
  drag (3, 0, 1, 0);
  drag (0, 1, 1, 1);
  assert_map ("entrance 0,0 1x1; hold 1,0 2x1; bilge 1,1 1x1; bow 3,0 1x1;  1-2 2-3 3-1 4-2");
  sm_assert_fits ("design-map");
  sm_ui_keys ("ctrl+z ctrl+z");
  assert_map ("entrance 0,0 1x1; hold 1,0 2x1; bilge 0,1 1x1; bow 3,0 1x1;  1-2 2-3 3-1");
}

static void
open_enemies (void)
{
  g_autofree char *text = sm_test_read_text (SM_TEST_REFERENCE);

  sm_ui_launch (sm_test_write ("pack.xml", text));
  sm_ui_keys ("ctrl+4");
  sm_ui_click ("Enemies, *");
}

static int
read_drone_health (void)
{
  sm_ui_await_lab ();
  return ((const SmEnemyKind *) sm_lab_pack (sm_ui_lab ())->enemies.at[0])->health;
}

static void
test_paste (void)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());

  open_enemies ();
  gdk_clipboard_set_text (clipboard, "Name\tHealth\nDrone\tmany\n");
  sm_ui_click ("Paste cells");
  SM_AWAIT (sm_ui_shows ("Copied cells:2: Health: "));
  sm_ui_keys ("Escape");
  gdk_clipboard_set_text (clipboard, "Name\tHP\tNotes\nDrone\t9\tBuzzes\n");
  sm_ui_keys ("ctrl+shift+v");
  SM_AWAIT (sm_ui_shows ("The sheet changes nothing. 2 columns are skipped."));
  pick ("HP: Skip it", "Health");
  sm_assert_shown ("Drone: HP 5 → 9");
  sm_assert_in_view (sm_ui_find ("Make these changes"));
  sm_assert_fits ("design-import");
  g_assert_cmpint (read_drone_health (), ==, 5);
  sm_ui_click ("Make these changes");
  g_assert_cmpint (read_drone_health (), ==, 9);
  sm_ui_keys ("ctrl+z");
  g_assert_cmpint (read_drone_health (), ==, 5);
}

static void
test_unreadable_number (void)
{
  open_enemies ();
  sm_ui_click ("Drone, *");
  sm_ui_fill ("Health", "4 + heroes");
  sm_assert_shown ("“4 + heroes”");
  g_assert_cmpint (read_drone_health (), ==, 5);
}

static void
test_old_encoding (void)
{
  g_autoptr (GBytes) sheet = g_bytes_new_static ("Name;Health\nDrone;9\n;\xE4", 22);

  open_enemies ();
  sm_import_dialog_show (sm_ui_lab (), sheet, "old.csv");
  sm_ui_settle ();
  sm_assert_shown ("This is not UTF-8 text");
  pick ("Encoding: UTF-8", "Western European (Windows-1252)");
  sm_assert_shown ("“ä”");
}

static void
test_delete_lists_uses (void)
{
  open_enemies ();
  sm_ui_keys ("Escape");
  sm_ui_click ("Defences, *");
  sm_ui_click ("Reflex, *");
  choose_from_menu ("Delete");
  sm_ui_click ("Drone › Against");
  g_assert_true (gtk_widget_has_focus (sm_ui_find ("Against: Reflex")));
  sm_ui_keys ("space");
  sm_assert_shown ("Fortitude Reflex (as now) Will");
  sm_ui_keys ("Escape");
  sm_ui_click ("Open Reflex");
  choose_from_menu ("Delete");
  sm_ui_click ("Delete it anyway");
  sm_ui_await_lab ();
  choose_from_menu ("Use in this game");
  sm_assert_shown ("The pack has problems.");
  g_assert_cmpuint (sm_ui_state ()->pack->defences.len, ==, 3);
}

static const char *
read_second_profession (void)
{
  sm_ui_await_lab ();
  return ((const SmEntry *) sm_lab_pack (sm_ui_lab ())->professions.at[1])->name;
}

static void
test_focus_stays (void)
{
  open_enemies ();
  sm_ui_keys ("Escape");
  sm_ui_click ("Professions, *");
  reach ("Scout, *");
  sm_ui_keys ("alt+Down");
  g_assert_cmpstr (read_second_profession (), ==, "Scout");
  g_assert_true (gtk_widget_has_focus (sm_ui_find ("Scout, *")));

  sm_ui_keys ("space ctrl+a");
  sm_ui_type ("Old");
  sm_ui_keys ("ctrl+s");
  sm_assert_shown ("The pack is saved");
  sm_ui_type (" scout");
  sm_ui_keys ("Return");
  g_assert_cmpstr (read_second_profession (), ==, "Old scout");
}

static gboolean
has_recovery (void)
{
  g_autofree char *path = sm_recovery_find (NULL);

  return path != NULL;
}

static void
edit_drone (void)
{
  open_enemies ();
  sm_ui_click ("Drone, *");
  sm_ui_fill ("Health", "11");
  SM_AWAIT (has_recovery ());
}

static void
bring_back (void)
{
  sm_ui_launch (NULL);
  sm_assert_shown ("Unsaved edits to a pack were kept.");
  sm_ui_keys ("ctrl+4");
  g_assert_false (sm_ui_shows ("were kept."));
  sm_ui_click ("Bring them back");
}

static void
test_recovery (void)
{
  edit_drone ();
  sm_ui_close ();
  bring_back ();
  sm_ui_keys ("ctrl+z");
  g_assert_cmpint (read_drone_health (), ==, 11);
  sm_ui_keys ("ctrl+s");
  SM_AWAIT (!has_recovery ());
}

static void
edit_outside (void)
{
  g_autofree char *text = sm_test_read_text (SM_TEST_REFERENCE);
  g_autofree char *longer = g_strconcat (text, "<!-- From outside -->\n", NULL);

  sm_test_write ("pack.xml", longer);
}

static void
assert_both_kept (void)
{
  g_autofree char *mine = sm_test_read_text (sm_test_scratch ("pack.xml"));
  g_autofree char *other = sm_test_read_text (sm_test_scratch ("pack.xml.other"));

  sm_assert_contains (mine, "health=\"11\"");
  sm_assert_contains (other, "From outside");
}

static void
test_file_changed_after_a_crash (void)
{
  edit_drone ();
  sm_ui_close ();
  edit_outside ();
  bring_back ();
  sm_assert_shown ("saving will ask which version to keep");
  sm_ui_keys ("ctrl+s");
  sm_assert_fits ("design-two-versions");
  sm_ui_click ("Save my edits*");
  assert_both_kept ();
}

static void
test_file_changed_under_edits (void)
{
  edit_drone ();
  edit_outside ();
  SM_AWAIT (sm_ui_shows ("Your edits are still here"));
  sm_ui_keys ("ctrl+q");
  sm_ui_click ("Save the pack and quit");
  sm_ui_keys ("Escape");
  g_assert_cmpint (read_drone_health (), ==, 11);

  sm_ui_keys ("ctrl+s");
  sm_ui_click ("Give up my edits*");
  g_assert_cmpint (read_drone_health (), ==, 5);
  sm_ui_keys ("ctrl+z");
  g_assert_cmpint (read_drone_health (), ==, 11);
}

static void
look_at_tokens (void)
{
  sm_ui_keys ("ctrl+4 Escape Escape");
  sm_ui_click ("Variants, *");
  sm_ui_click ("Tokens*");
  sm_ui_await_lab ();
  sm_ui_keys ("Escape Escape");
}

static void
test_packs_own_variant (void)
{
  sm_ui_launch (SM_TEST_REFERENCE);
  look_at_tokens ();
  sm_ui_click ("lab.print");
  sm_assert_shown ("Variant: Go First");
  sm_ui_click ("Variant: *");
  sm_ui_keys ("Down Down Return");
  sm_assert_shown ("The cards or dice of: Tick cards");
  sm_ui_keys ("Escape F12");
  sm_assert_shown ("Make them as hard as Go First");
  sm_ui_click ("Change a number");
  sm_assert_shown ("Played with: Go First");

  look_at_tokens ();
  sm_ui_keys ("ctrl+Return");
  sm_assert_state (sm_ui_game (), "variant=go-first");
  sm_assert_shown ("is played with Go First");
}

static void
test_editing_is_not_timed (void)
{
  const SmCheckRecord *check;

  sm_ui_start (SM_TEST_PARTY);
  sm_ui_keys ("v ctrl+4");
  fill ("Description", "Edited");
  sm_ui_keys ("ctrl+1 2");
  check = sm_event_last_record (sm_game_event (sm_ui_game ()));
  g_assert_cmpint (check->declared, ==, check->decided);

  sm_ui_keys ("v 2");
  check = sm_event_last_record (sm_game_event (sm_ui_game ()));
  g_assert_cmpint (check->declared, <, check->decided);
}

static void
test_leaves_the_game_alone (void)
{
  sm_ui_start (SM_TEST_PARTY);
  sm_ui_keys ("ctrl+4 ctrl+d");
  g_assert_cmpint (sm_ui_step (), ==, 2);
  sm_ui_keys ("ctrl+1 ctrl+d");
  g_assert_cmpint (sm_ui_step (), ==, 3);
}

static void
test_draft_outlasts_the_game (void)
{
  g_autoptr (SmPack) other = sm_test_pack ("lighthouse");

  sm_ui_start ("");
  sm_ui_keys ("ctrl+4");
  press ("Counters, *");
  add ("Dread");
  sm_session_set_game (sm_ui_session (), sm_game_create (NULL, sm_state_new (other, 1), NULL));
  while (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())))
    sm_ui_keys ("ctrl+z");
  sm_ui_keys ("ctrl+y");
  sm_assert_shown ("Dread");
}

static void
test_large_forms (void)
{
  GtkWidget *last;

  sm_ui_start ("");
  g_settings_set_int (sm_ui_settings (), "zoom", 200);
  sm_ui_keys ("ctrl+4");
  press ("Enemies, *");
  press ("Drone, *");
  last = sm_ui_find ("Save picture");
  sm_ui_point (sm_ui_find ("Health"));
  sm_ui_xdotool ("click --repeat 40 --delay 10 5");
  sm_assert_in_view (last);
  g_assert_false (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));

  press ("Add to: Events");
  pick ("Add to: Effects", "Damage");
  sm_ui_settle ();
  sm_assert_in_view (gtk_root_get_focus (GTK_ROOT (sm_ui_window ())));
  fill ("Amount", "7");

  /* Undo points at what it takes back. */
  sm_ui_keys ("Escape Escape Escape ctrl+z");
  g_assert_true (
      (gtk_widget_get_state_flags (sm_ui_find ("Amount")) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0);
  sm_ui_keys ("ctrl+z");
  sm_assert_shown ("Happens");
  press ("Happens: *");
  sm_assert_shown ("When it hits");
  g_assert_false (sm_ui_shows ("On a failure"));
  sm_ui_keys ("Escape");
}

static void
test_one_focus (void)
{
  sm_ui_start ("");
  sm_ui_keys ("ctrl+4");
  reach ("Description");
  sm_ui_xdotool ("key a Tab");
  g_assert_cmpint (gtk_widget_get_state_flags (sm_window_get_announcer (sm_ui_window ())) &
                       GTK_STATE_FLAG_FOCUSED,
                   ==, 0);
}

static void
test_the_last_pack_comes_back (void)
{
  const char *game = sm_ui_start (SM_TEST_PARTY);

  sm_ui_keys ("ctrl+4");
  sm_edit_add (sm_lab_edit (sm_ui_lab ()), sm_edit_root (sm_lab_edit (sm_ui_lab ())),
               &sm_item_shape, "Eel");
  sm_lab_record (sm_ui_lab (), NULL);
  sm_ui_keys ("ctrl+s");
  sm_ui_close ();
  sm_ui_launch (game);
  sm_ui_keys ("ctrl+4");
  sm_ui_await_lab ();
  g_assert_nonnull (sm_pack_lookup (sm_lab_pack (sm_ui_lab ()), SM_KIND_ITEM, "eel"));
}

static void
test_keys_from_the_header_bar (void)
{
  sm_ui_start (SM_TEST_PARTY);
  sm_ui_keys ("F10");
  sm_assert_shown ("Share with phones Ctrl+P");
  sm_ui_keys ("Escape ctrl+4 F10");
  g_assert_true (sm_ui_shows ("Share with phones") && !sm_ui_shows ("Ctrl+P"));
  sm_ui_keys ("Escape ctrl+s");
  sm_assert_shown ("The pack is saved");
  sm_ui_keys ("ctrl+1 ctrl+shift+n");
  g_assert_false (sm_ui_shows ("Start the pack"));
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/design/whole-game", test_whole_game);
  g_test_add_func ("/app/design/mechanic", test_mechanic);
  g_test_add_func ("/app/design/diagram", test_diagram);
  g_test_add_func ("/app/design/long-list", test_long_list);
  g_test_add_func ("/app/design/unreadable-number", test_unreadable_number);
  g_test_add_func ("/app/design/old-encoding", test_old_encoding);
  g_test_add_func ("/app/design/paste", test_paste);
  g_test_add_func ("/app/design/delete-lists-uses", test_delete_lists_uses);
  g_test_add_func ("/app/design/focus-stays", test_focus_stays);
  g_test_add_func ("/app/design/recovery", test_recovery);
  g_test_add_func ("/app/design/file-changed-after-a-crash", test_file_changed_after_a_crash);
  g_test_add_func ("/app/design/file-changed-under-edits", test_file_changed_under_edits);
  g_test_add_func ("/app/design/packs-own-variant", test_packs_own_variant);
  g_test_add_func ("/app/design/editing-is-not-timed", test_editing_is_not_timed);
  g_test_add_func ("/app/design/leaves-the-game-alone", test_leaves_the_game_alone);
  g_test_add_func ("/app/design/draft-outlasts-the-game", test_draft_outlasts_the_game);
  g_test_add_func ("/app/design/drawing-a-map", test_drawing_a_map);
  g_test_add_func ("/app/design/large-forms", test_large_forms);
  g_test_add_func ("/app/design/one-focus", test_one_focus);
  g_test_add_func ("/app/design/the-last-pack-comes-back", test_the_last_pack_comes_back);
  g_test_add_func ("/app/design/keys-from-the-header-bar", test_keys_from_the_header_bar);
  return g_test_run ();
}
