/* Whole missions through the real window: by Enter and the arrows at 300%, and by mouse. The third
 * way, by ear, is in test-speech.c. */
#include "sm-ui.h"

#include "sm-move-button.h"

/* The first move on screen that is marked or, without @marked, is within reach. */
static GtkWidget *
find_move (gboolean marked)
{
  g_autoptr (GPtrArray) widgets = sm_ui_list (sm_ui_window ());

  for (guint i = 0; i < widgets->len; i++)
    if (SM_IS_MOVE_BUTTON (widgets->pdata[i]) &&
        !gtk_widget_has_css_class (widgets->pdata[i], "barred") &&
        (!marked || gtk_widget_has_css_class (widgets->pdata[i], "selected")))
      return widgets->pdata[i];
  return NULL;
}

static void
assert_recap (void)
{
  sm_ui_keys ("space");
  sm_assert_shown ("Kittiwake adrift: ");
  sm_assert_shown ("Scout dealt ");
  sm_ui_keys ("Escape");
  sm_assert_in_view (sm_ui_find ("Continue: Breakers' yard"));
  g_assert_cmpint (sm_ui_step (), >, 20);
}

static void
test_by_keyboard (void)
{
  g_settings_set_int (sm_ui_settings (), "zoom", 300);
  sm_ui_launch (NULL);
  sm_ui_keys ("v 2 Return");
  while (gtk_window_get_focus (sm_ui_top ()) != sm_ui_find ("Start the campaign: *"))
    sm_ui_keys ("Tab");
  sm_ui_keys ("Return");
  SM_AWAIT (sm_ui_state ()->mission != NULL);

  while (!sm_state_mission_is_over (sm_ui_state ()))
    {
      gint64 step = sm_ui_step ();

      sm_ui_settle ();
      while (find_move (TRUE) == NULL)
        sm_ui_keys ("Down");
      sm_assert_essentials_in_view ();
      sm_ui_keys ("Return");
      g_assert_cmpint (sm_ui_step (), ==, step + 1);
    }
  assert_recap ();
  sm_assert_fits ("300-recap");
  sm_ui_keys ("Return");
  sm_assert_state (sm_ui_game (), "mission=breakers-yard");
}

static void
test_by_mouse (void)
{
  sm_ui_launch (NULL);
  sm_ui_click ("Play the campaign");
  sm_ui_click ("Doctor");
  sm_ui_click ("Start the campaign: *");
  while (!sm_state_mission_is_over (sm_ui_state ()))
    {
      gint64 step = sm_ui_step ();

      if (find_move (FALSE) == NULL)
        sm_ui_click ("Rest");
      sm_ui_point (find_move (find_move (TRUE) != NULL));
      sm_ui_xdotool ("mousedown 1 mouseup 1");
      g_assert_cmpint (sm_ui_step (), ==, step + 1);
    }
  assert_recap ();
  sm_assert_fits ("100-recap");
  g_assert_nonnull (sm_ui_find ("Rate this variant…"));
  sm_ui_click ("Replay this mission");
  sm_assert_state (sm_ui_game (), "mission=kittiwake round=1");
}

static void
test_two_ways_in (void)
{
  g_settings_set_int (sm_ui_settings (), "zoom", 300);
  sm_ui_launch (NULL);
  sm_assert_in_view (sm_ui_find ("Play the campaign"));
  sm_assert_in_view (sm_ui_find ("Play beside my board game"));
  sm_assert_fits ("300-ways-in");
  sm_ui_click ("Play beside my board game");
  g_assert_false (sm_ui_shows ("Start the campaign"));
  sm_ui_click ("Doctor");
  sm_ui_click ("Play without a mission");
  sm_assert_state (sm_ui_game (), "mission=null heroes.1.profession=doctor");
  g_assert_false (sm_ui_shows ("Play the campaign"));
}

/* Four attacks and the enemies' reply take five keys, and one more for each question. */
static void
test_enter_plays_a_fight (void)
{
  g_autofree char *mod = sm_test_mod_xml (
      "<mission id='m' actions='1'><scene id='a' text='t'><spawn enemy='drone' health='99'/>"
      "<option text='Flee' to='a'/></scene></mission>");

  sm_ui_launch (sm_test_write ("mod.xml", mod));
  sm_test_play (sm_ui_game (), "hero add Bo engineer; hero add Cy scout; hero add Di engineer");
  for (guint i = 0; i < sm_ui_state ()->pack->variants.len; i++)
    {
      const SmEntry *variant = sm_ui_state ()->pack->variants.at[i];

      g_assert_true (sm_session_run (sm_ui_session (), SM_STRV ("variant", variant->id)));
      g_assert_true (sm_session_run (sm_ui_session (), SM_STRV ("mission", "m")));
      for (guint key = 0; key < 5; key++)
        {
          g_assert_cmpint (sm_ui_state ()->round, ==, 1);
          sm_ui_keys ("Return");
          if (sm_state_is_waiting (sm_ui_state ()))
            sm_ui_keys ("Return");
          g_assert_cmpint (sm_ui_state ()->last.kind, ==,
                           key < 4 ? SM_ACTION_ATTACK : SM_ACTION_DEFEND);
        }
      g_assert_cmpint (sm_ui_state ()->round, ==, 2);
      g_assert_cmpint (sm_session_get_selection (sm_ui_session ())->seat, ==, 0);
    }
}

