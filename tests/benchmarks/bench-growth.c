/* Time and memory for ten times the input. Growth in step gives at most 10; its square, 100. */
#include "sm-bench.h"

enum
{
  SAMPLES = 5
};

/* A unit is about as long as the shipped pack. Its entries refer to each other, as real ones do. */
static SmCost
check_pack (int units)
{
  g_autoptr (GString) entries = g_string_new (NULL);
  g_autofree char *xml = NULL;

  for (int i = 0; i < 85 * units; i++)
    g_string_append_printf (
        entries,
        "<skill id='s%d' attribute='vision'/>\n"
        "<item id='i%d' attribute='vision' against='reflex' damage='1' skills='s%d'/>\n"
        "<enemy id='e%d' defences='2 3 1' health='5' attack='2' against='reflex' damage='1'/>\n"
        "<mission id='m%d'><scene id='a' text='Go.'><spawn enemy='e%d'/></scene></mission>\n",
        i, i, i, i, i, i);
  xml = sm_test_mod_xml (entries->str);
  return sm_bench_run (NULL, (const char *const[]){ sm_test_cli_program (), "check",
                                                    sm_test_write ("mod.xml", xml), NULL });
}

/* A unit is an evening of 300 commands. */
static SmCost
play_script (int units)
{
  g_autoptr (GString) script = g_string_new ("hero add Ada scout\nvariant ticks\n");
  g_autofree char *game = g_uuid_string_random ();

  for (int i = 0; i < 50 * units; i++)
    g_string_append (script, "check Ada vision 3\nodds Ada vision 2\nundo\nredo\nround\nlog\n");
  return sm_bench_run (sm_test_write ("script", script->str),
                       (const char *const[]){ sm_test_cli_program (), "play", game, NULL });
}

/* A unit is a hundred new enemies. */
static SmCost
import_sheet (int units)
{
  g_autoptr (GString) sheet =
      g_string_new ("name,fortitude,reflex,will,health,attack,against,damage\n");
  g_autofree char *output = g_uuid_string_random (); /* an old file would be read first */

  for (int i = 0; i < 100 * units; i++)
    g_string_append_printf (sheet, "Rat %d,1,2,3,4,2,Reflex,1\n", i);
  return sm_bench_run (NULL, (const char *const[]){ sm_test_cli_program (), "import",
                                                    sm_test_write ("sheet.csv", sheet->str),
                                                    "--table", "enemies", "--output",
                                                    sm_test_scratch (output), NULL });
}

static void
judge (const char *what, SmCost (*run) (int units), int units)
{
  g_autofree char *time = g_strdup_printf ("Time, %d %s against %d", 10 * units, what, units);
  g_autofree char *memory = g_strdup_printf ("Memory, %d %s against %d", 10 * units, what, units);
  double seconds[2][SAMPLES];
  SmCost costs[2];

  /* By turns, so that a busy moment slows both alike. */
  for (guint i = 0; i < SAMPLES; i++)
    for (guint size = 0; size < 2; size++)
      {
        costs[size] = run (size == 0 ? 10 * units : units);
        seconds[size][i] = costs[size].seconds;
      }
  sm_bench_judge (time, sm_bench_median (seconds[0], SAMPLES),
                  sm_bench_median (seconds[1], SAMPLES), "s", 15);
  sm_bench_judge (memory, costs[0].peak_kilobytes, costs[1].peak_kilobytes, "kB", 10);
}

/* Starting the program hides the growth of a small pack, so a large one is measured too. */
static void
test_pack (void)
{
  judge ("packs' worth", check_pack, 1);
  judge ("packs' worth", check_pack, 10);
}

static void
test_script (void)
{
  judge ("evenings", play_script, 1);
}

static void
test_import (void)
{
  judge ("hundred rows", import_sheet, 20);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/benchmarks/growth/pack", test_pack);
  g_test_add_func ("/benchmarks/growth/script", test_script);
  g_test_add_func ("/benchmarks/growth/import", test_import);
  return g_test_run ();
}
