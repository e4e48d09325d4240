/* The careful player on missions whose best win rate can be worked out. */

#include "sm-test.h"
#include "sm-trial.h"

#include <math.h>

enum
{
  GAMES = 4000
};

typedef struct
{
  const char *mission, *variant;
  const char *party[2];
  double best;
} Puzzle;

static const Puzzle puzzles[] = {
  /* Two checks of 80% beat one of 50%. */
  { "route", "flat", { "scout" }, 0.8 * 0.8 },
  /* The key lies three scenes away, behind a climb of 90%. */
  { "key", "flat", { "scout", "engineer" }, 0.9 },
  { "charge", "flat", { "scout" }, 1 },
  /* Two points in three tries: plod (60% for one), and then plod twice or rush (35% for two) twice.
   */
  { "race", "flat", { "scout" }, 0.6 * (1 - 0.4 * 0.4) + 0.4 * (1 - 0.65 * 0.65) },
  { "wait", "flat", { "scout", "engineer" }, 1 },
  { "siege", "flat", { "scout", "engineer" }, 1 },
  /* The scout has +8 against 19, and the engineer, who sits first, +4. */
  { "hero", "d20", { "engineer", "scout" }, 0.5 },
  /* The wrench meets a DC of 11, and the ready pistol one of 19. */
  { "weapon", "flat", { "scout" }, 0.5 },
  /* The one re-roll belongs to the check that matters. */
  { "reroll", "flat", { "gambler" }, 0.75 },
  /* Ten tokens pay for the gate at 8, but not for the bribe at 6 as well. */
  { "tokens", "tokens", { "scout" }, 1 },
  /* 6 and 7 tokens take one rest. */
  { "rest", "tokens", { "scout" }, 1 },
  /* All six points against 6 fail only on a −1. */
  { "points", "tracks", { "scout" }, 6 / 8.0 },
  { "heal", "flat", { "novice" }, 1 },
  { "gamble", "flat", { "scout" }, 3 / 6.0 },
  /* Whoever could see the hidden counter, or the top card, would do far better. */
  { "secret", "flat", { "scout" }, 0.5 },
  { "cards", "ticks", { "novice" }, 21 / 30.0 },
  /* And so would whoever could see into a hidden section, or a deck of stories. */
  { "unexplored", "flat", { "scout" }, 0.5 },
  { "omen", "flat", { "scout" }, 0.5 },
  /* Every card succeeds, but two hands in three take the last point of health. */
  { "drawback", "strains", { "scout" }, 4 / 6.0 },
  /* The map is worth the risk only in the next mission. */
  { "prologue", "flat", { "scout" }, 0.8 },
};

/* Each can always be won. */
static const char *const on_maps[] = {
  "corridor", /* has a blind alley */
  "fetch",    /* a key from one of two unexplored sections */
  "distance", /* from an ogre that fells with one blow, on a ring */
  "block",    /* the one door to an enemy's goal */
  "cover",    /* from a cannon that shows when it will fire */
};

static double
play (const Puzzle *puzzle, gboolean is_careless)
{
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_source ("tests/lab/puzzles.xml"));
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (2);
  SmSetup setup = { pack,
                    sm_pack_lookup (pack, SM_KIND_MISSION, puzzle->mission),
                    sm_pack_lookup (pack, SM_KIND_VARIANT, puzzle->variant),
                    .follows_campaign = TRUE,
                    is_careless,
                    .seed = 1 };
  g_autoptr (SmTrial) trial = NULL;
  g_auto (SmTotals) totals = { .marks = NULL };

  for (; setup.n_heroes < G_N_ELEMENTS (puzzle->party) && puzzle->party[setup.n_heroes] != NULL;
       setup.n_heroes++)
    setup.party[setup.n_heroes] =
        sm_pack_lookup (pack, SM_KIND_PROFESSION, puzzle->party[setup.n_heroes]);
  trial = sm_trial_new (&setup, pool, NULL);
  sm_trial_play (trial, 0, GAMES, &totals);
  g_assert_cmpuint (totals.counts[SM_COUNT_UNFINISHED], ==, 0);
  return sm_totals_ratio (&totals, SM_COUNT_WON, SM_COUNT_GAMES);
}

static void
test_puzzle (gconstpointer data)
{
  const Puzzle *puzzle = data;
  double won = play (puzzle, FALSE);

  g_assert_cmpfloat (won, >=, puzzle->best - 0.03);
  g_assert_cmpfloat (won, <=,
                     puzzle->best + 3.5 * sqrt (puzzle->best * (1 - puzzle->best) / GAMES));
}

static void
test_on_a_map (gconstpointer mission)
{
  Puzzle puzzle = { mission, "flat", { "scout" }, 1 };

  test_puzzle (&puzzle);
  g_assert_cmpfloat (play (&puzzle, TRUE), <, 0.6);
}

/* The novice (5 health, a salve of 4) and the brute (3 health, 2 damage) each land half their
 * blows. */
