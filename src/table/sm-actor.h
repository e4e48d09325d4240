/* What heroes and enemies have in common. It is the first member of both. */
#pragma once

#include "sm-pack.h"
#include "sm-state-fields.h"

/* A condition that somebody bears. */
typedef struct
{
  const SmCondition *condition;
  int stage;

  /* Only while a round ends. */
  gboolean is_due; /* it has yet to take its course */
  gboolean is_running;
  int renewal; /* the stages that it gains afterwards */
} SmAffliction;

typedef struct
{
  guint id; /* from 1. Nobody else in the game gets it, whatever becomes of names and letters */
  gboolean is_enemy;
  int health;
  int max_health;
  int cut_health; /* what a wounded actor had before an adopted pack cut it to full, or 0 */
  int defences[SM_MAX_ATTRIBUTES];
  GArray *conditions;  /* of SmAffliction, in the order gained */
  const SmSection *at; /* NULL without a map */
  int actions;         /* left in this round, or owed; only in turns */
  gboolean is_gone;    /* an enemy that has left play during this move */
} SmActor;

void sm_actor_init (SmActor *self, gboolean is_enemy);

static inline SmHolder
sm_actor_holder (const SmActor *self)
{
  return self->is_enemy ? SM_OF_ENEMY : SM_OF_HERO;
}

/* Makes the array @self hold what @source does, in the room that it has. */
void sm_array_assign (GArray *self, const GArray *source, gsize element_size);
void sm_ptr_array_assign (GPtrArray *self, const GPtrArray *source);

/* Changes health within its range, and returns by how much it moved. */
int sm_actor_adjust_health (SmActor *self, int change);

/* A hero's name, or an enemy's with its letter: "Drone A". */
char *sm_actor_title (const SmActor *self);

/* The same, cut to what one line has room for. */
char *sm_actor_short_title (const SmActor *self);

/* What commands call the actor: a hero's name, or an enemy's letter. */
const char *sm_actor_word (const SmActor *self);

/* Takes health by the rules, not by a correction, and returns how much there was to take. */
int sm_actor_wound (SmActor *self, int damage);

static inline SmAffliction *
sm_actor_affliction (const SmActor *self, guint position)
{
  return &g_array_index (self->conditions, SmAffliction, position);
}

SmAffliction *sm_actor_find_affliction (const SmActor *self, const SmCondition *condition);

/* Stage 0 stands for a condition that is not borne. */
int sm_actor_stage (const SmActor *self, const SmCondition *condition);
void sm_actor_set_stage (SmActor *self, const SmCondition *condition, int stage);

/* What the conditions add to @attribute and to the defences paired with it. */
int sm_actor_condition_modifier (const SmActor *self, const SmAttribute *attribute);
