/* Three rounds beside a cardboard game, by key and by mouse. The third way, by ear, is in
 * test-speech.c. The table resolves, so every outcome is the test's own. */
#include "sm-ui.h"

#define TABLE "hero add Ada scout; hero add Bo engineer; resolver table"

/* Ada has 9 health and Bo 10. A drone has 4, deals 1, and a pistol takes 2 from it. */
#define AFTER_THREE_ROUNDS                                                                         \
  "round=4 heroes.0.health=7 heroes.1.health=7 heroes.1.conditions=[blinded] "                     \
  "enemies.0.label=B enemies.0.health=3 enemies.1.kind=mimic enemies.1.health=6 "                  \
  "enemies.1.against=will enemies.1.defences={fortitude:1,reflex:2,will:3}"

static void
test_by_keys (void)
{
  sm_ui_start (TABLE);
  sm_ui_keys ("ctrl+e d r o Tab 2 Return");
  sm_ui_keys ("v 3 3 a a 3 t a 2 t b 0 e 2");
  sm_assert_shown ("1 HURT Bo −1");
  sm_assert_state (sm_ui_game (), "enemies.0.health=2 heroes.1.acted=false");
  sm_ui_keys ("e");
  sm_assert_shown ("Every enemy has had its turn");

  sm_ui_keys ("n t b 1 d b 2");
  sm_assert_shown ("A attacks");
  sm_ui_keys ("e 2 x b x 1 x 2 z 2 c 2 b l i n Return");

  /* An enemy of one's own takes ten keys and its name. */
  sm_ui_keys ("n ctrl+e M i m i c Return 3 2 1 1 2 3 6 Return");
  sm_ui_keys ("a a 3 t c 2 t b 0 e 2 n");
  sm_assert_state (sm_ui_game (), AFTER_THREE_ROUNDS);
}

