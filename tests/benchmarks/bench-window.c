/* The window, with four heroes, six enemies and 1,000 steps, beside a bare libadwaita window. */
#include "sm-bench.h"
#include "sm-child.h"

#include <glib/gstdio.h>

enum
{
  SHIPMATE,
  BARE,
  LAUNCHES = 15,
  ROUNDS = 4,
  KEYS = 50,
  PRESSES = ROUNDS * KEYS
};

static void
make_game (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);
  g_autoptr (SmGame) game = sm_game_create (sm_test_scratch ("game"), sm_state_new (pack, 1), NULL);

  sm_test_play (
      game,
      "hero add Ada scout; hero add Bo engineer; hero add Cy doctor; hero add Di spy;"
      "enemy add drone; enemy add drone; enemy add turret; enemy add siren; enemy add stalker; enemy add warden");
  while (sm_game_step (game) < 1000)
    sm_test_play (game, "check Ada vision 3");
}

static void
make_game_on_a_map (void)
{
  g_autofree char *xml = sm_test_grid_xml (4, 3, 6);
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_write ("grid.xml", xml));
  g_autoptr (SmGame) game = sm_game_create (sm_test_scratch ("game"), sm_state_new (pack, 1), NULL);

  sm_test_play (
      game, SM_TEST_PARTY
      "; hero add Cy scout; hero add Di engineer; mission m; hero set Ada actions 99; check Ada vision 3");
}

static SmChild
start (int which)
{
  return which == SHIPMATE ? sm_child_start ("probed-shipmate", "game")
                           : sm_child_start ("../benchmarks/bare-window", NULL);
}

/* A figure from a file in the process's folder under /proc. */
static double
read_figure (SmChild *child, const char *file, const char *label)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (child->process), file, NULL);
  g_autofree char *text = sm_test_read_text (path);

  sm_assert_contains (text, label);
  return g_ascii_strtod (strstr (text, label) + strlen (label), NULL);
}

static void
test_launch (void)
{
  double times[2][LAUNCHES];

  make_game ();
  for (int i = 0; i < LAUNCHES; i++)
    for (int which = SHIPMATE; which <= BARE; which++)
      {
        g_auto (SmChild) child = start (which);

        times[which][i] = (double) child.launch / 1000;
      }
  sm_bench_judge ("Launch to first frame", sm_bench_median (times[SHIPMATE], LAUNCHES),
                  sm_bench_median (times[BARE], LAUNCHES), "ms", 2.5);
}

/* In milliseconds. The pause lets the frame clock come to rest, as it does between a player's keys.
 */
static double
time_key (SmChild *child)
{
  gint64 key;

  g_usleep (50000);
  sm_xdotool_finish (sm_xdotool_start ("key --delay 0 period"));
  key = sm_child_await (child, "key");
  return (double) (sm_child_await (child, "frame") - key) / 1000;
}

static void
test_key (gconstpointer has_map)
{
  double times[2][PRESSES];
  double medians[2];

  for (int round = 0; round < ROUNDS; round++)
    {
      (void) g_remove (sm_test_scratch ("game"));
      (has_map != NULL ? make_game_on_a_map : make_game) ();
      for (int which = SHIPMATE; which <= BARE; which++)
        {
          g_auto (SmChild) child = start (which);

          for (int i = 0; i < KEYS; i++)
            times[which][round * KEYS + i] = time_key (&child);
        }
    }
  for (int which = SHIPMATE; which <= BARE; which++)
    medians[which] = sm_bench_median (times[which], PRESSES);
  g_test_message (
      "Key to painted verdict: median %.1f ms against %.1f (at most 8 more); 95th percentile %.1f against %.1f",
      medians[SHIPMATE], medians[BARE], times[SHIPMATE][PRESSES * 95 / 100],
      times[BARE][PRESSES * 95 / 100]);
  if (medians[SHIPMATE] > medians[BARE] + 8)
    g_test_fail_printf ("Missed: key to painted verdict");
}

/* In bursts, with a frame after each. Returns the resident memory. */
static double
press_many (SmChild *child, int count)
{
  for (int burst = 0; burst < count / KEYS; burst++)
    {
      sm_xdotool_finish (sm_xdotool_start ("key --delay 0 --repeat %d period", KEYS));
      for (int i = 0; i < KEYS; i++)
        g_assert_cmpint (sm_child_await (child, "key"), >, 0);
      sm_child_await (child, "frame");
    }
  return read_figure (child, "status", "VmRSS:");
}

static double
measure_bare_memory (void)
{
  g_auto (SmChild) child = start (BARE);

  return press_many (&child, 1000);
}

static void
test_memory (void)
{
  double bare = measure_bare_memory ();
  g_autoptr (SmGame) game = NULL;
  g_auto (SmChild) child = (make_game (), start (SHIPMATE));
  double early = press_many (&child, 1000);
  double late = press_many (&child, 10000);
  double busy;

  sm_bench_judge ("Resident memory", late, bare, "kB", 2.5);
  sm_bench_judge ("Resident memory after 10,000 more checks", late, early, "kB", 1.05);

  /* GTK's last timer, which hides the focus ring, runs a few seconds after a key. */
  g_usleep (6 * G_TIME_SPAN_SECOND);
  busy = read_figure (&child, "schedstat", "");
  g_usleep (5 * G_TIME_SPAN_SECOND);
  busy = (read_figure (&child, "schedstat", "") - busy) / 1e6;
  g_test_message ("Processor time in 5 idle seconds: %.2f ms (at most 1)", busy);
  if (busy > 1)
    g_test_fail_printf ("Missed: idleness");

  game = sm_test_open (sm_test_scratch ("game"));
  g_assert_cmpint (sm_game_step (game), ==, 12000);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/benchmarks/window/launch", test_launch);
  g_test_add_data_func ("/benchmarks/window/key", NULL, test_key);
  g_test_add_data_func ("/benchmarks/window/key-on-a-map", "map", test_key);
  g_test_add_func ("/benchmarks/window/memory", test_memory);
  return g_test_run ();
}
