/* A move that nobody listens to, beside one check of the simulator. */
#include "sm-bench.h"
#include "sm-verb.h"

enum
{
  TRIALS = 200000,
  SAMPLES = 9
};

/* Text, a hash and a copy of the state all need memory, so counting allocations shows them. */
static guint64 allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__libc_malloc (size_t size);
void *__libc_calloc (size_t nmemb, size_t size);
/* NOLINTEND(bugprone-reserved-identifier) */

#ifndef __SANITIZE_ADDRESS__
__attribute__ ((visibility ("default"))) void *
malloc (size_t size)
{
  allocations++;
  return __libc_malloc (size);
}

__attribute__ ((visibility ("default"))) void *
calloc (size_t nmemb, size_t size)
{
  allocations++;
  return __libc_calloc (nmemb, size);
}
#endif

static double
time_simulation (const SmState *state, const SmMove *move)
{
  SmAction action = sm_move_plan (move, state);
  SmCheck check = sm_action_to_check (&action, state);
  SmRandom random = state->random;
  guint64 counts[SM_N_OUTCOMES] = { 0 };
  gint64 start = g_get_monotonic_time ();

  sm_simulate (state->variant, &check, &random, NULL, TRIALS, counts);
  return sm_bench_seconds_since (start) * 1e9 / TRIALS;
}

static double
time_move (SmState *state, const SmMove *move)
{
  SmActor *enemy = state->enemies->pdata[0];
  guint64 before = allocations;
  gint64 start = g_get_monotonic_time ();

  for (guint i = 0; i < TRIALS; i++)
    {
      enemy->health = enemy->max_health;
      g_assert_true (sm_move_apply (move, state, NULL, NULL));
    }
  g_assert_cmpuint (allocations, ==, before);
  return sm_bench_seconds_since (start) * 1e9 / TRIALS;
}

static void
judge (const char *what, const char *line)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY
                    "; hero add Cy scout; hero add Di engineer; enemy add drone; enemy add drone");
  guint64 before = allocations;
  g_autoptr (SmState) state = sm_state_copy (sm_game_state (game));
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_auto (SmMove) move = { NULL };
  double moves[SAMPLES];
  double checks[SAMPLES];

  g_assert_cmpuint (allocations, >, before);
  g_assert_true (
      sm_command_parse (&(SmCommand){ .words = (const char *const *) words }, state, &move, NULL));
  for (guint i = 0; i < SAMPLES; i++)
    {
      moves[i] = time_move (state, &move);
      checks[i] = time_simulation (state, &move);
    }
  sm_bench_judge (what, sm_bench_median (moves, SAMPLES), sm_bench_median (checks, SAMPLES), "ns",
                  20);
}

static void
test_unheard (void)
{
  judge ("An unheard attack, against one simulated check", "attack Ada A");
  judge ("An unheard check, against one simulated check", "check Ada vision 3");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/benchmarks/moves/unheard", test_unheard);
  return g_test_run ();
}
