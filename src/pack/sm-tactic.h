/* One of the things that an enemy may do on its turn. */
#pragma once

#include "sm-content.h"

typedef enum
{
  SM_TOWARD_HEROES,
  SM_TOWARD_AWAY,
  SM_TOWARD_GOAL
} SmToward;

typedef struct
{
  SmEntry entry;
  const SmFormula *weight;
  const SmFormula *guard;
  int toward; /* SmToward */

  /* Each is SM_UNSET, or NULL, unless it replaces the enemy's own. */
  int speed, range, attack, damage;
  const SmDefence *against;

  SmList effects;
  SmList ons;
} SmTactic;

extern const SmShape sm_tactic_shape;

/* The sum of the weights, or 0 unless all are plain numbers. */
int sm_tactics_sum_weights (const SmList *tactics);

/* Its share of that sum. */
int sm_tactic_plain_weight (const SmTactic *self);
