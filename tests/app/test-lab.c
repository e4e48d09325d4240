/* The Lab page, on a copy of the reference pack. */
#include "sm-ui.h"

#include "sm-report-task.h"
#include "sm-widgets.h"

#include <glib/gstdio.h>

static guint
count_ticks (const SmPack *pack)
{
  return sm_deck_size (sm_pack_lookup (pack, SM_KIND_DECK, "ticks"));
}

static void
write_pack (const char *copies)
{
  g_autofree char *text = sm_test_read_text (SM_TEST_REFERENCE);
  g_autoptr (GString) pack = g_string_new (text);

  g_string_replace (pack, "copies=\"9\"", copies, 1);
  sm_test_write ("pack.xml", pack->str);
}

static void
assert_checked (const char *part)
{
  sm_ui_await_lab ();
  sm_assert_shown (part);
}

static void
edit (const char *variant)
{
  write_pack ("copies=\"9\"");
  sm_ui_launch (sm_test_scratch ("pack.xml"));
  sm_ui_keys ("ctrl+3");
  sm_ui_await_lab ();
  if (variant != NULL)
    sm_ui_click (variant);
  sm_ui_click ("Pack");
  sm_ui_click ("Edit the picked variant");
  sm_ui_click ("Open *");
  sm_ui_await_lab ();
}

static void
test_odds (void)
{
  sm_ui_launch (SM_TEST_REFERENCE);
  sm_ui_keys ("ctrl+3");
  sm_ui_await_lab ();
  g_assert_true (sm_ui_says ("Chance at a score of 3. Go First dice: 75, 62, 54"));
  g_assert_true (sm_ui_says ("d20. Succeed: 55%. Foregone: 0%."));
  sm_ui_click ("What stands out*");
  assert_checked ("the tension is 0.90.");
  sm_assert_shown ("The Drone can never hit the Scout.");

  sm_ui_click ("Chance of: *");
  sm_ui_click ("Critical success");
  g_assert_true (sm_ui_says ("Go First dice: 50, 30, 20"));

  sm_ui_click ("Combat");
  assert_checked ("d20 Pistol 60% 4.5");
}

/* The main loop is left alone, so no worker's answer can have arrived. */
static void
test_odds_are_counted_aside (void)
{
  sm_ui_launch (SM_TEST_REFERENCE);
  g_action_group_activate_action (G_ACTION_GROUP (sm_ui_window ()), "page",
                                  g_variant_new_string ("lab"));
  sm_assert_shown ("Go First dice Counting… Symbolic dice Counting…");
  sm_ui_await_lab ();
  g_assert_false (sm_ui_shows ("Counting…"));
}

static void
test_edit_use_and_save (void)
{
  g_autoptr (SmPack) saved = NULL;

  edit ("Tick cards");
  sm_ui_click ("Card 1,*");
  sm_ui_fill ("Copies", "19");
  assert_checked ("Tick cards, 40 cards");
  sm_assert_shown ("Not saved");
  sm_ui_click ("Lower: Copies");
  assert_checked ("39 cards");
  sm_ui_keys ("ctrl+z");
  assert_checked ("40 cards");
  g_assert_cmpint (sm_ui_step (), ==, 0);

  sm_ui_keys ("ctrl+s");
  saved = sm_test_pack (sm_test_scratch ("pack.xml"));
  g_assert_cmpuint (count_ticks (saved), ==, 40);
  g_assert_cmpuint (count_ticks (sm_ui_state ()->pack), ==, 30);

  sm_ui_click ("Use in this game");
  g_assert_cmpstr (sm_window_get_page (sm_ui_window ()), ==, "play");
  g_assert_cmpuint (count_ticks (sm_ui_state ()->pack), ==, 40);
  sm_ui_keys ("ctrl+z");
  g_assert_cmpuint (count_ticks (sm_ui_state ()->pack), ==, 30);
}

static void
test_unsound_edit (void)
{
  edit (NULL);
  sm_ui_fill ("Faces", "1 2 4");
  assert_checked ("1 problem");
  sm_ui_keys ("ctrl+j");
  sm_assert_shown ("share the number 2");
  sm_ui_keys ("Escape ctrl+3");
  sm_assert_shown ("as it last was without problems");
  sm_assert_focus ();
}

