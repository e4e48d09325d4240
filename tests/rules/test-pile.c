#include "sm-test.h"

/* A pile of @size cards that are all different, so that each can be followed. */
static void
deal (SmPile *pile, guint size, SmRandom *random)
{
  SmCard card = { .copies = 1 };
  gconstpointer cards[SM_MAX_CARDS];

  for (guint i = 0; i < size; i++)
    cards[i] = &card;
  sm_pile_init (pile, &(SmDeck){ .cards = { size, cards } }, random);
}

static guint
to_set (const int *cards, guint count)
{
  guint set = 0;

  for (guint i = 0; i < count; i++)
    {
      g_assert_cmpuint (set & 1U << cards[i], ==, 0);
      set |= 1U << cards[i];
    }
  return set;
}

static void
test_reshuffle_leaves_the_hand_out (void)
{
  for (guint seed = 0; seed < 200; seed++)
    {
      SmRandom random;
      SmPile pile;
      int first[3];
      int second[4];

      sm_random_init (&random, seed);
      deal (&pile, 5, &random);
      sm_pile_draw (&pile, 3, &random, first);
      sm_pile_discard_hand (&pile);
      g_assert_cmpuint (sm_pile_draw (&pile, 4, &random, second), ==, 4);
      g_assert_cmphex (to_set (second, 2), ==, 0x1f & ~to_set (first, 3));
      g_assert_cmpint (__builtin_popcount (to_set (second, 4)), ==, 4);
      g_assert_cmpuint (pile.n_discard, ==, 0);
      g_assert_cmpuint (sm_pile_count_draw (&pile), ==, 1);
    }
}

static void
test_small_deck_gives_all (void)
{
  SmRandom random = { 1 };
  SmPile pile;
  int drawn[SM_MAX_SCORE];

  deal (&pile, 3, &random);
  g_assert_cmpuint (sm_pile_draw (&pile, 99, &random, drawn), ==, 3);
  g_assert_cmphex (to_set (drawn, 3), ==, 7);
  g_assert_cmpuint (sm_pile_draw (&pile, 1, &random, drawn), ==, 0);
}

static void
test_shuffle_is_uniform (void)
{
  SmRandom random = { 1 };
  int orders[3][3] = { { 0 } };

  for (int i = 0; i < 60000; i++)
    {
      SmPile pile;

      deal (&pile, 3, &random);
      orders[pile.cards[0]][pile.cards[1]]++;
    }
  for (int a = 0; a < 3; a++)
    for (int b = 1; b < 3; b++)
      g_assert_cmpint (ABS (orders[a][(a + b) % 3] - 10000), <, 450);
}

static void
test_no_card_is_lost_or_doubled (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  SmRandom random = { 1 };
  SmPile pile;
  int cards[20];

  for (guint turn = 0; turn < 50000; turn++)
    {
      guint size = 1 + turn / 2500;
      guint count = (guint) g_rand_int_range (rand, 0, 8);
      int move = g_rand_int_range (rand, 0, 8);

      if (turn % 2500 == 0)
        deal (&pile, size, &random);
      if (move == 0)
        (count > 3 ? sm_pile_shuffle : sm_pile_shuffle_draw) (&pile, &random);
      else if (move == 1)
        sm_pile_look (&pile, count);
      else if (move == 2 && pile.n_known >= 3)
        sm_pile_reorder (&pile, (const guint[]){ 2, 0, 1 }, 3);
      else if (move == 3 && count < pile.n_discard)
        sm_pile_put_back (&pile, count);
      else
        g_assert_cmpuint (sm_pile_draw (&pile, count, &random, cards), ==, MIN (count, size));
      sm_pile_discard_hand (&pile);
      for (guint i = 0; i < size; i++)
        cards[i] = pile.cards[i];
      g_assert_cmphex (to_set (cards, size), ==, (1U << size) - 1);
      g_assert_cmpuint (pile.n_discard + pile.n_known, <=, size);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/rules/pile/reshuffle-leaves-the-hand-out", test_reshuffle_leaves_the_hand_out);
  g_test_add_func ("/rules/pile/small-deck-gives-all", test_small_deck_gives_all);
  g_test_add_func ("/rules/pile/shuffle-is-uniform", test_shuffle_is_uniform);
  g_test_add_func ("/rules/pile/no-card-is-lost-or-doubled", test_no_card_is_lost_or_doubled);
  return g_test_run ();
}
