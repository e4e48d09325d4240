#include "sm-totals.h"

#include <math.h>

#define Z_95 1.959964

typedef struct
{
  SmMark mark;
  guint games;
} Count;

static guint
hash_mark (gconstpointer data)
{
  const SmMark *mark = data;

  return (g_direct_hash (mark->entry) * 31 + g_direct_hash (mark->other)) * 31 + mark->kind;
}

static gboolean
equal_marks (gconstpointer first, gconstpointer second)
{
  const SmMark *a = first;
  const SmMark *b = second;

  return a->entry == b->entry && a->other == b->other && a->kind == b->kind;
}

void
sm_totals_clear (SmTotals *self)
{
  g_clear_pointer (&self->marks, g_hash_table_unref);
  *self = (SmTotals){ .marks = NULL };
}

static Count *
find (const SmTotals *self, const SmMark *mark)
{
  return self->marks != NULL ? g_hash_table_lookup (self->marks, mark) : NULL;
}

static Count *
find_or_add (SmTotals *self, const SmMark *mark)
{
  Count *count = find (self, mark);

  if (self->marks == NULL)
    self->marks = g_hash_table_new_full (hash_mark, equal_marks, g_free, NULL);
  if (count == NULL)
    g_hash_table_add (self->marks, count = g_memdup2 (&(Count){ *mark, 0 }, sizeof (Count)));
  return count;
}

void
sm_totals_mark (SmTotals *self, const SmMark *mark)
{
  find_or_add (self, mark)->games = 1;
}

static void
add_count (gpointer count, gpointer same, gpointer self)
{
  find_or_add (self, count)->games += ((Count *) count)->games;
}

void
sm_totals_add (SmTotals *self, const SmTotals *other)
{
  for (guint i = 0; i < SM_N_COUNTS; i++)
    self->counts[i] += other->counts[i];
  if (other->marks != NULL)
    g_hash_table_foreach (other->marks, add_count, self);
}

static guint
count_games (const SmTotals *self, SmMark mark)
{
  const Count *count = find (self, &mark);

  return count != NULL ? count->games : 0;
}

guint
sm_totals_count (const SmTotals *self, SmMarkKind kind, gconstpointer entry)
{
  return count_games (self, (SmMark){ entry, NULL, kind });
}

guint
sm_totals_count_way (const SmTotals *self, const SmScene *from, const SmScene *to)
{
  return count_games (self, (SmMark){ from, to, SM_MARK_WENT });
}

double
sm_totals_ratio (const SmTotals *self, SmCount count, SmCount per)
{
  return self->counts[per] > 0 ? (double) self->counts[count] / (double) self->counts[per] : NAN;
}

void
sm_totals_find_interval (const SmTotals *self, double *low, double *high)
{
  double games = (double) self->counts[SM_COUNT_GAMES];
  double won = (double) self->counts[SM_COUNT_WON];
  double middle = (won + Z_95 * Z_95 / 2) / (games + Z_95 * Z_95);
  double reach =
      Z_95 * sqrt (won * (games - won) / games + Z_95 * Z_95 / 4) / (games + Z_95 * Z_95);

  *low = won > 0 ? middle - reach : 0;
  *high = won < games ? middle + reach : 1;
}