static void
test_duplicate (void)
{
  edit ("Tick cards");
  sm_ui_keys ("ctrl+3");
  sm_ui_click ("Pack");
  sm_ui_click ("Edit the picked variant");
  sm_ui_click ("Design menu");
  sm_ui_click ("Duplicate");
  sm_ui_click ("Add");
  sm_ui_click ("Open *");
  sm_ui_click ("Card 1,*");
  sm_ui_click ("Design menu");
  sm_ui_click ("Delete");
  assert_checked ("Tick cards copy, 21 cards");
  sm_assert_focus ();
  g_assert_cmpuint (count_ticks (sm_lab_pack (sm_ui_lab ())), ==, 30);
  sm_ui_click ("lab.save");
}

static void
test_tune (void)
{
  SmOdds odds;

  edit ("Tick cards");
  sm_ui_click ("Make it play like*");
  sm_ui_fill ("Score", "1");
  sm_ui_fill ("Target", "1");
  sm_ui_fill ("Successes, in percent", "50");
  sm_ui_click ("Search");
  SM_AWAIT (sm_ui_shows ("proved to be the best"));
  sm_assert_fits ("lab-tuned");
  sm_ui_click ("Use this mix");
  odds = sm_survey_odds (sm_lab_pack (sm_ui_lab ()), sm_lab_variant (sm_ui_lab ()), 1, 1);
  g_assert_cmpfloat_with_epsilon (sm_odds_success (&odds), 0.5, 1e-12);
  sm_ui_click ("lab.save");
}

static void
test_stop_a_long_search (void)
{
  edit ("Choose a card");
  sm_ui_click ("Make it play like*");
  sm_ui_fill ("Cards in the deck", "1000");
  sm_ui_click ("Search");
  if (sm_ui_find ("Stop searching") != NULL)
    g_signal_emit_by_name (sm_ui_find ("Stop searching"), "clicked");
  SM_AWAIT (sm_ui_shows ("not proved best"));
  sm_ui_keys ("Escape");
  g_assert_false (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));
}

static void
test_another_editor (void)
{
  edit ("Tick cards");
  write_pack ("copies=nine");
  SM_AWAIT (sm_ui_shows ("pack.xml:38:"));
  assert_checked ("30 cards");
  write_pack ("copies=\"14\"");
  SM_AWAIT (sm_ui_shows ("35 cards"));

  sm_ui_click ("Card 1,*");
  sm_ui_click ("Lower: Copies");
  sm_ui_keys ("ctrl+q");
  sm_assert_shown ("not saved.");
  sm_ui_click ("Cancel");
  g_assert_true (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));
  sm_ui_click ("lab.save");
}

static void
test_save_and_quit (void)
{
  g_autoptr (SmPack) saved = NULL;

  edit ("Tick cards");
  sm_ui_click ("Card 1,*");
  sm_ui_fill ("Copies", "19");
  sm_ui_keys ("ctrl+q");
  sm_ui_point (sm_ui_find ("Save the pack and quit"));
  sm_ui_xdotool ("mousedown 1 mouseup 1");
  g_assert_null (sm_ui_top ());
  saved = sm_test_pack (sm_test_scratch ("pack.xml"));
  g_assert_cmpuint (count_ticks (saved), ==, 40);
}

static gboolean
is_focus_on (const char *part)
{
  g_autofree char *text = sm_ui_text (gtk_root_get_focus (GTK_ROOT (sm_ui_window ())));

  return strstr (text, part) != NULL;
}

static void
test_playtest (void)
{
  sm_ui_start (
      "hero add Ada scout; check Ada vision 2; check Ada vision 2; check Ada vision 2; undo");
  sm_ui_keys ("ctrl+3");
  sm_ui_click ("Playtest");
  SM_AWAIT (sm_ui_says ("Checks: 2."));
  sm_assert_shown ("too few to tell");

  /* A screen reader must be able to walk to the report. */
  for (int i = 0; i < 20 && !is_focus_on ("too few to tell"); i++)
    sm_ui_keys ("Tab");
  g_assert_true (is_focus_on ("too few to tell"));
}

