/* What came of a number of games. It holds only counts, so the order of adding makes no difference.
 */
#pragma once

#include "sm-state.h"

/* Those before SM_COUNT_STEPS count games. */
typedef enum
{
  SM_COUNT_GAMES,
  SM_COUNT_WON,
  SM_COUNT_LOST,
  SM_COUNT_UNFINISHED,
  SM_COUNT_CLOSE, /* of the wins */
  SM_COUNT_STEPS,
  SM_COUNT_ROUNDS,
  SM_COUNT_CHECK_STEPS, /* the steps that begin with a check */
  SM_COUNT_CHECKS,
  SM_COUNT_PIECES,
  SM_COUNT_DECISIONS,
  SM_COUNT_FOREGONE,
  SM_COUNT_ATTACKS,
  SM_COUNT_HITS,
  SM_COUNT_DEFENCES,
  SM_COUNT_DODGES,
  SM_COUNT_TASKS, /* the checks that are neither */
  SM_COUNT_SUCCESSES,
  SM_COUNT_CRITICALS, /* successes, of any check that a hero made */
  SM_N_COUNTS
} SmCount;

/* In how many games something is true of an entry of the pack. */
typedef enum
{
  SM_MARK_ARRIVED, /* at a scene */
  SM_MARK_WENT,    /* from one scene to the other */
  SM_MARK_LOST,    /* in a scene, or on leaving it for an ending */
  SM_MARK_STUCK,   /* in a scene */
  SM_MARK_SEATED,  /* a profession */
  SM_MARK_WON,     /* with that profession */
  SM_MARK_OFFERED, /* an option, an item or an ability */
  SM_MARK_TAKEN,
} SmMarkKind;

typedef struct
{
  gconstpointer entry, other;
  SmMarkKind kind;
} SmMark;

typedef struct
{
  guint64 counts[SM_N_COUNTS];
  GHashTable *marks; /* NULL while there are none */
} SmTotals;

void sm_totals_clear (SmTotals *self);
void sm_totals_add (SmTotals *self, const SmTotals *other);

/* For the totals of one game, in which a mark counts once. */
void sm_totals_mark (SmTotals *self, const SmMark *mark);

guint sm_totals_count (const SmTotals *self, SmMarkKind kind, gconstpointer entry);
guint sm_totals_count_way (const SmTotals *self, const SmScene *from, const SmScene *to);

/* One count for each of another, or NAN if there is none of that. */
double sm_totals_ratio (const SmTotals *self, SmCount count, SmCount per);

/* Wilson's 95% interval for the share of games that are won. */
void sm_totals_find_interval (const SmTotals *self, double *low, double *high);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmTotals, sm_totals_clear)