static void
click (const char *patterns)
{
  g_auto (GStrv) list = g_strsplit (patterns, "; ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    sm_ui_click (list[i]);
}

#define FAILS "win.choice(2)"
#define SUCCEEDS "win.choice(3)"

static void
test_by_mouse (void)
{
  sm_ui_start (TABLE);
  click ("Add an enemy; Raise: How many; Drone: *");
  click ("Vision 4; Target 3*; " SUCCEEDS "; Attack; Attack Drone A*; " SUCCEEDS);
  click ("Aim Drone A*; 2 Bo; Aim Drone B*; 0 Nobody; A attacks*; " FAILS "; End the round");

  click ("Aim Drone B*; 1 Ada; Defend; Defend against Drone B*; " FAILS "; A attacks*; " FAILS);
  click (
      "One health less: Drone B; One health less: Ada; Bo, Engineer*; Board; Another condition…; Blinded: *; End the round");

  click ("Add an enemy; Type in a new one");
  sm_ui_type ("Mimic");
  click ("3: attacks Will; Lower: Fortitude; Raise: Will; Raise: Health; Raise: Health; Add");
  click ("Ada, Scout*; Attack; Attack Drone A*; " SUCCEEDS
         "; Aim Mimic C*; 2 Bo; Aim Drone B*; 0 Nobody");
  click ("C attacks*; " FAILS "; End the round");
  sm_assert_state (sm_ui_game (), AFTER_THREE_ROUNDS);
}

static void
test_new_scene (void)
{
  sm_ui_start ("hero add Ada doctor; hero set Ada health 1; ability Ada field-surgery");
  sm_ui_click ("New scene");
  sm_assert_state (sm_ui_game (), "heroes.0.abilities.field-surgery=1 heroes.0.health=4");
  sm_ui_keys ("ctrl+shift+r");
  sm_assert_state (sm_ui_game (), "heroes.0.health=9");
}

static void
test_copy_to_the_pack (void)
{
  const SmItem *kept;

  sm_ui_start (TABLE);
  sm_ui_keys ("ctrl+g A x e Return 1 0 3 Return");
  sm_assert_state (sm_ui_game (), "heroes.0.items=[pistol,axe]");
  sm_ui_keys ("ctrl+g");
  sm_assert_shown ("Axe Physique against Fortitude, damage 3");
  sm_ui_click ("Copy what was typed in*");
  sm_ui_keys ("ctrl+s");
  kept = sm_pack_lookup (sm_draft_saved_pack (sm_lab_draft (sm_ui_lab ())), SM_KIND_ITEM, "axe");
  g_assert_cmpint (kept->damage, ==, 3);
  g_assert_false (kept->improvised);
}

static void
test_two_levels (void)
{
  sm_ui_start (TABLE "; enemy add drone 2; enemy set B health 1");
  sm_ui_keys ("Return");
  g_assert_false (sm_state_is_waiting (sm_ui_state ()));
  g_assert_null (sm_ui_find ("Attack Drone*"));
  sm_ui_keys ("Right Up Down Return");
  sm_assert_state (sm_ui_game (), "open.kind=attack open.label=B open.seat=0");
  sm_ui_keys ("1 d");
  sm_assert_shown ("Defend against which enemy? Drone A · Aimed at Ada Drone B · Aimed at Bo");
  sm_ui_keys ("Escape");
  g_assert_nonnull (sm_ui_find ("Target 1*"));
}

/* With no tokens, only a target within the score can be met. */
static void
test_nothing_hopeless_is_marked (void)
{
  g_autofree char *mod = sm_test_mod_xml (
      "<mission id='m' actions='1'><scene id='a' text='t'><check text='Leap' attribute='vision' target='9' success='a' failure='a'/></scene></mission>");

  sm_ui_launch (sm_test_write ("mod.xml", mod));
  sm_test_play (
      sm_ui_game (),
      "variant tokens; mission m; hero set Scout tokens 0; enemy add drone 2; enemy set A health 1; enemy set A reflex 9");
  sm_ui_keys ("Return");
  sm_assert_state (sm_ui_game (), "last.kind=attack last.label=B");
  sm_test_play (sm_ui_game (), "mission m; hero set Scout tokens 0");
  sm_ui_keys ("Escape Escape Return");
  sm_assert_state (sm_ui_game (), "last.kind=rest");
}

static void
test_mission_asks_first (void)
{
  sm_ui_start (TABLE "; enemy add drone");
  sm_ui_keys ("m");
  sm_ui_click ("Start the campaign*");
  sm_assert_shown ("Clear the table?");
  sm_ui_click ("Play on");
  g_assert_null (sm_ui_state ()->mission);
  sm_ui_keys ("m");
  sm_ui_click ("Start the campaign*");
  sm_ui_click ("Start the mission");
  g_assert_nonnull (sm_ui_state ()->mission);
}

static void
test_escape_leaves_the_check (void)
{
  sm_ui_start ("hero add Ada scout; enemy add drone; resolver dice; check Ada vision 2; roll 12 7");
  sm_ui_click ("Aim Drone A*");
  sm_assert_shown ("Answer your check first.");
  sm_assert_shown ("enter the highest face");
  sm_ui_keys ("Escape");
  g_assert_cmpint (sm_ui_step (), ==, 3);
}

static void
test_notice_moves_no_button (void)
{
  graphene_rect_t before;
  graphene_rect_t after;

  sm_ui_start (TABLE);
  g_assert_true (
      gtk_widget_compute_bounds (sm_ui_find ("Target 1*"), GTK_WIDGET (sm_ui_window ()), &before));
  sm_ui_keys ("a");
  sm_assert_shown ("There are no enemies in play.");
  g_assert_true (
      gtk_widget_compute_bounds (sm_ui_find ("Target 1*"), GTK_WIDGET (sm_ui_window ()), &after));
  g_assert_true (graphene_rect_equal (&before, &after));
}

static void
test_a_mistyped_die_in_an_enemy_turn (void)
{
  sm_ui_start (SM_TEST_PARTY "; enemy add drone 2; resolver dice; enemies attack; roll 4 4 / 5");
  sm_assert_state (sm_ui_game (), "heroes.0.health=8 enemies.0.acted=true");
  sm_ui_keys ("4 4 ctrl+z");
  g_assert_cmpint (sm_ui_step (), ==, 6);
  sm_ui_keys ("4 4 Escape");
  g_assert_cmpint (sm_ui_step (), ==, 6);
  sm_ui_keys ("n");
  sm_assert_shown ("Answer your check first.");
}

static void
test_enemies_do_not_attack_again (void)
{
  sm_ui_start (SM_TEST_PARTY "; enemy add drone; enemies auto-hit; enemies attack");
  sm_ui_keys ("period");
  g_assert_cmpint (sm_ui_step (), ==, 5);
  sm_ui_keys ("n period");
  g_assert_cmpint (sm_ui_step (), ==, 7);
}

static void
test_a_played_hero_leaves_only_if_asked (void)
{
  sm_ui_start (SM_TEST_PARTY "; hero set Bo health 0");
  sm_assert_shown ("Bo is down.");
  sm_ui_keys ("m");
  sm_ui_click ("Engineer: Bo*");
  sm_ui_click ("Play on");
  g_assert_cmpuint (sm_ui_state ()->heroes->len, ==, 2);
  sm_ui_click ("Engineer: Bo*");
  sm_ui_click ("Take this hero off the table");
  g_assert_cmpuint (sm_ui_state ()->heroes->len, ==, 1);
}

static void
test_a_resumed_check_is_not_timed (void)
{
  sm_ui_start ("hero add Ada scout; resolver table; check Ada vision 2");
  sm_ui_keys ("3");
  sm_assert_event (sm_ui_game (), "checks.0.timed=false");
  sm_ui_keys ("v 2 3");
  sm_assert_event (sm_ui_game (), "checks.0.timed=true");
  sm_ui_keys ("ctrl+z 3");
  sm_assert_event (sm_ui_game (), "checks.0.timed=false");
}

static void
test_the_dialog_stays_with_its_enemy (void)
{
  g_autofree char *mod = sm_test_mod_xml (
      "<mission id='m' actions='1'><scene id='a' text='t'><spawn enemy='drone'/><when if='enemies = 0'><spawn enemy='drone'/></when></scene></mission>");

  sm_ui_start_on (sm_test_write ("mod.xml", mod), "hero add Ada scout; mission m");
  g_action_group_activate_action (G_ACTION_GROUP (sm_ui_window ()), "edit-enemy",
                                  g_variant_new_string ("A"));
  sm_ui_settle ();
  g_assert_true (sm_ui_top () != GTK_WINDOW (sm_ui_window ()));
  sm_session_run (sm_ui_session (), SM_STRV ("enemy", "set", "A", "health", "0"));
  sm_assert_state (sm_ui_game (), "enemies.0.label=A");
  SM_AWAIT (sm_ui_top () == GTK_WINDOW (sm_ui_window ()));
}

static void
test_armour_takes_a_hit (void)
{
  sm_ui_start ("hero add Dara security; enemy add drone; enemies auto-hit");
  sm_ui_keys ("e");
  sm_assert_shown ("1 HIT, UNHURT Dara is hit, but loses no health");
  sm_ui_keys ("space");
  sm_assert_shown ("Drone A hits Dara");
}

static void
test_a_first_check_keeps_the_ways_in (void)
{
  sm_ui_launch (NULL);
  sm_ui_keys ("v 2");
  sm_ui_click ("Play beside my board game");
  sm_assert_shown ("Who comes along");
}

static void
test_rating_by_digits (void)
{
  sm_ui_start (SM_TEST_PARTY "; check Ada vision 2");
  g_action_group_activate_action (G_ACTION_GROUP (sm_ui_window ()), "rate", NULL);
  sm_ui_settle ();
  sm_ui_keys ("4 2");
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (sm_ui_find ("Speed: 4*"))));
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (sm_ui_find ("Tension: 2*"))));
}