static void
check_undo_in_field (const char *name, const char *before, const char *after)
{
  GtkEditable *field = GTK_EDITABLE (sm_ui_find (name));
  g_autofree char *typed = g_strconcat (after, "7", NULL);

  sm_ui_fill (name, after);
  sm_ui_keys ("End 7 ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (field), ==, after);
  g_assert_true (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));
  sm_ui_keys ("ctrl+shift+z");
  g_assert_cmpstr (gtk_editable_get_text (field), ==, typed);

  sm_ui_keys ("ctrl+z ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (field), ==, before);
  g_assert_false (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));
  sm_ui_keys ("ctrl+shift+z");
  g_assert_cmpstr (gtk_editable_get_text (field), ==, after);
  g_assert_true (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));
}

static void
test_undo_in_number (void)
{
  edit ("Tick cards");
  sm_ui_click ("Card 1,*");
  check_undo_in_field ("Copies", "9", "19");
}

static void
test_undo_in_text (void)
{
  edit (NULL);
  check_undo_in_field ("Faces", "1 4 6 7 9 12", "1 4 6 7 9 13");
}

static void
test_watch_bases (void)
{
  write_pack ("copies=\"9\"");
  sm_test_write ("middle.xml", "<pack format='1' id='middle' extends='pack.xml'/>");
  sm_ui_launch (sm_test_write ("top.xml", "<pack format='1' id='top' extends='middle.xml'/>"));
  sm_ui_keys ("ctrl+3");
  sm_ui_click ("Pack");
  sm_ui_click ("Edit the picked variant");
  sm_ui_click ("Open *");
  sm_ui_fill ("Faces", "1 4 6 7 9 13");
  sm_ui_keys ("ctrl+3");
  sm_ui_await_lab ();
  sm_ui_click ("Tick cards");
  sm_ui_click ("Pack");
  sm_ui_click ("Edit the picked variant");

  write_pack ("copies=\"14\"");
  SM_AWAIT (sm_ui_shows ("35 cards"));
  sm_assert_shown ("Not saved");
  g_assert_false (sm_ui_shows ("which version"));

  /* The chain itself changes, and its new end is watched. */
  g_assert_no_errno (g_rename (sm_test_scratch ("pack.xml"), sm_test_scratch ("other.xml")));
  sm_test_write ("middle.xml", "<pack format='1' id='middle' extends='other.xml'/>");
  SM_AWAIT (g_str_equal (sm_lab_pack (sm_ui_lab ())->files.at[2], sm_test_scratch ("other.xml")));
  write_pack ("copies=\"15\"");
  g_assert_no_errno (g_rename (sm_test_scratch ("pack.xml"), sm_test_scratch ("other.xml")));
  SM_AWAIT (sm_ui_shows ("36 cards"));
}

#define ONE_CHECK "hero add Ada scout; check Ada vision 2"

/* Leaves the main loop alone, so that no worker's answer can have arrived yet. */
static void
open_playtest (void)
{
  sm_ui_keys ("ctrl+3");
  gtk_widget_activate_action (sm_window_get_announcer (sm_ui_window ()), "lab.pick", "(uu)",
                              SM_PICK_VIEW, SM_VIEW_PLAYTEST);
  sm_assert_shown ("Reading the games…");
}

static void
await_report (const char *part)
{
  SM_AWAIT (!sm_ui_shows ("Reading the games…"));
  sm_ui_settle ();
  g_assert_true (sm_ui_says (part));
}

static void
check_report_follows (void)
{
  open_playtest ();
  await_report ("Checks: 1.");
  sm_session_select (sm_ui_session (), NULL);
  g_assert_false (sm_ui_shows ("Reading the games…"));

  /* The second step makes the read of the first stale. */
  for (int i = 0; i < 2; i++)
    g_assert_true (sm_session_run (sm_ui_session (), SM_STRV ("again")));
  await_report ("Checks: 3.");

  sm_ui_click ("Every outcome*");
  sm_ui_click ("Rate this variant…");
  sm_ui_fill ("Note", "gripping");
  await_report ("gripping");
}

static void
test_report_of_saved_game (void)
{
  sm_ui_start (ONE_CHECK);
  check_report_follows ();
}

static void
test_report_of_unsaved_game (void)
{
  sm_ui_start (SM_TEST_PARTY);
  sm_session_set_game (sm_ui_session (), sm_test_game ("", ONE_CHECK));
  check_report_follows ();
}