static void
test_brawl (void)
{
  double worth[2][4][6] = { { { 0 } } }; /* by salves, the brute's health and the hero's */

  for (int pass = 0; pass < 200; pass++)
    for (int salves = 0; salves <= 1; salves++)
      for (int brute = 1; brute <= 3; brute++)
        for (int own = 1; own <= 5; own++)
          {
            int hurt = MAX (own - 2, 0);
            int healed = MIN (own + 4, 5);
            double hit = brute == 1
                             ? 1
                             : (worth[salves][brute - 1][own] + worth[salves][brute - 1][hurt]) / 2;
            double miss = (worth[salves][brute][own] + worth[salves][brute][hurt]) / 2;
            double heal =
                salves > 0 ? (worth[0][brute][healed] + worth[0][brute][healed - 2]) / 2 : 0;

            worth[salves][brute][own] = MAX ((hit + miss) / 2, heal);
          }
  test_puzzle (&(Puzzle){ "brawl", "go-first", { "novice" }, worth[1][3][5] });
}

/* Each way as likely as the other: the short one at 50%, and the long one at 64%. */
static void
test_careless (void)
{
  g_assert_cmpfloat_with_epsilon (play (&puzzles[0], TRUE), (0.5 + 0.64) / 2, 0.03);
}

/* Rules that refer to each other in every way. Whatever it makes of them, the table accepts it. */
static void
test_random_packs (void)
{
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (2);
  guint n_recorded = 0;

  for (guint seed = 0; seed < (g_test_slow () ? 600 : 40); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SmPack) pack = sm_test_random_pack (rand, seed % 2 == 1);
      SmSetup setup = { pack, sm_pack_lookup (pack, SM_KIND_MISSION, "m"),
                        pack->variants.at[seed / 2 % pack->variants.len],
                        .n_heroes = 1 + seed % 3 };
      g_autoptr (SmTrial) trial =
          sm_trial_new_in_style (&setup, &(SmStyle){ .caution = 1 }, pool, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (SmGame) game = NULL;

      g_test_message ("seed %u", seed);
      game = sm_trial_record (trial, 0, &error);
      g_assert_no_error (error);
      n_recorded += sm_game_step (game) > 1;
    }
  g_assert_cmpuint (n_recorded, >, 10);
}

/* The learner of version 0.2.0 won 99 in 100 of these. It takes the hero who suits each check. */
static void
test_as_strong_as_before (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_OLD_PACK);
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (2);
  SmSetup setup = { pack, sm_pack_lookup (pack, SM_KIND_MISSION, "kittiwake"),
                    sm_pack_lookup (pack, SM_KIND_VARIANT, "symbols"), .n_heroes = 4 };
  g_autoptr (SmTrial) trial = sm_trial_new (&setup, pool, NULL);
  g_auto (SmTotals) totals = { .marks = NULL };

  sm_trial_play (trial, 0, 100, &totals);
  g_assert_cmpuint (totals.counts[SM_COUNT_WON], >=, 95);
}

/* Over 40 seeds of the 0.2.0 campaign. More than 5 misses would come once in 70 runs. */
static void
test_intervals_hold (gconstpointer variant)
{
  enum
  {
    SEEDS = 40
  };
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_OLD_PACK);
  g_autoptr (SmThreadPool) pool = sm_thread_pool_new (2);
  SmSetup setup = { pack, sm_pack_lookup (pack, SM_KIND_MISSION, "breakers-yard"),
                    sm_pack_lookup (pack, SM_KIND_VARIANT, variant),
                    .n_heroes = g_test_slow () ? 4 : 1 };
  double low[SEEDS], high[SEEDS];
  double pooled = 0;
  int n_missed = 0;

  for (setup.seed = 0; setup.seed < SEEDS; setup.seed++)
    {
      g_autoptr (SmTrial) trial = sm_trial_new (&setup, pool, NULL);
      g_auto (SmTotals) totals = { .marks = NULL };

      sm_trial_play (trial, 0, g_test_slow () ? 1000 : 100, &totals);
      sm_totals_find_interval (&totals, &low[setup.seed], &high[setup.seed]);
      pooled += sm_totals_ratio (&totals, SM_COUNT_WON, SM_COUNT_GAMES) / SEEDS;
    }
  for (int i = 0; i < SEEDS; i++)
    n_missed += pooled < low[i] || pooled > high[i];
  g_test_message ("%d of %d miss %.3f", n_missed, SEEDS, pooled);
  g_assert_true (pooled > 0.1 && pooled < 0.95);
  g_assert_cmpint (n_missed, <=, 5);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autofree char *path = g_strconcat ("/lab/player/", puzzles[i].mission, NULL);

      g_test_add_data_func (path, &puzzles[i], test_puzzle);
    }
  for (guint i = 0; i < G_N_ELEMENTS (on_maps); i++)
    {
      g_autofree char *path = g_strconcat ("/lab/player/", on_maps[i], NULL);

      g_test_add_data_func (path, on_maps[i], test_on_a_map);
    }
  g_test_add_func ("/lab/player/brawl", test_brawl);
  g_test_add_func ("/lab/player/as-strong-as-before", test_as_strong_as_before);
  g_test_add_func ("/lab/player/careless", test_careless);
  g_test_add_func ("/lab/player/random-packs", test_random_packs);
  g_test_add_data_func ("/lab/player/intervals-hold", "choice", test_intervals_hold);
  return g_test_run ();
}
