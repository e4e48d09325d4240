/* What a party has yet to do, in a form that can be priced quickly in any state. */
#pragma once

#include "sm-prices.h"

#define SM_IMPOSSIBLE 10000.0

enum
{
  SM_MAX_CHORES = 8,
  SM_MAX_ERRANDS = 4
};

/* A counter that has to reach a goal. */
typedef struct
{
  guint8 slot;
  gint8 direction;
  int goal;
  float price; /* of each unit */
} SmChore;

typedef struct
{
  double fixed; /* the price of all that is neither a chore nor a quarry */
  guint n_chores;
  SmChore chores[SM_MAX_CHORES];
  guint64 to_defeat, to_wound; /* a bit for each kind of enemy; a wound takes half its health */
  SmSections lairs;            /* to clear of enemies */
  double fight;                /* the price of that with those that a later scene brings in */

  /* What can be done about it now. */
  guint n_errands;
  const SmOption *errands[SM_MAX_ERRANDS];
  SmSections sites;      /* where every hero is of use */
  SmSections lone_sites; /* where one is enough */
  gboolean hunts, explores, turns_back;
} SmNeeds;

static inline guint64
sm_quarry_bit (const SmEnemyKind *kind)
{
  return (guint64) 1 << kind->entry.index % SM_N_PRICED_KINDS;
}

/* Whether @enemy is to be defeated. */
static inline gboolean
sm_needs_want (const SmNeeds *self, const SmEnemy *enemy)
{
  return (self->to_defeat & sm_quarry_bit (enemy->kind)) != 0 ||
         (enemy->actor.at != NULL && (self->lairs & sm_section_bit (enemy->actor.at)) != 0);
}

void sm_needs_add_chore (SmNeeds *self, SmChore chore);

/* With @is_now, also what can be done about them. */
void sm_needs_add (SmNeeds *self, const SmNeeds *more, gboolean is_now);

/* Of what is still lacking in @state. */
double sm_needs_price (const SmNeeds *self, SmPrices *prices, const SmState *state);
