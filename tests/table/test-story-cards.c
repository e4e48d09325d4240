/* Decks of events and loot. */
#include "sm-test.h"

#define DECK                                                                                       \
  "<counter id='c'/><deck id='d' name='Finds'>"                                                    \
  "<story-card name='Cut' text='Ouch.' copies='2'><damage amount='1'/></story-card>"               \
  "<story-card name='Gem' once='true'><count counter='c' by='1'/></story-card></deck>"

static void
test_a_deck_goes_round (void)
{
  g_autoptr (SmGame) game = sm_test_game (DECK, SM_TEST_PARTY "; draw d Bo; draw d Bo; draw d Bo");

  sm_assert_state (
      game,
      "counters.c=1 heroes.0.health=8 heroes.1.health=7 decks.d.draw=0 decks.d.discard=2 decks.d.out=1");
  sm_test_play (game, "draw d Ada; draw d Ada; draw d Ada");
  sm_assert_said (game, "Ouch.");
  sm_assert_state (game, "counters.c=1 heroes.0.health=5 decks.d.draw=1");
  sm_test_play (game, "mission shaft");
  sm_assert_state (game, "decks.d.draw=3 decks.d.out=0");
  sm_assert_refused (game, "draw ticks", "holds no story cards");
}

static void
test_nothing_left (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<deck id='d' name='Finds'><story-card name='Trap'><draw deck='d' count='5'/><damage amount='1'/></story-card></deck>",
      SM_TEST_PARTY "; draw d");

  sm_assert_said (game, "Finds has no card left.");
  sm_assert_state (game, "heroes.0.health=7 decks.d.discard=1");
}

static void
test_look_under_any_variant (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      DECK
      "<item id='lens'><look deck='d' count='2'/></item><item id='hook'><return deck='d'/></item>",
      SM_TEST_PARTY "; give Ada lens; give Ada hook; use Ada lens");

  sm_assert_state (game, "variant=go-first decks.d.known=2");
  sm_test_play (game, "draw d; draw d; use Ada hook");
  sm_assert_state (game, "decks.d.known=1 decks.d.draw=2");
}

static void
test_a_mission_has_its_own (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "<mission id='m'><counter id='own'/><deck id='d'><story-card name='Tick'><count counter='own' by='1'/></story-card></deck>"
      "<scene id='a' text='t'><draw deck='d' count='3'/><option text='t' to='a'/></scene></mission>",
      SM_TEST_PARTY "; mission m");

  sm_assert_state (game, "counters.own=3");
  sm_test_play (game, "leave");
  sm_assert_state (game, "decks.d=absent");
  g_assert_false (sm_test_try (game, "draw d", NULL));
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/story-cards/a-deck-goes-round", test_a_deck_goes_round);
  g_test_add_func ("/table/story-cards/nothing-left", test_nothing_left);
  g_test_add_func ("/table/story-cards/look-under-any-variant", test_look_under_any_variant);
  g_test_add_func ("/table/story-cards/a-mission-has-its-own", test_a_mission_has_its_own);
  return g_test_run ();
}
