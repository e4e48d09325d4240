#include "sm-action.h"
#include "sm-choice.h"
#include "sm-describe.h"
#include "sm-test.h"

#define TICKS SM_TEST_PARTY "; variant ticks"
#define FIVE_CARDS                                                                                 \
  "<deck id='ticks'><tick-card ticks='0'/><tick-card ticks='1'/><tick-card ticks='2'/>"            \
  "<tick-card ticks='1' critical='true'/><tick-card ticks='2' critical='true'/></deck>"

static int
top (const SmGame *game, guint position)
{
  return sm_pile_top (sm_state_pile (sm_game_state (game)))[position];
}

static void
test_abilities (void)
{
  g_autoptr (SmGame) game = sm_test_game (FIVE_CARDS, TICKS);
  const int cards[] = { top (game, 0), top (game, 1), top (game, 2) };

  sm_assert_refused (game, "deck reorder 2 1", "Look at the top 2");
  sm_assert_refused (game, "deck return", "empty");
  sm_test_play (game, "deck look 3");
  sm_assert_refused (game, "deck reorder 1 1 2", "named twice");
  sm_test_play (game, "deck reorder 3 1 2");
  g_assert_cmpint (top (game, 0), ==, cards[2]);
  g_assert_cmpint (top (game, 1), ==, cards[0]);
  sm_test_play (game, "check Ada physique 1; deck return 2");
  g_assert_cmpint (top (game, 0), ==, cards[2]);
  g_assert_cmpint (top (game, 1), ==, cards[1]);
  sm_assert_state (game, "decks.ticks.known=2 decks.ticks.discard=1");
  sm_test_play (game, "deck shuffle draw");
  sm_assert_state (game, "decks.ticks.known=0 decks.ticks.discard=1");
  sm_test_play (game, "deck shuffle; variant d20; deck look 1 deck=choices");
  sm_assert_state (game, "decks.ticks.draw=5 decks.choices.known=1");
  sm_assert_refused (game, "deck shuffle", "uses no deck");
}

static void
test_smaller_than_the_draw (void)
{
  g_autoptr (SmGame) game = sm_test_game (FIVE_CARDS, TICKS "; check Ada vision 6 +9; again +9");

  g_assert_cmpuint (sm_game_event (game)->pieces->len, ==, 5);
  sm_assert_event (game, "checks.0.outcome=critical-success");
}

static void
test_undo_across_a_reshuffle (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", TICKS "; check Ada vision 1 +24; check Ada vision 4");
  g_autofree char *first = sm_state_to_json (sm_game_state (game));
  g_autofree char *second = NULL;

  sm_assert_state (game, "decks.ticks.draw=26 decks.ticks.discard=4");
  sm_test_play (game, "undo; check Ada vision 4");
  second = sm_state_to_json (sm_game_state (game));
  g_assert_cmpstr (second, ==, first);
}

/* All that the players are shown about the deck and the next check. */
static char *
look (const SmState *state)
{
  SmAction action = sm_action_check (0, state->pack->attributes.at[1], 3);
  SmOdds odds = sm_action_forecast (&action, state).odds;
  g_autofree char *deck = sm_describe_deck (state, state->variant->deck);
  g_autofree char *board = sm_describe_hero (state, sm_state_hero (state, 0));

  return g_strdup_printf ("%s %s %a %a %a", deck, board, odds.of[1], odds.of[2], odds.of[3]);
}

static void
test_looking_changes_and_leaks_nothing (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", TICKS "; check Ada vision 1; deck look 1");
  g_autoptr (SmState) other = sm_state_copy (sm_game_state (game));
  g_autofree char *before = sm_state_to_json (sm_game_state (game));
  g_autofree char *seen = look (sm_game_state (game));
  g_autofree char *after = sm_state_to_json (sm_game_state (game));
  SmPile *pile = sm_state_pile (other);

  g_assert_cmpstr (after, ==, before);
  for (guint i = 6; i < pile->size; i++)
    {
      guint16 card = pile->cards[i];
      g_autofree char *seen_too = NULL;

      pile->cards[i] = pile->cards[5];
      pile->cards[5] = card;
      seen_too = look (other);
      g_assert_cmpstr (seen_too, ==, seen);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/table/decks/abilities", test_abilities);
  g_test_add_func ("/table/decks/smaller-than-the-draw", test_smaller_than_the_draw);
  g_test_add_func ("/table/decks/undo-across-a-reshuffle", test_undo_across_a_reshuffle);
  g_test_add_func ("/table/decks/looking-changes-and-leaks-nothing",
                   test_looking_changes_and_leaks_nothing);
  return g_test_run ();
}
