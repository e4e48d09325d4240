#include "sm-describe.h"
#include "sm-test.h"

static void
test_seating (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", "HERO Add Zoë Scout");

  sm_assert_state (game, "heroes.0.health=8 heroes.0.items=[pistol] heroes.0.skills={handgun:0}");
  sm_assert_refused (game, "hero add ZOË engineer", "already");
  sm_assert_refused (game, "hero add ' ' engineer", "empty");
  sm_assert_refused (game, "hero add 'a\tb' engineer", "control character");
  sm_assert_refused (game, "hero add Bo enginer", "Did you mean “engineer”?");
  sm_assert_refused (game, "hero add Bo Ek engineer", "quotes");
  sm_assert_refused (game, "hero add O'Neil scout", "quote is left open");
  sm_assert_refused (game, "hero ad Bo scout", "Use one of: add");
  sm_assert_refused (game, "chekc Zoë vision 1", "Did you mean “check”?");
  sm_test_play (game, "hero rename zoë “Zoë Ek”; rest 'zoë ek'");
  for (int i = 2; i <= 12; i++)
    {
      g_autofree char *line = g_strdup_printf ("hero add %d scout", i);

      sm_test_play (game, line);
    }
  sm_assert_refused (game, "hero add Last scout", "limit is 12");
}

static void
test_awkward_name (void)
{
  const char *name = "<b>R&D</b> 'x' %s";
  g_autoptr (SmGame) game =
      sm_test_game ("", "enemy add drone; enemies auto-hit; hero add \"<b>R&D</b> 'x' %s\" scout");
  g_autofree char *board =
      sm_describe_hero (sm_game_state (game), sm_state_hero (sm_game_state (game), 0));
  g_autofree char *undone = NULL;

  sm_assert_contains (board, name);
  sm_assert_said (game, name);
  sm_test_play (game, "defend \"<b>R&D</b> 'x' %s\" A");
  undone = sm_game_travel (game, -1, NULL, NULL);
  sm_assert_contains (undone, name);
  sm_test_play (game, "redo");
  sm_assert_said (game, name);
  g_assert_cmpstr (sm_state_hero (sm_game_state (game), 0)->name, ==, name);
}

static void
test_corrections (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY
      "; hero set Ada max-health 5; hero set Ada vision 1; hero set Ada Will 7; hero set Ada handgun untrained");

  sm_assert_state (
      game,
      "heroes.0.health=5 heroes.0.defences.will=7 heroes.0.skills={} heroes/0/pools/tracks/tracks.vision=3");
  sm_assert_refused (game, "hero set Ada health 6", "0 to 5");
  sm_assert_refused (game, "hero set Ada helth 1", "Did you mean “health”?");
  sm_assert_refused (game, "condition Ada remove weakened", "is not Weakened");
}

static void
test_grades_on_the_board (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; variant single");
  g_autofree char *board =
      sm_describe_hero (sm_game_state (game), sm_state_hero (sm_game_state (game), 0));

  /* Over the deck, the Scout's columns sum to 15, 30 and 17. */
  sm_assert_contains (
      board,
      "Physique weak (No. 2 of 2), Vision excellent (No. 1 of 2), Intelligence good (No. 2 of 2)");
}

static void
test_items (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("<item id='kit' heals='4' cures='weakened' consumable='true'/>",
                    SM_TEST_PARTY "; give Ada kit; give Ada kit; pass Ada pistol Bo");

  sm_assert_said (game, "Bo lacks the skill");
  sm_assert_refused (game, "pass Ada pistol Bo", "does not hold");
  sm_assert_refused (game, "pass Ada kit Nobody", "no hero");
  sm_assert_refused (game, "use Ada kit", "would do nothing");
  sm_test_play (game, "hero set Bo health 0; condition Bo add weakened; use Ada kit Bo");
  sm_assert_state (
      game,
      "heroes.0.items=[kit] heroes.1.items=[wrench,pistol] heroes.1.health=4 heroes.1.conditions=[]");
  sm_test_play (game, "hero set Ada health 7; use Ada kit");
  sm_assert_state (game, "heroes.0.items=[] heroes.0.health=8");
}

static void
test_same_party (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY
      "; variant ticks; give Ada wrench; hero set Ada health 1; enemy add drone; check Ada vision 1");
  g_autoptr (SmGame) sequel =
      sm_game_create (NULL, sm_state_new_with_party (sm_game_state (game), 2), NULL);

  sm_assert_state (
      sequel,
      "variant=ticks heroes.0.health=8 heroes.0.items=[pistol,wrench] heroes.1.name=Bo enemies=[] decks.ticks.draw=30");
}

static void
test_names_must_show (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", "hero add 👩\u200D🚀 scout; hero add שרה scout");

  sm_assert_refused (game, "hero add \u200B scout", "empty");
  sm_assert_refused (game, "hero add '\u2060 \u3164' scout", "empty");
  sm_assert_refused (game, "hero rename שרה \u200D", "empty");
  sm_assert_refused (game, "enemy new \u200B 1 1 will 1 1 1 1", "empty");
  sm_assert_refused (game,
                     "hero add A\xe2\x80\xae"
                     "da scout",
                     "control character");
}

static void
test_identity_lasts (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; enemy add drone");

  sm_test_play (
      game,
      "hero remove Ada; hero rename Bo Ada; hero add Bo scout; enemy remove A; enemy add drone; adopt shipmate");
  sm_assert_state (game, "heroes.0.id=2 heroes.1.id=4 enemies.0.id=5");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/heroes/seating", test_seating);
  g_test_add_func ("/table/heroes/awkward-name", test_awkward_name);
  g_test_add_func ("/table/heroes/corrections", test_corrections);
  g_test_add_func ("/table/heroes/grades-on-the-board", test_grades_on_the_board);
  g_test_add_func ("/table/heroes/items", test_items);
  g_test_add_func ("/table/heroes/same-party", test_same_party);
  g_test_add_func ("/table/heroes/names-must-show", test_names_must_show);
  g_test_add_func ("/table/heroes/identity-lasts", test_identity_lasts);
  return g_test_run ();
}