static void
test_nothing_is_taken_unmarked (void)
{
  sm_ui_start_on (
      SM_TEST_OLD_PACK,
      "hero add Ada doctor; hero add Bo scout; mission kittiwake; hero set Bo health 2");
  sm_ui_keys ("Return");
  sm_assert_shown ("No move is marked");
  sm_ui_keys ("v 1");
  sm_assert_shown ("Ada, Vision");
  sm_assert_state (sm_ui_game (), "scene=mayday");
  sm_ui_keys ("u Return");
  sm_assert_state (sm_ui_game (), "heroes.1.health=6 heroes.0.actions=0");
  sm_ui_keys ("1 4");
  sm_assert_shown ("Seal the leaks and defeat the enemies first");
  sm_ui_keys ("Return F9");
  sm_assert_state (sm_ui_game (), "heroes.1.abilities.quick-reflexes=0 heroes.1.actions=1");
  sm_ui_keys ("F9");
  sm_assert_shown ("Nobody can re-roll now.");
}

static void
test_foregone_questions (void)
{
  sm_ui_start ("hero add Ada scout; enemy add drone; hero set Ada reflex 9; variant tokens");
  sm_ui_keys ("d a");
  sm_assert_shown ("SAFE");
  sm_ui_keys ("ctrl+z");
  g_assert_cmpint (sm_ui_step (), ==, 4);
  sm_ui_keys ("ctrl+y");
  g_assert_cmpint (sm_ui_step (), ==, 6);
  sm_session_run (sm_ui_session (), SM_STRV ("hero", "set", "Ada", "tokens", "0"));
  sm_ui_keys ("p 9");
  sm_assert_shown ("You cannot pay");
}

static void
test_leaving_asks_first (void)
{
  const char *path = sm_ui_start ("hero add Ada scout; mission kittiwake");

  sm_ui_keys ("ctrl+n");
  sm_ui_click ("Play on");
  sm_ui_keys ("m");
  sm_ui_click ("Start: The silence*");
  sm_assert_state (sm_ui_game (), "mission=kittiwake");
  sm_ui_click ("Start the other mission");
  sm_assert_state (sm_ui_game (), "mission=halcyon");
  g_assert_cmpstr (sm_game_path (sm_ui_game ()), ==, path);
  sm_ui_keys ("ctrl+n");
  sm_ui_click ("Start the new game");
  g_assert_cmpstr (sm_game_path (sm_ui_game ()), !=, path);
}

/* Two dice of 1 lose against any obstacle's die, and the plate then costs a point of health. */
static void
test_what_came_of_it (void)
{
  sm_ui_start_on (
      SM_TEST_OLD_PACK,
      "hero add Ada scout; mission kittiwake; option 1; resolver dice; option 3; roll 1 1; roll 2 2 2");
  g_settings_set_int (sm_ui_settings (), "zoom", 300);
  sm_ui_settle ();
  sm_assert_shown ("Ada: Plate over two leaks, and risk a wound");
  sm_assert_shown ("Ada loses 1 health and has 8 left.");
  g_assert_false (sm_ui_shows ("The obstacle's 2"));
}

static void
test_boards_and_enemies (void)
{
  sm_ui_start ("hero add Ada scout; hero add Bo engineer; enemy add drone; enemy add drone");
  g_assert_nonnull (sm_ui_find ("Aim Drone A, now at: Ada"));
  g_assert_nonnull (sm_ui_find ("Aim Drone B, now at: Bo"));
  sm_ui_keys ("h");
  sm_ui_click ("One health less: Bo");
  sm_ui_click ("One health less: Drone B");
  sm_ui_click ("One health less: Bo");
  sm_ui_click ("One health more: Bo");
  sm_assert_state (sm_ui_game (), "heroes.1.health=9 enemies.1.health=3");
  sm_ui_keys ("e");
  sm_assert_state (sm_ui_game (), "enemies.0.prey=0 enemies.1.prey=1");
  sm_ui_keys ("ctrl+l");
  sm_assert_shown (" against ");
  g_assert_false (sm_ui_shows ("["));
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/evening/by-keyboard", test_by_keyboard);
  g_test_add_func ("/app/evening/by-mouse", test_by_mouse);
  g_test_add_func ("/app/evening/two-ways-in", test_two_ways_in);
  g_test_add_func ("/app/evening/enter-plays-a-fight", test_enter_plays_a_fight);
  g_test_add_func ("/app/evening/nothing-is-taken-unmarked", test_nothing_is_taken_unmarked);
  g_test_add_func ("/app/evening/foregone-questions", test_foregone_questions);
  g_test_add_func ("/app/evening/leaving-asks-first", test_leaving_asks_first);
  g_test_add_func ("/app/evening/what-came-of-it", test_what_came_of_it);
  g_test_add_func ("/app/evening/boards-and-enemies", test_boards_and_enemies);
  return g_test_run ();
}