static void
test_report_of_deleted_game (void)
{
  g_assert_no_errno (g_unlink (sm_ui_start (ONE_CHECK)));
  open_playtest ();
  await_report ("Checks: 1.");
}

static void
test_close_while_reading (void)
{
  const char *path = sm_test_scratch ("report.csv");
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  gpointer view;
  gpointer session;

  sm_ui_start (ONE_CHECK);
  open_playtest ();
  view = sm_ui_lab_view ();
  session = sm_ui_session ();
  g_object_add_weak_pointer (view, &view);
  g_object_add_weak_pointer (session, &session);
  sm_report_task_export (session, others, path, SM_FORMAT_CSV);
  sm_ui_close ();
  SM_AWAIT (view == NULL && session == NULL);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static void
await_games (void)
{
  SM_AWAIT (sm_ui_find ("run.stop") == NULL);
  sm_ui_settle ();
}

static void
pick (const char *picker, const char *item)
{
  sm_ui_click (picker);
  sm_ui_click (item);
}

static void
tick_only (const char *const *ids)
{
  const SmList *variants = &sm_lab_pack (sm_ui_lab ())->variants;

  for (guint i = 0; i < variants->len; i++)
    if (!g_strv_contains (ids, ((const SmEntry *) variants->at[i])->id))
      for (GtkWidget *tick = sm_ui_find_type (GTK_TYPE_CHECK_BUTTON); tick != NULL;
           tick = gtk_widget_get_next_sibling (tick))
        if (sm_widget_position (tick) == i)
          gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), FALSE);
  sm_ui_settle ();
}

/* The leap is one check against 5. The race is that of test-player.c, whose clock wins 35%, 58% and
 * 74% of games at 1, 2 and 3 under "flat". Go First, the d20 and tokens are ticked. */
static void
open_balance (const char *mission)
{
  g_autofree char *mod = g_strdup_printf (
      "<pack format='1' id='mod' extends='%s'><!-- Mine -->"
      "<mission id='leap'><scene id='a' text='t'><check text='t' attribute='vision' target='5' success='b' failure='c'/></scene>"
      "<scene id='b' text='t' ending='won'/><scene id='c' text='t' ending='lost'/></mission></pack>",
      sm_test_source ("tests/lab/puzzles.xml"));

  sm_ui_launch (sm_test_write ("mod.xml", mod));
  sm_session_run (sm_ui_session (), SM_STRV ("mission", mission));
  sm_ui_keys ("ctrl+3");
  sm_ui_lab ()->picks[SM_PICK_HEROES] = 0;
  sm_ui_click ("Balance");
  g_assert_null (sm_ui_find ("run.stop"));
  tick_only ((const char *[]){ "go-first", "d20", "tokens", NULL });
  g_assert_nonnull (sm_ui_find ("3 variants"));
}

static const char *
find_revision (const char *id)
{
  return ((const SmVariant *) sm_pack_lookup (sm_lab_pack (sm_ui_lab ()), SM_KIND_VARIANT, id))
      ->revision;
}

/* Go First sets the aim, but is not asked about. The campaign's details once hung the layout. */
static void
test_model_is_not_ticked (void)
{
  sm_ui_start ("");
  sm_ui_keys ("ctrl+3");
  sm_ui_lab ()->picks[SM_PICK_GAMES] = 0;
  sm_ui_lab ()->picks[SM_PICK_HEROES] = 0;
  sm_ui_click ("Balance");
  tick_only ((const char *[]){ "d20", NULL });
  sm_ui_click ("Run");
  await_games ();
  sm_assert_shown ("d20 wins");
  g_assert_false (sm_ui_says ("Go First dice. Games won"));
  sm_ui_click ("Where games are lost*");
  await_games ();
  sm_assert_fits ("100-campaign-details");
}

