#include "sm-scope.h"

#include "sm-intention.h"
#include "sm-mechanic.h"
#include "sm-names.h"

typedef struct
{
  const SmState *state;
  const SmActor *self;
  SmRandom *random;
} Scope;

static int
count_enemies (const SmState *state, const SmEnemyKind *kind)
{
  int count = 0;

  for (guint i = 0; i < state->enemies->len; i++)
    count += kind == NULL || ((const SmEnemy *) state->enemies->pdata[i])->kind == kind;
  return count;
}

const SmSection *
sm_state_find_site (const SmState *state,
                    const SmEntry *place,
                    const SmActor *self,
                    const SmActor *other)
{
  const SmActor *owner = place == &sm_whereabouts[SM_WHO_SELF]    ? self
                         : place == &sm_whereabouts[SM_WHO_OTHER] ? other
                                                                  : NULL;
  const SmSection *site = owner != NULL ? owner->at : (const SmSection *) place;

  return sm_state_has_on_map (state, site) ? site : NULL;
}

static int
count_at (const Scope *scope, SmSide side, const SmEntry *place)
{
  const SmSection *site = sm_state_find_site (scope->state, place, scope->self, NULL);

  return site != NULL || !sm_state_narrows (scope->state, place)
             ? sm_state_count_side (scope->state, side, site)
             : 0;
}

static int
read_name (const SmName *name, gconstpointer data)
{
  const Scope *scope = data;
  const SmState *state = scope->state;
  const SmActor *self = scope->self;

  if (name->kind >= SM_READ_SCORE)
    return sm_attempt_read (&state->attempt, name);
  switch ((SmNameKind) name->kind)
    {
    case SM_NAME_COUNTER:
      return *sm_state_counter (state, name->subject);
    case SM_NAME_HEROES:
      return (int) state->heroes->len;
    case SM_NAME_STANDING:
      return (int) sm_state_count_standing (state);
    case SM_NAME_ENEMIES:
      return count_enemies (state, name->subject);
    case SM_NAME_ROUND:
      return state->round;
    case SM_NAME_HEALTH:
      return self != NULL ? self->health : 0;
    case SM_NAME_FULL:
      return self != NULL ? self->max_health : 0;
    case SM_NAME_HAS:
      return self != NULL && !self->is_enemy
                 ? (int) sm_hero_count_item ((const SmHero *) self, name->subject)
                 : 0;
    case SM_NAME_STAGE:
      return self != NULL ? sm_actor_stage (self, name->subject) : 0;
    case SM_NAME_ROLL:
      return sm_die_roll (name->subject, scope->random);
    case SM_NAME_HEROES_AT:
      return count_at (scope, SM_SIDE_HEROES, name->subject);
    case SM_NAME_ENEMIES_AT:
      return count_at (scope, SM_SIDE_ENEMIES, name->subject);
    case SM_NAME_DISTANCE:
      return sm_actor_measure_distance (self, state);
    }
  g_return_val_if_reached (0);
}

int
sm_state_evaluate (const SmState *state,
                   const SmFormula *formula,
                   const SmActor *self,
                   SmRandom *random)
{
  return sm_formula_evaluate (formula, read_name, &(Scope){ state, self, random });
}

int
sm_state_read_name (const SmState *state, const SmName *name, const SmActor *self)
{
  return read_name (name, &(Scope){ state, self });
}
