/* What one step came to for one hero or enemy. */
#pragma once

#include "sm-actor.h"

typedef struct
{
  char *name;
  int from, to, last; /* stages, where 0 is not borne */
  gboolean is_boon;
} SmStageChange;

typedef struct
{
  char *name; /* as sm_actor_title() gives it */
  gboolean is_enemy;
  int lost, regained;
  int health;         /* that is left */
  gboolean was_hit;   /* by an attack, even to no effect */
  GArray *conditions; /* of SmStageChange */
} SmImpact;

GPtrArray *sm_impacts_new (void);

/* The impact on whoever has that name, which is added if there is none yet. */
SmImpact *sm_impacts_ensure (GPtrArray *impacts, const char *name, gboolean is_enemy);
void sm_impacts_add_all (GPtrArray *impacts, const GPtrArray *others);

/* Joins @change to an earlier one of the same condition. */
void sm_impact_add_stage (SmImpact *self, SmStageChange change);

static inline gboolean
sm_impact_is_fall (const SmImpact *self)
{
  return self->lost > 0 && self->health == 0;
}

/* Whether they were hit to no effect, as armour may have it. */
static inline gboolean
sm_impact_is_graze (const SmImpact *self)
{
  return self->was_hit && self->lost == 0 && self->conditions->len == 0;
}

/* Whether anything bad has befallen them, a wound or not. */
gboolean sm_impact_is_bad (const SmImpact *self);