static void
test_one_answer (void)
{
  g_autofree char *saved = NULL;
  g_autofree char *symbols = NULL;

  open_balance ("leap");
  sm_ui_click ("Symbolic dice");
  symbols = g_strdup (find_revision ("symbols"));
  sm_ui_click ("Find the best variant");
  await_games ();
  sm_assert_shown ("made equally hard Use d20");
  g_assert_true (sm_ui_says ("Quick, and not predictable. d20: to read 1.0"));
  g_assert_false (sm_ui_shows ("Tick cards"));
  g_assert_false (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));
  sm_assert_fits ("100-balance");
  g_settings_set_int (sm_ui_settings (), "zoom", 300);
  sm_assert_fits ("300-balance");
  sm_assert_shown ("Foregone: 100%");
  g_settings_reset (sm_ui_settings (), "zoom");
  sm_ui_settle ();

  sm_ui_click ("Print its pieces");
  sm_assert_shown ("The cards or dice of: d20");
  sm_ui_keys ("Escape");
  sm_ui_click ("Use every variant's numbers");
  g_assert_cmpstr (find_revision ("symbols"), !=, symbols);
  sm_ui_keys ("ctrl+z");
  g_assert_false (sm_draft_is_dirty (sm_lab_draft (sm_ui_lab ())));
  sm_ui_click ("Use these numbers");
  g_assert_cmpstr (find_revision ("symbols"), ==, symbols);
  sm_ui_click ("Save the pack");
  saved = sm_test_read_text (sm_test_scratch ("mod.xml"));
  sm_assert_contains (saved, "<!-- Mine -->");
  sm_assert_contains (saved, "<d20 ");
  g_assert_null (strstr (saved, "<profession"));
  sm_ui_click ("Play with it now");
  g_assert_cmpstr (sm_ui_state ()->variant->entry.id, ==, "d20");
  g_assert_cmpstr (sm_ui_state ()->pack->default_variant->entry.id, ==, "d20");
}

static void
test_unfair_and_stale (void)
{
  open_balance ("leap");
  pick ("Make them as hard as *", "Play them as they are");
  pick ("Games: *", "100000");
  sm_ui_click ("Run");
  SM_AWAIT (sm_ui_shows ("Games won"));
  sm_ui_click ("run.stop");
  await_games ();
  sm_assert_shown ("There is no answer yet The run was stopped");

  sm_ui_click ("3 variants");
  pick ("Games: *", "1000");
  g_assert_null (sm_ui_find ("run.stop"));
  sm_ui_click ("Run again");
  await_games ();
  sm_assert_shown ("No variant can be recommended yet");
  sm_ui_click ("Make them equally hard");
  await_games ();
  sm_assert_shown ("Use d20");

  /* The answer is that mission's alone, and waits while another is picked. */
  pick ("Mission: *", "race");
  g_assert_false (sm_ui_shows ("Use d20") || sm_ui_shows ("Games won"));
  pick ("Mission: *", "leap");
  sm_assert_shown ("Use d20");

  /* Its numbers would overwrite this edit. */
  sm_element_set (sm_edit_root (sm_lab_edit (sm_ui_lab ())), "name", "Other");
  sm_lab_record (sm_ui_lab (), NULL);
  sm_assert_shown ("The pack has changed since");
  g_assert_null (sm_ui_find ("Use these numbers"));
  g_assert_null (sm_ui_find ("run.stop"));
}

static void
test_change_a_number (void)
{
  g_autofree char *answer = NULL;
  const SmMission *race;

  open_balance ("race");
  sm_ui_click ("Change a number");
  pick ("Played with: *", "flat");
  sm_ui_fill ("Wanted wins, in percent", "57");
  sm_ui_click ("Make it 57%");
  SM_AWAIT (sm_ui_find ("Change it to 2") != NULL);
  g_assert_true (sm_ui_says ("Games won at each value. flat."));
  sm_assert_fits ("100-balance-vary");
  g_settings_set_int (sm_ui_settings (), "zoom", 300);
  sm_ui_settle ();
  sm_ui_click ("Try the values around it");
  SM_AWAIT (sm_ui_find ("Change it to 2") != NULL);
  sm_assert_fits ("300-balance-vary");
  answer = sm_ui_text (gtk_window_get_focus (sm_ui_top ()));
  sm_assert_contains (answer, "Nearest to 57%");
  sm_assert_in_view (gtk_window_get_focus (sm_ui_top ()));
  g_settings_reset (sm_ui_settings (), "zoom");
  sm_ui_settle ();
  sm_ui_click ("Change it to 2");
  race = sm_pack_lookup (sm_lab_pack (sm_ui_lab ()), SM_KIND_MISSION, "race");
  g_assert_cmpint (((const SmCounter *) race->counters.at[0])->start, ==, 2);
}

