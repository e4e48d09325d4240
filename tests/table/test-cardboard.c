/* Without a mission, the table says who attacks whom and when a scene ends. */
#include "sm-test.h"

#include "sm-improvised.h"
#include "sm-progress.h"
#include "sm-rules-text.h"

/* A drone deals 1, and Ada has 8 health and Bo 9. */
#define FIGHT SM_TEST_PARTY "; enemies auto-hit; enemy add drone 3"

static void
test_several_at_once (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", FIGHT);

  sm_assert_said (game, "Drone A, B, C appear");
  sm_assert_refused (game, "enemy add drone 24", "The limit is 26");
  sm_assert_refused (game, "enemy add drone 0", "from 1 to 26");
  sm_test_play (game, "undo");
  sm_assert_state (game, "enemies=[]");
}

static void
test_each_attacks_once (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", FIGHT "; defend Bo B");

  sm_assert_state (game, "enemies.0.acted=false enemies.1.acted=true");
  sm_assert_moves (
      game, "Ada",
      "*attack Ada A pistol; attack Ada B pistol; attack Ada C pistol; rest Ada; enemies attack A C; round");
  sm_test_play (game, "enemies attack a C");
  sm_assert_state (game, "heroes.0.health=6 heroes.1.health=8 enemies.2.acted=true");
  sm_test_play (game, "again");
  sm_assert_state (game, "heroes.0.health=4 heroes.1.health=8");
  sm_assert_refused (game, "enemies attack A Z", "Z");
  sm_test_play (game, "round");
  sm_assert_state (game, "enemies.0.acted=false enemies.1.acted=false");
}

static void
test_some_across_a_pause (void)
{
  g_autoptr (SmGame) game =
      sm_test_saved_game (SM_TEST_PARTY "; enemy add drone 3; resolver table; enemies attack A C");
  g_autoptr (SmGame) reopened = sm_test_open (sm_test_scratch ("game"));

  sm_test_play (reopened, "choose success");
  sm_assert_state (reopened, "open.label=C");
  sm_test_play (reopened, "choose success");
  sm_assert_state (reopened, "open=null enemies.1.acted=false");
}

static void
test_aim (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", FIGHT "; enemy aim A Bo; enemy aim B bo; enemy aim C nobody; enemies attack");

  sm_assert_state (game, "heroes.0.health=8 heroes.1.health=7 enemies.2.acted=false");
  sm_assert_refused (game, "enemies attack C", "aimed at nobody");
  sm_test_play (game, "defend Ada A; defend Ada C; round; enemies attack");
  sm_assert_state (game, "heroes.0.health=6 heroes.1.health=5");
  sm_test_play (game, "hero remove Bo; enemies attack");
  sm_assert_state (game, "heroes.0.health=4");
  sm_assert_refused (game, "enemy aim A Cy", "Cy");
}

static void
test_turned_enemy (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; enemy add drone 2; enemy remove A");
  g_autofree char *text = sm_event_format (sm_game_event (game));

  sm_assert_contains (text, "B now turns on Ada.");
}

static void
test_sitting_out_in_turns (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<mission id='m' actions='1'><scene id='a' text='t'><spawn enemy='drone'/><option text='o' to='a'/></scene></mission>",
      SM_TEST_PARTY
      "; enemies auto-hit; mission m; enemy aim A nobody; round; round; enemy aim A Bo; round");

  sm_assert_state (game, "heroes.0.health=8 heroes.1.health=8");
  sm_assert_refused (game, "enemies attack A", "as the round ends");
  sm_assert_refused (game, "restore scene", "under way");
}

static void
test_restore (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<ability id='often' uses='1' per='scene'><boost amount='1'/></ability><ability id='seldom' uses='1'><boost amount='1'/></ability>"
      "<profession id='scout' attributes='2 4 2' defences='2 2 2' health='8' abilities='often seldom'/>",
      "hero add Ada scout; variant tokens; ability Ada often; ability Ada seldom; hero set Ada tokens 1; hero set Ada health 2; round; restore scene");

  sm_assert_state (game,
                   "heroes.0.abilities={often:1,seldom:0} heroes.0.tokens=1 heroes.0.health=2");
  sm_test_play (game, "restore mission");
  sm_assert_state (
      game, "heroes.0.abilities={often:1,seldom:1} heroes.0.tokens=10 heroes.0.health=8 round=1");
}

