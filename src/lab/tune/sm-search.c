#include "sm-search.h"

#include "sm-outcome.h"
#include "sm-random.h"

#include <math.h>

/* Errors closer than this are rounding apart. */
#define TIE 1e-18

/* Up to MOST_MIXES, every mix is tried. Beyond, BUDGET of them are, by climbing and kicking. */
enum
{
  MOST_MIXES = 1500000,
  BUDGET = 500000,
  SHORT_BUDGET = 2000,
  REPORT_EVERY = 1024,
  KICKS = 3
};

typedef struct
{
  const SmSearch *search;
  int *counts;
  int *best;
  double least;
  double best_distance;
  double n_tried, n_planned;
  double progress; /* never falls, though the plan may grow */
  gboolean is_over;
} Run;

/* Losing one of two cards is a greater change than losing one of ten. */
static double
find_distance (const Run *run, const int *counts)
{
  double distance = 0;

  for (guint i = 0; i < run->search->n_kinds; i++)
    if (counts[i] != run->search->original[i])
      distance += pow (counts[i] - run->search->original[i], 2) / (run->search->original[i] + 0.5);
  return distance;
}

/* Measures the counts, and keeps them if they are the best yet. */
static double
try_counts (Run *run, double bound)
{
  const SmSearch *search = run->search;
  double error = search->measure (run->counts, bound * (1 + 1e-9) + TIE, search->data);
  double margin = MIN (error, run->least) * 1e-9 + TIE;

  if (error < run->least - margin ||
      (error <= run->least + margin && find_distance (run, run->counts) < run->best_distance))
    {
      run->least = error;
      run->best_distance = find_distance (run, run->counts);
      memcpy (run->best, run->counts, search->n_kinds * sizeof (int));
    }
  if (fmod (++run->n_tried, REPORT_EVERY) == 0)
    {
      run->progress = CLAMP (run->n_tried / run->n_planned, run->progress, 0.99);
      search->progress (run->progress, search->data);
      run->is_over =
          g_cancellable_is_cancelled (search->cancellable) || run->n_tried > run->n_planned;
    }
  return error;
}

static gboolean
shift (Run *run, guint from, guint to, int amount)
{
  if (from == to || run->counts[from] < amount || run->counts[to] + amount > run->search->most[to])
    return FALSE;
  run->counts[from] -= amount;
  run->counts[to] += amount;
  return TRUE;
}

/* Moves pieces from kind to kind, many at first and then few, for as long as that helps. */
static void
climb (Run *run)
{
  guint n_kinds = run->search->n_kinds;
  double error = try_counts (run, INFINITY);

  for (int amount = MAX (run->search->total / 8, 1); amount > 0 && !run->is_over;)
    {
      double before = error;

      for (guint pair = 0; pair < n_kinds * n_kinds && !run->is_over; pair++)
        if (shift (run, pair / n_kinds, pair % n_kinds, amount))
          {
            double moved = try_counts (run, error);

            if (moved < error * (1 - 1e-9))
              error = moved;
            else
              shift (run, pair % n_kinds, pair / n_kinds, amount);
          }
      if (error == before)
        amount /= 2;
    }
}

static void
enumerate (Run *run, guint kind, int left)
{
  gboolean is_last = kind + 1 == run->search->n_kinds;

  for (int count = is_last ? left : 0;
       count <= MIN (left, run->search->most[kind]) && !run->is_over; count++)
    {
      run->counts[kind] = count;
      if (is_last)
        try_counts (run, run->least);
      else
        enumerate (run, kind + 1, left - count);
    }
}

static void
explore (Run *run)
{
  guint n_kinds = run->search->n_kinds;
  SmRandom random;

  sm_random_init (&random, 1);
  while (!run->is_over && run->least > TIE)
    {
      memcpy (run->counts, run->best, n_kinds * sizeof (int));
      for (int i = 0; i < KICKS; i++)
        {
          guint from = sm_random_below (&random, n_kinds);
          guint to = sm_random_below (&random, n_kinds);

          shift (run, from, to, (int) sm_random_below (&random, (guint) run->counts[from] + 1));
        }
      climb (run);
    }
}

/* The original mix, grown or shrunk to the total. */
static void
start (Run *run)
{
  const SmSearch *search = run->search;
  int sum = 0;

  for (guint i = 0; i < search->n_kinds; i++)
    sum += run->counts[i] = search->original[i];
  for (guint i = 0; sum != search->total; i = i + 1 < search->n_kinds ? i + 1 : 0)
    {
      int step = sum < search->total ? run->counts[i] < search->most[i] : -(run->counts[i] > 0);

      run->counts[i] += step;
      sum += step;
    }
  memcpy (run->best, run->counts, search->n_kinds * sizeof (int));
}

/* An upper bound: it ignores each kind's limit, unless that is 0. */
static double
count_mixes (const SmSearch *self)
{
  int n_free = 0;

  for (guint i = 0; i < self->n_kinds; i++)
    n_free += self->most[i] > 0;
  return sm_choose (self->total + n_free - 1, self->total);
}

gboolean
sm_search_run (const SmSearch *self, int *best)
{
  g_autofree int *counts = g_new0 (int, self->n_kinds);
  double n_mixes = count_mixes (self);
  gboolean is_complete = n_mixes <= MOST_MIXES;
  Run run = { self, counts, best, INFINITY, .n_planned = BUDGET };

  /* A good mix first lets the measure give up early on nearly all the others. */
  start (&run);
  climb (&run);
  if (!is_complete)
    {
      explore (&run);
      return run.least <= TIE;
    }

  run.n_planned = run.n_tried + n_mixes;
  enumerate (&run, 0, self->total);
  return !run.is_over;
}

void
sm_search_climb (const SmSearch *self, int *best)
{
  g_autofree int *counts = g_new0 (int, self->n_kinds);
  Run run = { self, counts, best, INFINITY, .n_planned = SHORT_BUDGET, .progress = 0.99 };

  start (&run);
  climb (&run);
  explore (&run);
}
