#include "sm-action.h"
#include "sm-test.h"

#include <glib/gstdio.h>

#define FIGHT SM_TEST_PARTY "; enemy add drone; resolver table"

/* Checks the numbers of the open check, and takes it back. */
static void
assert_check (SmGame *game, const char *line, int score, int target)
{
  sm_test_play (game, line);
  g_assert_cmpint (sm_check_score (&sm_game_state (game)->attempt.check), ==, score);
  g_assert_cmpint (sm_game_state (game)->attempt.check.target, ==, target);
  sm_test_play (game, "undo");
}

static void
test_damage (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", FIGHT "; attack Ada A; choose failure");

  sm_assert_state (game, "enemies.0.health=5 heroes.0.acted=true");
  sm_test_play (game, "again; choose critical-success");
  sm_assert_state (game, "enemies.0.health=1");
  sm_test_play (game, "undo; choose success");
  sm_assert_said (game, "Hit: Drone A −2, 3 left");
  sm_test_play (game, "attack Ada A physique; choose success");
  sm_assert_state (game, "enemies.0.health=2");
  sm_test_play (game, "attack Ada A; choose success");
  sm_assert_state (game, "enemies=[]");
  sm_assert_refused (game, "again", "has left play");
}

static void
test_weapons (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<item id='key'/><item id='bomb' attribute='intelligence' against='will' damage='1' modifier='+1' consumable='true'/>",
      FIGHT);

  assert_check (game, "attack Ada A", 4, 3);
  assert_check (game, "attack Ada A physique will", 2, 1);
  sm_test_play (game, "hero set Ada handgun 1; hero set Ada throwing 3");
  assert_check (game, "attack Ada A", 7, 3);
  sm_assert_refused (game, "attack Bo A pistol", "does not hold");
  sm_test_play (
      game,
      "drop Bo wrench; give Bo key; give Bo pistol; give Bo wrench; give Bo bomb; give Bo bomb");
  sm_assert_refused (game, "attack Bo A pistol", "Handgun, Throwing");
  sm_assert_refused (game, "attack Bo A key", "not a weapon");
  assert_check (game, "attack Bo A", 2, 2);
  sm_test_play (game, "attack Bo A bomb; choose failure");
  assert_check (game, "attack Bo A", 5, 1);
  sm_test_play (game, "attack Bo A; choose failure");
  sm_assert_state (game, "heroes.1.items=[key,pistol,wrench]");
  assert_check (game, "attack Bo A", 2, 2);
}

static void
test_letters (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", FIGHT "; enemy add drone; enemy new Rat 2 1 will 1 0 0 0; enemy set B health 0");

  sm_assert_state (game, "enemies.0.label=A enemies.1.label=C enemies.1.name=Rat");
  sm_test_play (game, "enemy add drone");
  g_assert_cmpint (sm_game_event (game)->label, ==, 'B');
  sm_assert_state (game, "enemies.2.label=C enemies.2.name=Rat");
  for (int label = 'D'; label <= 'Z'; label++)
    {
      sm_test_play (game, "enemy add drone");
      g_assert_cmpint (sm_game_event (game)->label, ==, label);
    }
  sm_assert_refused (game, "enemy add drone", "limit is 26");
}

static void
test_defend (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", FIGHT "; enemy new Ox 9 5 fortitude 3 1 1 1");

  assert_check (game, "defend Bo B", 3, 5);
  sm_test_play (game, "condition Bo add weakened");
  assert_check (game, "defend Bo B", 2, 5);
  sm_test_play (game, "defend Bo B; choose success; again; choose failure");
  sm_assert_state (game, "heroes.1.health=6 heroes.1.acted=false");
  sm_test_play (game, "again; choose critical-failure");
  sm_assert_said (game, "Bo is down");
  sm_test_play (game, "again; choose failure; attack Bo A; choose success");
  sm_assert_state (game, "heroes.1.health=0 enemies.0.health=4");
}

static void
test_enemy_acts (void)
{
  static const char *const as_defend[] = { "variant go-first", "variant single", "variant tokens",
                                           "variant tracks" };
  static const char *const as_named[] = { "variant symbols", "variant ticks", "variant choice",
                                          "variant d20" };
  g_autoptr (SmGame) game = sm_test_game ("", FIGHT "; enemies enemy-acts");

  for (guint i = 0; i < 4; i++)
    {
      sm_test_play (game, as_defend[i]);
      assert_check (game, "defend Ada A", 4, 2);
      sm_test_play (game, as_named[i]);
      assert_check (game, "defend Ada A", 2, 4);
    }
  sm_test_play (game, "defend Ada A; choose critical-failure; again; choose success");
  sm_assert_said (game, "Hit: Ada −1, 7 left");
  sm_assert_event (game, "tone=failure checks.0.outcome=success checks.0.by_enemy=true");
  sm_test_play (game, "again; choose critical-success");
  sm_assert_state (game, "heroes.0.health=5");
}

