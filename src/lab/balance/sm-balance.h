/* A run of the computer player: rows of games, which one thread plays while any other looks on. */
#pragma once

#include "sm-fitted-curve.h"
#include "sm-trial.h"
#include "sm-variable.h"

enum
{
  SM_USUAL_GAMES = 1000,
  SM_MAX_GAMES = 10000000, /* in all the rows together */
  SM_MAX_VALUES = 100,     /* of a variable */
  SM_MAX_PICKED = 64,      /* variants */
  SM_USUAL_PARTY = 4,
  SM_USUAL_AIM = 70 /* percent */
};

typedef enum
{
  SM_ROW_MAIN,    /* of a variant, and of a value if a number is varied */
  SM_ROW_PARTY,   /* another size of party */
  SM_ROW_CARELESS /* the other player */
} SmRowKind;

typedef struct
{
  SmRowKind kind;
  SmSetup setup; /* holds a reference to its pack */
  int value;     /* or SM_UNSET */
  SmTotals totals;
  double fitted; /* the share won by the curve through its variant's values, or else its own */

  /* Of a row that levelling has played, which owns them. Else NULL. */
  const SmVariant *designed; /* before that */
  const char *changes;
  const char *snag; /* why it is not as hard as the others, if it is not */
} SmBalanceRow;

typedef struct
{
  SmSetup setup;  /* with no variant, each of those picked is played */
  guint n_picked; /* 0 stands for all */
  const SmVariant *picked[SM_MAX_PICKED];
  guint n_games, n_threads;

  /* Adds the rows that are not the main ones, under this variant. May be NULL. */
  const SmVariant *surveyed;

  /* With an entry, a row for each value. With an @aim too, only for those that a search needs,
   * which starts from the present one and may go anywhere from @low to @high. */
  SmVariable variable;
  int low, high;
  double aim; /* a share of games won, or 0 */
} SmBalancePlan;

gboolean sm_balance_plan_has_variant (const SmBalancePlan *self, const SmVariant *variant);

/* Whether both ask the same, of what the window lets one pick. */
gboolean sm_balance_plan_is_like (const SmBalancePlan *self, const SmBalancePlan *other);

typedef struct SmBalance SmBalance;

/* Refuses a plan that cannot be played. */
SmBalance *sm_balance_new (const SmBalancePlan *plan, GError **error);
void sm_balance_free (SmBalance *self);

/* Calls @progress, if given, as games come in, and with 1 at the end. */
void
sm_balance_run (SmBalance *self, GCancellable *cancellable, void (*progress) (double fraction));

/* Any thread may ask these two. The rows, SmBalanceRow, are copies of those that have a game so
 * far. */
double sm_balance_get_progress (SmBalance *self);
GPtrArray *sm_balance_list_rows (SmBalance *self);

static inline double
sm_balance_row_won (const SmBalanceRow *self)
{
  return sm_totals_ratio (&self->totals, SM_COUNT_WON, SM_COUNT_GAMES);
}

static inline SmTrialPoint
sm_balance_row_to_point (const SmBalanceRow *self)
{
  return (SmTrialPoint){ self->value, (double) self->totals.counts[SM_COUNT_WON],
                         (double) self->totals.counts[SM_COUNT_GAMES] };
}

/* Whether the main rows of @variant differ by more than their luck. */
gboolean sm_balance_rows_differ (const GPtrArray *rows, const SmVariant *variant);

/* The main row whose fitted share of wins is nearest to @aim, or NULL. Among equals, the one
 * nearest to the value @present. */
const SmBalanceRow *sm_balance_rows_find_nearest (const GPtrArray *rows, double aim, int present);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmBalance, sm_balance_free)
