#include "sm-bench.h"

double
sm_bench_seconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
}

/* The peak comes from GNU time. Asked directly, the kernel would count this program's own memory,
 * which a child holds until it has started. */
SmCost
sm_bench_run (const char *input, const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher = sm_test_launcher (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocess) child = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *peak = NULL;
  g_auto (GStrv) words = NULL;
  gint64 start = g_get_monotonic_time ();
  double seconds;

  g_strv_builder_add_many (builder, "time", "--format=%M", "--output=peak", NULL);
  g_strv_builder_addv (builder, (const char **) argv);
  words = g_strv_builder_end (builder);
  if (input != NULL)
    g_subprocess_launcher_set_stdin_file_path (launcher, input);
  child = g_subprocess_launcher_spawnv (launcher, (const char *const *) words, &error);
  g_assert_no_error (error);
  g_subprocess_wait_check (child, NULL, &error);
  g_assert_no_error (error);
  seconds = sm_bench_seconds_since (start);
  peak = sm_test_read_text (sm_test_scratch ("peak"));
  return (SmCost){ seconds, g_ascii_strtod (peak, NULL) };
}

static int
rising (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
sm_bench_median (double *samples, guint count)
{
  qsort (samples, count, sizeof *samples, rising);
  return samples[count / 2];
}

void
sm_bench_judge (const char *what, double a, double b, const char *unit, double most)
{
  g_test_message ("%s: %.5g / %.5g %s = %.4f (at most %g)", what, a, b, unit, a / b, most);
  if (a / b > most)
    g_test_fail_printf ("Missed: %s", what);
}

const char *
sm_bench_write_go_first (int dice)
{
  g_autofree char *text =
      g_strdup_printf ("let o = sum high 1 %d#(sum last 1 first d6 (2,3,5,8,10,11)) in "
                       "count > o high 2 %d#(sum last 1 first d6 (1,4,6,7,9,12))\n",
                       dice, dice);

  return sm_test_write ("go-first.dl", text);
}
