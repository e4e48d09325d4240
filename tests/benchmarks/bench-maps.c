/* What a map adds to the computer player's step, and to an enemy turn. */
#include "sm-bench.h"
#include "sm-verb.h"

enum
{
  GAMES = 10000,
  RUNS = 5,
  SAMPLES = 101
};

static const char *
write_grid (const char *name, int columns, int rows, int n_enemies)
{
  g_autofree char *xml = sm_test_grid_xml (columns, rows, n_enemies);

  return sm_test_write (name, xml);
}

static double
time_a_step (const char *pack)
{
  gint64 start = g_get_monotonic_time ();
  g_auto (SmTestRun) run = sm_test_cli (
      NULL,
      "balance --pack '%s' --mission m --variant go-first --seed 1 --threads 1 --format json --player careless --games %d",
      pack, GAMES);

  return 1e6 * sm_bench_seconds_since (start) / (GAMES * sm_test_number (run.out, "0.steps"));
}

static void
test_careless_step (void)
{
  const char *packs[] = { write_grid ("map.xml", 4, 3, 5), write_grid ("none.xml", 0, 0, 5) };
  double times[2][RUNS];

  for (guint i = 0; i < 2 * RUNS; i++)
    times[i % 2][i / 2] = time_a_step (packs[i % 2]);
  sm_bench_judge ("A careless step on 12 sections, against one without a map",
                  sm_bench_median (times[0], RUNS), sm_bench_median (times[1], RUNS), "µs", 2);
}

static void
test_enemy_turn (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (write_grid ("map.xml", 10, 6, 26));
  g_autoptr (SmGame) game = sm_game_create (sm_test_scratch ("game"), sm_state_new (pack, 1), NULL);
  const SmCommand round = { .words = (const char *const[]){ "round", NULL } };
  g_auto (SmMove) move = { NULL };
  double turns[SAMPLES];
  double savings[SAMPLES];

  sm_test_play (
      game, SM_TEST_PARTY
      "; hero add Cy scout; hero add Di engineer; mission m; hero place Bo 25; hero place Cy 48");
  g_assert_true (sm_command_parse (&round, sm_game_state (game), &move, NULL));
  for (guint i = 0; i < SAMPLES; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (SmEvent) event = NULL;
      g_autoptr (SmState) next = sm_command_apply (&round, &move, sm_game_state (game),
                                                   sm_game_event (game), &event, NULL);

      turns[i] = 1000 * sm_bench_seconds_since (start);
      g_assert_cmpuint (next->enemies->len, ==, 26);
      start = g_get_monotonic_time ();
      sm_test_play (game, "round");
      savings[i] = 1000 * sm_bench_seconds_since (start) - turns[i];
      sm_test_play (game, "undo");
    }
  sm_bench_judge ("An enemy turn of 26 on 60 sections, worded, against saving its step",
                  sm_bench_median (turns, SAMPLES), sm_bench_median (savings, SAMPLES), "ms", 1);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/benchmarks/maps/careless-step", test_careless_step);
  g_test_add_func ("/benchmarks/maps/enemy-turn", test_enemy_turn);
  return g_test_run ();
}