static void
test_enemy_picks_without_drawback (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<deck id='choices'><choice-card results='failure failure'/><choice-card results='success success' health='-3'/></deck>",
      SM_TEST_PARTY "; enemy add drone; variant choice; enemies enemy-acts; defend Bo A");

  sm_assert_state (game, "open=null heroes.1.health=8 enemies.0.health=5 decks.choices.hand=0");
}

static void
test_auto_hit (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<enemy id='wasp' defences='1 1 1' health='1' attack='0' against='will' damage='2' inflicts='weakened'/>",
      SM_TEST_PARTY "; enemy add wasp; variant ticks; enemies auto-hit; defend Ada A; again");

  sm_assert_state (game, "heroes.0.health=4 heroes.0.conditions=[weakened] decks.ticks.draw=30");
  sm_assert_event (game, "checks=[]");
}

static void
test_defence_uses_the_paired_attribute (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY "; enemy new Ox 9 4 fortitude 1 1 1 1; variant single; defend Bo A");

  /* Fortitude 3 less Physique 2 adds 1 to the column 1 1 1 1 1 2 2 2 3 3. */
  sm_assert_odds (sm_event_last_record (sm_game_event (game))->odds, 0, 0.8, 0.2, 0);
  sm_test_play (game, "variant tracks; again; choose");
  sm_assert_state (game, "heroes/1/pools/tracks/tracks.physique=3");
  sm_test_play (game, "variant tokens; again");
  sm_assert_refused (game, "choose 3", "1 to 2");
  sm_test_play (game, "choose");
  sm_assert_state (game, "heroes.1.tokens=9");
}

static void
test_enemy_turn (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; enemy add drone; enemy add drone; enemies auto-hit;"
                                      "defend Bo A; defend Bo B; enemies attack");

  g_assert_cmpint (sm_game_step (game), ==, 8);
  sm_assert_said (game, "1 hurt");
  sm_assert_state (game, "heroes.0.health=8 heroes.1.health=5");
  sm_test_play (game, "hero set Bo health 1; enemies attack");
  sm_assert_state (game, "heroes.0.health=7 heroes.1.health=0 enemies.0.prey=1 enemies.1.prey=0");
  sm_test_play (game, "hero remove Ada");
  sm_assert_state (game, "enemies.0.prey=0 enemies.1.prey=null");
}

static void
test_paused_turn_is_one_undo (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY
      "; enemy add drone; enemy add drone; variant tokens; enemies attack; choose keep");

  sm_test_play (game, "undo");
  g_assert_cmpint (sm_game_step (game), ==, 5);
  sm_test_play (game, "redo; choose pay");
  sm_assert_said (game, "1 hurt. Drone A hits Ada: −1, 7 left. Drone B misses Bo.");
  sm_test_play (game, "undo");
  sm_assert_state (game, "open=null heroes.0.health=8");
  sm_test_play (game, "redo");
  sm_assert_state (game, "open=null heroes.0.health=7");
  g_assert_false (sm_game_can_redo (game));
}

static void
test_again_spares_a_newcomer (void)
{
  static const char *const actions[] = { "attack Ada A", "defend Ada A" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY "; enemy add drone");
      g_autoptr (SmGame) reopened = NULL;

      sm_test_play (game, actions[i]);
      sm_test_play (game, "enemy remove A; enemy add drone");
      reopened = sm_test_open (sm_test_scratch ("game"));
      sm_assert_state (reopened, "enemies.0.label=A");
      sm_assert_refused (game, "again", "had the letter A has left play");
      sm_assert_refused (reopened, "again", "had the letter A has left play");
      g_assert_no_errno (g_remove (sm_test_scratch ("game")));
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/combat/damage", test_damage);
  g_test_add_func ("/table/combat/weapons", test_weapons);
  g_test_add_func ("/table/combat/letters", test_letters);
  g_test_add_func ("/table/combat/defend", test_defend);
  g_test_add_func ("/table/combat/enemy-acts", test_enemy_acts);
  g_test_add_func ("/table/combat/enemy-picks-without-drawback", test_enemy_picks_without_drawback);
  g_test_add_func ("/table/combat/auto-hit", test_auto_hit);
  g_test_add_func ("/table/combat/defence-uses-the-paired-attribute",
                   test_defence_uses_the_paired_attribute);
  g_test_add_func ("/table/combat/enemy-turn", test_enemy_turn);
  g_test_add_func ("/table/combat/paused-turn-is-one-undo", test_paused_turn_is_one_undo);
  g_test_add_func ("/table/combat/again-spares-a-newcomer", test_again_spares_a_newcomer);
  return g_test_run ();
}
