/* The computer player's speed beside dicelab, and the campaign's balance. Every time is a whole
 * process's, the rehearsal included. */

#include "sm-bench.h"

/* The campaign of version 0.2.0, which stays as it is. */
#define RUN(command, ...)                                                                          \
  ((const char *const[]){ sm_test_cli_program (), command, "--pack", SM_TEST_OLD_PACK,             \
                          "--mission=kittiwake", "--seed=1", "--format=json", __VA_ARGS__, NULL })
#define GO_FIRST(...) RUN ("balance", "--variant=go-first", __VA_ARGS__)

/* Of ten million samples. */
static double
time_dicelab (void)
{
  return 10 * sm_bench_run (sm_bench_write_go_first (3),
                            (const char *const[]){ "dicelab", "-e", "-n", "1000000", NULL })
                  .seconds;
}

static void
test_speed (void)
{
  gint64 start = g_get_monotonic_time ();
  g_auto (SmTestRun) run = sm_test_cli (
      NULL,
      "balance --mission kittiwake --variant go-first --seed 1 --threads 1 --format json --player careless --games 20000");
  double step =
      1e6 * sm_bench_seconds_since (start) / (20000 * sm_test_number (run.out, "0.steps"));
  double dicelab = time_dicelab ();

  sm_bench_judge ("A careless step, against a sample of dicelab -e", step, dicelab / 10, "µs", 2);
  sm_bench_judge ("The usual run of nine variants, against ten million samples",
                  sm_bench_run (NULL, RUN ("balance", "--threads=1")).seconds, dicelab, "s", 1);
}

static void
test_level (void)
{
  double seconds =
      sm_bench_run (NULL, RUN ("level", "--threads=1", "--like=go-first", "--output=level.xml"))
          .seconds;

  sm_bench_judge ("Levelling eight variants, against ten million samples", seconds, time_dicelab (),
                  "s", 8);
}

static gpointer
run_half (gpointer argv)
{
  sm_bench_run (NULL, argv);
  return NULL;
}

/* Two cores of a shared machine are not twice one, so two processes say what is to be had. */
static double
time_two_processes (const char *const *argv)
{
  gint64 start = g_get_monotonic_time ();
  GThread *other = g_thread_new (NULL, run_half, (gpointer) argv);

  run_half ((gpointer) argv);
  g_thread_join (other);
  return sm_bench_seconds_since (start);
}

static void
test_threads_and_memory (void)
{
  double seconds[2][3];

  /* By turns, so that a slow spell of the machine falls on both. */
  for (guint i = 0; i < G_N_ELEMENTS (seconds[0]); i++)
    {
      seconds[0][i] = sm_bench_run (NULL, GO_FIRST ("--games=3000", "--threads=2")).seconds;
      seconds[1][i] = time_two_processes (GO_FIRST ("--games=3000", "--threads=1")) / 2;
    }
  sm_bench_judge ("Two threads, against half of two processes",
                  sm_bench_median (seconds[0], G_N_ELEMENTS (seconds[0])),
                  sm_bench_median (seconds[1], G_N_ELEMENTS (seconds[1])), "s", 1 / 0.9);
  sm_bench_judge ("Peak memory, 10,000 games against 100",
                  sm_bench_run (NULL, GO_FIRST ("--games=10000", "--threads=2")).peak_kilobytes,
                  sm_bench_run (NULL, GO_FIRST ("--games=100", "--threads=2")).peak_kilobytes, "kB",
                  1.1);
}

static void
test_campaign (gconstpointer mission)
{
  g_auto (SmTestRun) all = sm_test_cli (
      NULL, "balance --pack ideas --mission %s --seed 1 --format json", (const char *) mission);
  double usual = sm_test_number (all.out, "0.won");

  for (int heroes = 1; heroes <= 4; heroes *= 2)
    {
      g_auto (SmTestRun) run = sm_test_cli (
          NULL, "balance --mission %s --variant go-first --heroes %d --seed 1 --format json",
          (const char *) mission, heroes);

      g_test_message ("%d at the table win %.0f of 1,000", heroes,
                      sm_test_number (run.out, "0.won"));
      g_assert_cmpfloat (sm_test_number (run.out, "0.won"), >=, heroes == 4 ? 600 : 550);
      g_assert_cmpfloat (sm_test_number (run.out, "0.won"), <=, 850);
      sm_assert_json (run.out, "0.unfinished=0");
    }
  sm_assert_json (all.out, "0.variant=go-first 17=absent");
  for (int variant = 0; variant < 17; variant++)
    {
      g_autofree char *won = g_strdup_printf ("%d.won", variant);
      g_autofree char *finished = g_strdup_printf ("%d.unfinished=0", variant);

      g_test_message ("Variant %d wins %.0f", variant, sm_test_number (all.out, won));
      g_assert_cmpfloat_with_epsilon (sm_test_number (all.out, won), usual, 150);
      sm_assert_json (all.out, finished);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/bench/balance/speed", test_speed);
  g_test_add_func ("/bench/balance/level", test_level);
  g_test_add_func ("/bench/balance/threads-and-memory", test_threads_and_memory);
  g_test_add_data_func ("/bench/balance/kittiwake", "kittiwake", test_campaign);
  g_test_add_data_func ("/bench/balance/breakers-yard", "breakers-yard", test_campaign);
  g_test_add_data_func ("/bench/balance/last-lullaby", "last-lullaby", test_campaign);
  return g_test_run ();
}