static void
test_improvise (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (
      SM_TEST_PARTY
      "; improvise enemy 'R&D <bot>' health=7 attack=2 damage=1 against=will defences=1,2,3"
      "; improvise item Crowbar attribute=physique modifier=1; improvise condition Soaked; enemy add 'r&d <bot>' 2"
      "; give Ada crowbar; condition Bo add soaked");
  g_autoptr (SmGame) reopened = sm_test_open (sm_test_scratch ("game"));
  g_autofree char *mod = sm_test_mod_xml ("<item id='crowbar' name='Prybar'/>");
  g_autofree char *adopt = g_strdup_printf ("adopt '%s'", sm_test_write ("mod.xml", mod));
  g_autoptr (GPtrArray) left = NULL;

  sm_assert_refused (reopened, "improvise item crowbar", "already has");
  sm_assert_refused (reopened, "improvise item Rope colour=red", "FIELD=VALUE");
  sm_assert_refused (reopened, "improvise enemy Ghost health=0", "health");
  sm_test_play (reopened, adopt);
  sm_assert_state (reopened, "enemies.1.kind=r-d-bot enemies.1.health=7 enemies.1.defences.will=3 "
                             "heroes.0.items=[pistol,crowbar] heroes.1.conditions=[soaked]");
  left = sm_pack_list_improvised (sm_game_state (reopened)->pack);
  g_assert_cmpuint (left->len, ==, 2);
}

static void
test_all_the_dice (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; resolver dice; check Ada vision 2");
  g_autofree char *question = sm_event_format_verdict (sm_game_event (game));

  g_assert_true (g_pattern_match_simple ("Roll 4*×*, 2*×*", question));
}

#define STORY                                                                                                                        \
  "<mission id='m'><counter id='locks' name='Locks'/><counter id='guards' name='Guards'/>"                                           \
  "<scene id='a' text='t'><option text='In' to='b'><count counter='locks' by='1'/><count counter='guards' by='3'/></option></scene>" \
  "<scene id='b' text='t' objective='Open it' met='locks = 0'><option text='Pick'><count counter='locks' by='-1'/></option>"         \
  "<option text='Go on' to='c' if='locks = 0'/></scene>"                                                                             \
  "<scene id='c' text='t'><option text='Leave' to='a' if='guards = 0'/></scene></mission>"

static void
assert_counters (SmGame *game, const char *expected)
{
  g_autofree char *counters = sm_describe_counters (sm_game_state (game));

  g_assert_cmpstr (counters, ==, expected);
}

static void
test_progress (void)
{
  g_autoptr (SmGame) game = sm_test_game (STORY, SM_TEST_PARTY "; mission m");

  assert_counters (game, "");
  sm_test_play (game, "option 1");
  assert_counters (game, "Locks 1");
  g_assert_cmpuint (sm_game_event (game)->lines->len, ==, 1);
  sm_test_play (game, "option 1");
  sm_assert_said (game, "The objective is met. Now open: Go on.");
  sm_test_play (game, "option 2");
  assert_counters (game, "Guards 3");
}

static void
test_players_words (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<condition id='dazed' attribute='vision' modifier='-2'/>"
      "<ability id='burst' name='Burst' if='enemies > 0'><boost amount='1'/></ability>"
      "<ability id='odd' name='Odd' if='round = 7'><boost amount='1'/></ability>"
      "<profession id='scout' attributes='2 4 2' defences='2 2 2' health='8' abilities='burst odd'/>",
      "hero add Ada scout");
  g_autofree char *rules =
      sm_describe_rules (sm_pack_lookup (sm_game_state (game)->pack, SM_KIND_CONDITION, "dazed"));

  sm_assert_refused (game, "ability Ada burst", "“Burst” can only be used if an enemy is in play.");
  sm_assert_refused (game, "ability Ada odd", "“Odd” can only be used if the round's number is 7.");
  sm_assert_contains (rules, "Vision and Reflex ");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/cardboard/several-at-once", test_several_at_once);
  g_test_add_func ("/table/cardboard/each-attacks-once", test_each_attacks_once);
  g_test_add_func ("/table/cardboard/some-across-a-pause", test_some_across_a_pause);
  g_test_add_func ("/table/cardboard/aim", test_aim);
  g_test_add_func ("/table/cardboard/turned-enemy", test_turned_enemy);
  g_test_add_func ("/table/cardboard/sitting-out-in-turns", test_sitting_out_in_turns);
  g_test_add_func ("/table/cardboard/restore", test_restore);
  g_test_add_func ("/table/cardboard/improvise", test_improvise);
  g_test_add_func ("/table/cardboard/all-the-dice", test_all_the_dice);
  g_test_add_func ("/table/cardboard/progress", test_progress);
  g_test_add_func ("/table/cardboard/players-words", test_players_words);
  return g_test_run ();
}
