/* A game of 10,000 steps beside one of 100. */
#include "sm-bench.h"

enum
{
  SAMPLES = 101
};

static const char *const names[] = { "long", "short" };

static SmCost
play (const char *name, int steps)
{
  g_autoptr (GString) script = g_string_new (
      "hero add Ada scout\nhero add Bo engineer\nhero add Cy doctor\nhero add Di spy\nvariant ticks\n");

  for (int step = 5; step < steps; step++)
    g_string_append (script, "check Ada vision 3\n");
  return sm_bench_run (sm_test_write ("script", script->str),
                       (const char *const[]){ sm_test_cli_program (), "play", name, NULL });
}

static void
test_length_of_game (void)
{
  SmCost long_game = play (names[0], 10000);
  SmCost short_game = play (names[1], 100);
  double opening[2][SAMPLES];
  double stepping[2][SAMPLES];

  /* By turns, so that a busy moment slows both alike. */
  for (guint i = 0; i < SAMPLES; i++)
    for (guint g = 0; g < 2; g++)
      {
        gint64 start = g_get_monotonic_time ();
        g_autoptr (SmGame) game = sm_test_open (sm_test_scratch (names[g]));

        opening[g][i] = 1000 * sm_bench_seconds_since (start);
        g_assert_cmpint (sm_game_step (game), ==, (g == 0 ? 10000 : 100) + i);
        start = g_get_monotonic_time ();
        sm_test_play (game, "again");
        stepping[g][i] = 1000 * sm_bench_seconds_since (start);
      }
  sm_bench_judge ("A step, at 10,000 steps against 100", sm_bench_median (stepping[0], SAMPLES),
                  sm_bench_median (stepping[1], SAMPLES), "ms", 1.5);
  sm_bench_judge ("Opening, at 10,000 steps against 100", sm_bench_median (opening[0], SAMPLES),
                  sm_bench_median (opening[1], SAMPLES), "ms", 1.5);
  sm_bench_judge ("Peak memory, playing 10,000 steps against 100", long_game.peak_kilobytes,
                  short_game.peak_kilobytes, "kB", 1.1);
}

/* The same party makes the same attack, in the campaign's first fight and without a mission. */
static void
test_campaign (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  g_autofree char *start =
      g_strconcat ("mission ", sm_pack_find_campaign (pack)->entry.id, "; walk Ada 2", NULL);
  SmGame *games[2];
  double stepping[2][SAMPLES * 3];

  for (guint g = 0; g < 2; g++)
    {
      games[g] = sm_game_create (sm_test_scratch (names[g]), sm_state_new (pack, 1), NULL);
      sm_test_play (
          games[g],
          "hero add Ada scout; hero add Bo engineer; hero add Cy doctor; hero add Di spy");
      sm_test_play (games[g],
                    g == 0 ? start
                           : "enemy add drone; enemy add drone; enemy add drone; enemy add drone");
    }
  for (guint i = 0; i < SAMPLES * 3; i++)
    for (guint g = 0; g < 2; g++)
      {
        gint64 begun = g_get_monotonic_time ();

        sm_test_play (games[g], i % 3 == 2 ? "round" : "attack Ada A");
        stepping[g][i] = 1000 * sm_bench_seconds_since (begun);
        sm_test_play (games[g], "undo");
      }
  sm_bench_judge ("A step in the campaign, against one without a mission",
                  sm_bench_median (stepping[0], SAMPLES * 3),
                  sm_bench_median (stepping[1], SAMPLES * 3), "ms", 1.2);
  sm_game_free (games[0]);
  sm_game_free (games[1]);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/benchmarks/store/length-of-game", test_length_of_game);
  g_test_add_func ("/benchmarks/store/campaign", test_campaign);
  return g_test_run ();
}
