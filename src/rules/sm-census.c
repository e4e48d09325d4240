#include "sm-census.h"

#include "sm-limits.h"
#include "sm-outcome.h"

#include <math.h>

enum
{
  MOST_WORK = 25 * 1000 * 1000 /* additions of a narrow row, which is about a second */
};

/* A state is these, and then the readings. */
enum
{
  TAKEN, /* random pieces */
  PLAIN, /* those of them without "again" */
  READINGS
};

typedef struct
{
  const SmCensus *census;
  int size; /* of what chance picks from */
  gboolean can_grow;
  SmStates *next, *totals;
  int *row;
  gint64 work;
} Count;

static gboolean
is_over_limit (const Count *self)
{
  return self->work > MOST_WORK || self->next->len > SM_MAX_STATES ||
         self->totals->len > SM_MAX_STATES;
}

/* Makes the scratch row @state with @n_random more of the sort, of which and of its certain ones
 * @n_kept count. */
static void
extend (Count *self, const int *state, const int *sort, int n_random, int n_kept)
{
  const SmCensus *census = self->census;

  self->work += 1 + census->n_readings / 4;
  self->row[TAKEN] = state[TAKEN] + n_random;
  self->row[PLAIN] = state[PLAIN] + (sort[SM_SORT_AGAIN] ? 0 : n_random);
  for (int i = 0; i < census->n_readings; i++)
    {
      int old = state[READINGS + i];
      int worth = sort[SM_SORT_WORTH + i];

      self->row[READINGS + i] = census->numbers[i] == SM_FOLD_SUM    ? old + n_kept * worth
                                : n_kept == 0                        ? old
                                : census->numbers[i] == SM_FOLD_HIGH ? MAX (old, worth)
                                                                     : MIN (old, worth);
    }
}

/* Counts the scratch row as a whole hand. With nothing kept, every reading is 0. */
static void
settle (Count *self, double chance)
{
  int *readings = self->row + READINGS;

  for (int i = 0; i < self->census->n_readings; i++)
    if (readings[i] == G_MININT || readings[i] == G_MAXINT)
      readings[i] = 0;
  if (chance > 0)
    sm_states_add (self->totals, readings, chance);
}

static SmStates *
advance (Count *self)
{
  SmStates *states = self->next;

  self->next = sm_states_new (states->width);
  return states;
}

/* Die by die, which is far quicker where all are kept and so their order does not matter. */
static void
count_by_dice (Count *self)
{
  const SmCensus *census = self->census;

  while (self->next->len > 0 && !is_over_limit (self))
    {
      g_autoptr (SmStates) states = advance (self);

      for (guint i = 0; i < states->len && !is_over_limit (self); i++)
        for (int s = 0; s < census->n_sorts; s++)
          {
            const int *sort = sm_census_sort (census, s);
            double chance = states->weights[i] * sort[SM_SORT_RANDOM] / self->size;

            extend (self, sm_states_row (states, i), sort, 1, 1);
            if (self->row[PLAIN] == census->needed || self->row[TAKEN] == census->limit)
              settle (self, chance);
            else
              sm_states_add (self->next, self->row, chance);
          }
    }
}

/* What turns the ways to get the scratch row's pieces into its chance. Drawing stops at the last
 * plain piece that is needed, so of all the orders only those count that end in a plain one. */
static double
find_share (const Count *self)
{
  const SmCensus *census = self->census;
  int taken = self->row[TAKEN];
  double orders = taken == 0                           ? census->limit == 0
                  : self->row[PLAIN] == census->needed ? (double) census->needed / taken
                                                       : taken == census->limit;

  return census->is_deck && orders > 0 ? orders / sm_choose (self->size, taken) : orders;
}

/* The ways to fill the scratch row up from the @rest of the pieces, none of which is kept. */
static double
count_fillings (const Count *self, int rest)
{
  int missing = self->census->needed - self->row[TAKEN];

  if (self->census->is_deck)
    return sm_choose (rest, missing) / sm_choose (self->size, self->census->needed);
  return sm_choose (self->census->needed, missing) * pow ((double) rest / self->size, missing);
}

/* Takes each number of pieces of one sort. @rest are of later sorts, and @n_certain of earlier. */
static void
take_sort (Count *self, const int *state, double ways, int position, int rest, int n_certain)
{
  const SmCensus *census = self->census;
  const int *sort = sm_census_sort (census, position);
  int copies = sort[SM_SORT_RANDOM];
  int room = MAX (census->keep - n_certain - state[TAKEN], 0);
  int most = MIN (census->limit - state[TAKEN],
                  sort[SM_SORT_AGAIN] ? SM_MAX_PIECES : census->needed - state[PLAIN]);

  for (int n = 0; n <= most && ways > 0; n++)
    {
      int n_kept = MIN (n + sort[SM_SORT_CERTAIN], room);

      extend (self, state, sort, n, n_kept);
      if (position + 1 == census->n_sorts)
        settle (self, ways * find_share (self));
      else if (n_kept == room && !self->can_grow)
        settle (self, ways * count_fillings (self, rest));
      else
        sm_states_add (self->next, self->row, ways);
      ways *= census->is_deck ? (copies - n) / (n + 1.0)
                              : (state[TAKEN] + n + 1.0) / (n + 1) * copies / self->size;
    }
}

/* Sort by sort, in the order in which pieces are kept. */
static void
count_by_sorts (Count *self)
{
  int rest = self->size;
  int n_certain = 0;

  for (int s = 0; s < self->census->n_sorts && !is_over_limit (self); s++)
    {
      g_autoptr (SmStates) states = advance (self);

      rest -= sm_census_sort (self->census, s)[SM_SORT_RANDOM];
      for (guint i = 0; i < states->len && !is_over_limit (self); i++)
        take_sort (self, sm_states_row (states, i), states->weights[i], s, rest, n_certain);
      n_certain += sm_census_sort (self->census, s)[SM_SORT_CERTAIN];
    }
}

SmStates *
sm_census_take (const SmCensus *self)
{
  static const int starts[] = {
    [SM_FOLD_SUM] = 0, [SM_FOLD_HIGH] = G_MININT, [SM_FOLD_LOW] = G_MAXINT
  };
  guint n_readings = (guint) self->n_readings;
  g_autofree int *row = g_new0 (int, READINGS + n_readings);
  Count count = { self, .next = sm_states_new (READINGS + n_readings), sm_states_new (n_readings),
                  row };

  for (int s = 0; s < self->n_sorts; s++)
    {
      count.size += sm_census_sort (self, s)[SM_SORT_RANDOM];
      count.can_grow |= sm_census_sort (self, s)[SM_SORT_AGAIN];
    }
  for (guint i = 0; i < n_readings; i++)
    row[READINGS + i] = starts[self->numbers[i]];
  sm_states_add (count.next, row, 1);

  if (self->n_sorts == 0)
    settle (&count, 1);
  else if (!self->is_deck && self->keep >= self->limit && self->limit > 0)
    count_by_dice (&count);
  else
    count_by_sorts (&count);
  if (is_over_limit (&count))
    g_clear_pointer (&count.totals, sm_states_free);
  sm_states_free (count.next);
  return count.totals;
}
