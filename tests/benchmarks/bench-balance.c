/* The computer player's speed beside dicelab, and the campaign's balance. Every time is a whole
 * process's, the learning included. */

#include "sm-bench.h"

#define BALANCE(...)                                                                               \
  ((const char *const[]){ sm_test_cli_program (), "balance", "--mission=kittiwake",                \
                          "--variant=go-first", "--seed=1", "--format=json", __VA_ARGS__, NULL })

static double
time_a_step (const char *player, int games)
{
  gint64 start = g_get_monotonic_time ();
  g_auto (SmTestRun) run = sm_test_cli (
      NULL,
      "balance --mission kittiwake --variant go-first --seed 1 --threads 1 --format json --player %s --games %d",
      player, games);

  return 1e6 * sm_bench_seconds_since (start) / (games * sm_test_number (run.out, "0.steps"));
}

static void
test_steps (void)
{
  double sample = sm_bench_run (sm_bench_write_go_first (3),
                                (const char *const[]){ "dicelab", "-e", "-n", "1000000", NULL })
                      .seconds;

  sm_bench_judge ("A careless step, against a sample of dicelab -e",
                  time_a_step ("careless", 20000), sample, "µs", 2);
  sm_bench_judge ("A careful step, against a sample of dicelab -e", time_a_step ("careful", 4000),
                  sample, "µs", 10);
}

static void
test_threads_and_memory (void)
{
  SmCost one = { 0 };
  double seconds[2][3];

  /* By turns, so that a slow spell of the machine falls on both. */
  for (guint i = 0; i < G_N_ELEMENTS (seconds[0]); i++)
    {
      one = sm_bench_run (NULL, BALANCE ("--games=10000", "--threads=1"));
      seconds[0][i] = one.seconds;
      seconds[1][i] = sm_bench_run (NULL, BALANCE ("--games=10000", "--threads=2")).seconds;
    }
  sm_bench_judge ("Two threads against one",
                  sm_bench_median (seconds[1], G_N_ELEMENTS (seconds[1])),
                  sm_bench_median (seconds[0], G_N_ELEMENTS (seconds[0])), "s", 1 / 1.7);
  sm_bench_judge ("Peak memory, 10,000 games against 100", one.peak_kilobytes,
                  sm_bench_run (NULL, BALANCE ("--games=100", "--threads=1")).peak_kilobytes, "kB",
                  1.1);
}

static void
test_campaign (gconstpointer mission)
{
  g_auto (SmTestRun) all =
      sm_test_cli (NULL, "balance --mission %s --seed 1 --format json", (const char *) mission);

  for (int heroes = 1; heroes <= 4; heroes *= 2)
    {
      g_auto (SmTestRun) run = sm_test_cli (
          NULL, "balance --mission %s --variant go-first --heroes %d --seed 1 --format json",
          (const char *) mission, heroes);

      g_test_message ("%d at the table win %.0f of 1,000", heroes,
                      sm_test_number (run.out, "0.won"));
      g_assert_cmpfloat (sm_test_number (run.out, "0.won"), >=, heroes == 1 ? 300 : 500);
      g_assert_cmpfloat (sm_test_number (run.out, "0.won"), <=, 900);
      sm_assert_json (run.out, "0.unfinished=0");
    }
  for (int variant = 0; variant < 9; variant++)
    {
      g_autofree char *won = g_strdup_printf ("%d.won", variant);
      g_autofree char *finished = g_strdup_printf ("%d.unfinished=0", variant);

      g_assert_cmpfloat (sm_test_number (all.out, won), >, 0);
      sm_assert_json (all.out, finished);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/bench/balance/steps", test_steps);
  g_test_add_func ("/bench/balance/threads-and-memory", test_threads_and_memory);
  g_test_add_data_func ("/bench/balance/kittiwake", "kittiwake", test_campaign);
  g_test_add_data_func ("/bench/balance/breakers-yard", "breakers-yard", test_campaign);
  g_test_add_data_func ("/bench/balance/last-lullaby", "last-lullaby", test_campaign);
  return g_test_run ();
}
