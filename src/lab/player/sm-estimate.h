/* What a state costs, in actions of one hero: the agenda, the wounds and the enemies' threats, less
 * what the party has in hand. Only differences between the states after one decision count. */
#pragma once

#include "sm-agenda.h"
#include "sm-layout.h"

enum
{
  SM_N_AGENDAS = 32,
  SM_N_WOUNDS = 32
};

/* Starts zeroed but for the prices' first three members, and lasts for one mission of one game. */
typedef struct
{
  SmPrices prices;
  struct
  {
    guint64 key;
    SmAgenda agenda;
  } agendas[SM_N_AGENDAS];

  /* These are set for each decision and hold for all its moves. If a deed changed them, it would be
   * charged for the distance to the next one. */
  double work;    /* that is left */
  double stamina; /* the health at which a hero is fairly safe */
  double price_of_health;
  double wounds[SM_N_WOUNDS]; /* what a hero with that health costs, or 0 until it is asked */
  guint n_standing;
  double siege; /* the rounds for which an enemy would go on attacking */
  const SmScene *scene;
  SmDistances
      pulls[SM_MAX_HEROES];    /* by seat: how far each section is from where the hero is of use */
  double urges[SM_MAX_HEROES]; /* and what each link of that costs */
} SmEstimator;

/* Begins a decision, and returns its agenda. */
SmAgenda sm_estimator_look (SmEstimator *self, const SmState *state);

/* @chapter is the state's key of that name. */
double sm_estimator_price (SmEstimator *self, const SmState *state, guint64 chapter);
