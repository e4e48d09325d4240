/* What a condition or an enemy's hit can be expected to take from a hero, read from its effects. */
#pragma once

#include "sm-content.h"

typedef struct
{
  double actions, health;
  double party_health; /* of each hero, whoever bears the condition */
} SmToll;

/* Fills in @tolls, by stage from 0, for the rounds until it wears off. */
void sm_condition_find_tolls (const SmCondition *self, SmToll *tolls);

/* Besides its damage. */
SmToll sm_enemy_kind_find_toll (const SmEnemyKind *self);