static void
test_details (void)
{
  open_balance ("race");
  pick ("Make them as hard as *", "Play them as they are");
  sm_ui_click ("Run");
  await_games ();
  sm_ui_click ("Where games are lost*");
  await_games ();
  sm_ui_lab ()->picks[SM_PICK_DETAIL] =
      ((const SmEntry *) sm_pack_lookup (sm_lab_pack (sm_ui_lab ()), SM_KIND_VARIANT, "flat"))
          ->index;
  sm_editor_show (sm_ui_lab ()->editor, NULL);
  await_games ();
  g_assert_true (sm_ui_says ("bench. Arrive: 1000."));
  sm_assert_shown ("Careful play 7");
  sm_assert_fits ("100-balance-details");

  sm_ui_click ("Step through this game");
  sm_ui_click ("Open the computer's game");
  SM_AWAIT (sm_ui_shows ("This is the computer's game"));
  g_assert_cmpint (sm_ui_step (), ==, 1);
  while (sm_game_can_redo (sm_ui_game ()))
    sm_ui_keys ("ctrl+y");
  g_assert_true (sm_state_mission_is_over (sm_ui_state ()));
}

static void
test_several_wishes (void)
{
  edit ("Tick cards");
  sm_ui_click ("Make it play like*");
  sm_ui_fill ("Score", "1");
  sm_ui_fill ("Target", "3");
  sm_ui_click ("Keep this wish*");
  sm_ui_fill ("Target", "1");
  sm_ui_fill ("Successes, in percent", "50");
  sm_ui_click ("Keep this wish*");
  sm_ui_fill ("Target", "2");
  sm_ui_fill ("Successes, in percent", "20");
  sm_assert_fits ("lab-wishes");
  sm_ui_click ("Drop the wish for 1 against 3*");
  sm_ui_click ("Search");
  SM_AWAIT (sm_ui_shows ("proved to be the best"));
  sm_assert_shown ("1 against 1: wanted 50.0, was 70.0, now 50.0");
  sm_assert_shown ("1 against 2: wanted 20.0, was 30.0, now 20.0");
  g_assert_false (sm_ui_shows ("1 against 3"));
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/lab/odds", test_odds);
  g_test_add_func ("/app/lab/edit-use-and-save", test_edit_use_and_save);
  g_test_add_func ("/app/lab/unsound-edit", test_unsound_edit);
  g_test_add_func ("/app/lab/duplicate", test_duplicate);
  g_test_add_func ("/app/lab/tune", test_tune);
  g_test_add_func ("/app/lab/stop-a-long-search", test_stop_a_long_search);
  g_test_add_func ("/app/lab/another-editor", test_another_editor);
  g_test_add_func ("/app/lab/save-and-quit", test_save_and_quit);
  g_test_add_func ("/app/lab/playtest", test_playtest);
  g_test_add_func ("/app/lab/undo-in-number", test_undo_in_number);
  g_test_add_func ("/app/lab/undo-in-text", test_undo_in_text);
  g_test_add_func ("/app/lab/watch-bases", test_watch_bases);
  g_test_add_func ("/app/lab/report-of-saved-game", test_report_of_saved_game);
  g_test_add_func ("/app/lab/report-of-unsaved-game", test_report_of_unsaved_game);
  g_test_add_func ("/app/lab/report-of-deleted-game", test_report_of_deleted_game);
  g_test_add_func ("/app/lab/close-while-reading", test_close_while_reading);
  g_test_add_func ("/app/lab/odds-are-counted-aside", test_odds_are_counted_aside);
  g_test_add_func ("/app/lab/one-answer", test_one_answer);
  g_test_add_func ("/app/lab/unfair-and-stale", test_unfair_and_stale);
  g_test_add_func ("/app/lab/change-a-number", test_change_a_number);
  g_test_add_func ("/app/lab/model-is-not-ticked", test_model_is_not_ticked);
  g_test_add_func ("/app/lab/details", test_details);
  g_test_add_func ("/app/lab/several-wishes", test_several_wishes);
  return g_test_run ();
}
