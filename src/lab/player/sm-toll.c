#include "sm-toll.h"

#include "sm-names.h"
#include "sm-tactic.h"
#include "sm-trigger.h"

/* In actions. */
#define POINT_OF_SCORE 0.5 /* for as long as it usually lasts */
#define BOOST 0.15
#define OTHER_EFFECT 0.2

#define DISCOUNT 0.7 /* of each later round, which the mission may not have */

enum
{
  N_ROUNDS = 3
};

static void
add (SmToll *self, SmToll other, double times)
{
  self->actions += times * other.actions;
  self->health += times * other.health;
  self->party_health += times * other.party_health;
}

/* Whatever else a formula reads is taken to be 1. */
static int
read_stage (const SmName *name, gconstpointer stage)
{
  return name->kind == SM_NAME_STAGE ? *(const int *) stage : 1;
}

static int
guess (const SmFormula *formula, int stage)
{
  return formula != NULL ? sm_formula_evaluate (formula, read_stage, &stage) : 1;
}

static SmToll
find_toll_at (const SmCondition *condition, int stage)
{
  g_autofree SmToll *tolls = g_new (SmToll, condition->stages + 1);

  sm_condition_find_tolls (condition, tolls);
  return tolls[CLAMP (stage, 0, condition->stages)];
}

/* A condition's own effects are not followed into other conditions, which could go in circles. */
static SmToll
read_effect (const SmEffect *effect, int stage)
{
  int amount = guess (effect->amount, stage);
  int wounds = sm_entry_is (effect, "damage") ? amount : sm_entry_is (effect, "heal") ? -amount : 0;

  if (wounds != 0)
    return effect->who == SM_WHO_PARTY ? (SmToll){ .party_health = wounds }
                                       : (SmToll){ .health = wounds };
  if (sm_entry_is (effect, "act") || sm_entry_is (effect, "boost"))
    return (SmToll){ -amount * (sm_entry_is (effect, "act") ? 1 : BOOST) };
  if (sm_entry_is (effect, "inflict") && stage == 0)
    return find_toll_at (effect->subject, amount);
  return (SmToll){ sm_entry_is (effect, "say") ? 0 : OTHER_EFFECT };
}

/* With @stage 0 for what is no condition. */
static SmToll
read_triggers (const SmList *ons, int occasion, int stage)
{
  SmToll toll = { 0 };

  for (guint i = 0; i < ons->len; i++)
    {
      const SmTrigger *on = ons->at[i];

      for (guint k = 0; on->occasion == occasion && k < on->effects.len; k++)
        if (guess (on->guard, stage) &&
            guess (((const SmEffect *) on->effects.at[k])->guard, stage))
          add (&toll, read_effect (on->effects.at[k], stage), 1);
    }
  return toll;
}

void
sm_condition_find_tolls (const SmCondition *self, SmToll *tolls)
{
  const SmNumbers *changes =
      self->change != NULL ? &self->change->faces.values : &(SmNumbers){ 1, (int[]){ 0 } };
  gsize size = (self->stages + 1) * sizeof (SmToll);

  memset (tolls, 0, size);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree SmToll *later = g_memdup2 (tolls, size);

      for (int stage = 1; stage <= self->stages; stage++)
        {
          tolls[stage] = read_triggers (&self->ons, SM_ON_ROUND, stage);
          for (guint i = 0; i < changes->len; i++)
            add (&tolls[stage], later[CLAMP (stage + changes->at[i], 0, self->stages)],
                 DISCOUNT / changes->len);
        }
    }
  for (int stage = 1; stage <= self->stages; stage++)
    tolls[stage].actions -= POINT_OF_SCORE * stage * self->modifier;
}

SmToll
sm_enemy_kind_find_toll (const SmEnemyKind *self)
{
  SmToll toll = read_triggers (&self->ons, SM_ON_HIT, 0);

  if (self->inflicts != NULL)
    add (&toll, find_toll_at (self->inflicts, 1), 1);
  for (guint i = 0; i < self->tactics.len; i++)
    add (&toll, read_triggers (&((const SmTactic *) self->tactics.at[i])->ons, SM_ON_HIT, 0),
         1.0 / self->tactics.len);
  return toll;
}
