/* Simulation and exact odds beside dicelab. */
#include "sm-bench.h"

enum
{
  RUNS = 9
};

#define CLI(...)                                                                                   \
  (const char *const[]) { sm_test_cli_program (), __VA_ARGS__, NULL }

static double
median_seconds (const char *input, const char *const *argv)
{
  double seconds[RUNS];

  for (guint i = 0; i < RUNS; i++)
    seconds[i] = sm_bench_run (input, argv).seconds;
  return sm_bench_median (seconds, RUNS);
}

/* Less the start-up, which is the median time of a run that only prints the version. */
static double
working_seconds (const char *const *argv)
{
  return median_seconds (NULL, argv) - median_seconds (NULL, CLI ("--version"));
}

static double
time_one_cell (void)
{
  static double seconds;

  if (seconds == 0)
    seconds = median_seconds (sm_bench_write_go_first (6),
                              (const char *const[]){ "dicelab", "-c", NULL });
  return seconds;
}

#define SIMULATE(trials)                                                                           \
  CLI ("simulate", "--variant=go-first", "--score=3", "--target=3", "--trials", trials)

static void
test_simulate (void)
{
  double theirs = median_seconds (sm_bench_write_go_first (3),
                                  (const char *const[]){ "dicelab", "-e", "-n", "1000000", NULL });

  sm_bench_judge ("1,000,000 checks, against dicelab -e",
                  median_seconds (NULL, SIMULATE ("1000000")), theirs, "s", 0.1);
  sm_bench_judge ("Peak memory, 20,000,000 checks against 1,000",
                  sm_bench_run (NULL, SIMULATE ("20000000")).peak_kilobytes,
                  sm_bench_run (NULL, SIMULATE ("1000")).peak_kilobytes, "kB", 1.1);
}

static void
test_tables (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint v = 0; v < pack->variants.len; v++)
    {
      const char *id = ((const SmEntry *) pack->variants.at[v])->id;
      g_autofree char *what = g_strdup_printf ("20 x 20 odds for %s, against dicelab -c", id);
      double ours =
          working_seconds (CLI ("odds", "--variant", id, "--score=1-20", "--target=1-20",
                                "--profession=scout", "--attribute=vision", "--format=csv"));

      sm_bench_judge (what, ours, time_one_cell (), "s", 0.1);
    }
}

static void
test_mechanics (void)
{
  const char *path = sm_test_source ("tests/reference/mechanics.xml");
  g_autoptr (SmPack) pack = sm_test_pack (path);

  for (guint v = 0; v < pack->variants.len; v++)
    {
      const SmEntry *variant = pack->variants.at[v];
      g_autofree char *what =
          g_strdup_printf ("10 x 10 odds for %s, against dicelab -c", variant->id);

      if (g_str_equal (variant->shape->element, "custom"))
        sm_bench_judge (what,
                        working_seconds (CLI ("odds", "--pack", path, "--variant", variant->id,
                                              "--score=1-10", "--target=1-10", "--format=csv")),
                        time_one_cell (), "s", 0.2);
    }
  sm_bench_judge ("10,000,000 checks of Go First, restated against built in",
                  median_seconds (NULL, CLI ("simulate", "--pack", path, "--variant=own-go-first",
                                             "--score=3", "--target=3", "--trials=10000000")),
                  median_seconds (NULL, SIMULATE ("10000000")), "s", 3);
}

/* Each card is written out by itself, which is the most work that a deck can be. */
static void
test_largest_deck (void)
{
  g_autoptr (GString) deck = g_string_new ("<deck id='ticks'>");
  g_autofree char *xml = NULL;

  for (int i = 0; i < SM_MAX_CARDS; i++)
    g_string_append_printf (deck, "<tick-card ticks='%d' critical='%d'/>", i % 3, i % 50 == 1);
  xml = sm_test_mod_xml (g_string_append (deck, "</deck>")->str);
  sm_test_write ("big.xml", xml);
  sm_bench_judge ("99 against 99 on 1,000 cards, against dicelab -c",
                  working_seconds (CLI ("odds", "--pack=big.xml", "--variant=ticks", "--score=99",
                                        "--target=99")),
                  time_one_cell (), "s", 0.1);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/benchmarks/odds/simulate", test_simulate);
  g_test_add_func ("/benchmarks/odds/tables", test_tables);
  g_test_add_func ("/benchmarks/odds/mechanics", test_mechanics);
  g_test_add_func ("/benchmarks/odds/largest-deck", test_largest_deck);
  return g_test_run ();
}