static void
test_a_critical_token_is_offered (void)
{
  sm_ui_start ("hero add Ada scout; variant hidden-tokens");
  sm_ui_keys ("v 2");
  sm_assert_shown ("Critical token and 0");
  sm_ui_keys ("c");
  sm_assert_shown ("CRITICAL SUCCESS");
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/cardboard/by-keys", test_by_keys);
  g_test_add_func ("/app/cardboard/by-mouse", test_by_mouse);
  g_test_add_func ("/app/cardboard/new-scene", test_new_scene);
  g_test_add_func ("/app/cardboard/copy-to-the-pack", test_copy_to_the_pack);
  g_test_add_func ("/app/cardboard/two-levels", test_two_levels);
  g_test_add_func ("/app/cardboard/nothing-hopeless-is-marked", test_nothing_hopeless_is_marked);
  g_test_add_func ("/app/cardboard/mission-asks-first", test_mission_asks_first);
  g_test_add_func ("/app/cardboard/escape-leaves-the-check", test_escape_leaves_the_check);
  g_test_add_func ("/app/cardboard/notice-moves-no-button", test_notice_moves_no_button);
  g_test_add_func ("/app/cardboard/a-mistyped-die-in-an-enemy-turn",
                   test_a_mistyped_die_in_an_enemy_turn);
  g_test_add_func ("/app/cardboard/enemies-do-not-attack-again", test_enemies_do_not_attack_again);
  g_test_add_func ("/app/cardboard/a-played-hero-leaves-only-if-asked",
                   test_a_played_hero_leaves_only_if_asked);
  g_test_add_func ("/app/cardboard/a-resumed-check-is-not-timed",
                   test_a_resumed_check_is_not_timed);
  g_test_add_func ("/app/cardboard/the-dialog-stays-with-its-enemy",
                   test_the_dialog_stays_with_its_enemy);
  g_test_add_func ("/app/cardboard/armour-takes-a-hit", test_armour_takes_a_hit);
  g_test_add_func ("/app/cardboard/a-first-check-keeps-the-ways-in",
                   test_a_first_check_keeps_the_ways_in);
  g_test_add_func ("/app/cardboard/rating-by-digits", test_rating_by_digits);
  g_test_add_func ("/app/cardboard/a-critical-token-is-offered", test_a_critical_token_is_offered);
  return g_test_run ();
}
