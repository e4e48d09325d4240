#include "sm-tactics.h"

#include "sm-intention.h"
#include "sm-runner.h"
#include "sm-scope.h"

#include <glib/gi18n.h>

void
sm_enemy_pick_tactic (SmEnemy *enemy, SmState *state)
{
  guint count = enemy->kind != NULL ? enemy->kind->tactics.len : 0;
  guint64 bounds[SM_MAX_TACTICS];
  guint64 total = 0;
  guint64 draw;

  enemy->tactic = NULL;
  for (guint i = 0; i < count; i++)
    {
      const SmTactic *tactic = enemy->kind->tactics.at[i];
      int weight = sm_state_passes (state, tactic->guard, &enemy->actor)
                       ? sm_state_evaluate (state, tactic->weight, &enemy->actor, NULL)
                       : 0;

      total += (guint64) MAX (weight, 0);
      bounds[i] = total;
    }
  if (total == 0)
    return;

  /* The weights together may pass 32 bits. */
  draw = (guint64) sm_random_next (&state->random) << 32;
  draw = (draw | sm_random_next (&state->random)) % total;
  for (guint i = count; i-- > 0 && draw < bounds[i];)
    enemy->tactic = enemy->kind->tactics.at[i];
}

void
sm_state_pick_tactics (SmState *state)
{
  for (guint i = 0; i < state->enemies->len; i++)
    sm_enemy_pick_tactic (state->enemies->pdata[i], state);
}

void
sm_change_bring_in (SmChange *change, SmEnemy *enemy, const SmSection *section, gboolean is_deed)
{
  sm_state_add_enemy (change->state, enemy);
  if (section != NULL)
    enemy->actor.at = section;
  if (change->is_in_tactic)
    {
      enemy->waits = TRUE;
      enemy->actor.actions = 0;
    }
  sm_enemy_pick_tactic (enemy, change->state);
  sm_change_note (change, SM_FACT_ARRIVAL, .who = &enemy->actor, .what = enemy->actor.at,
                  .amount = is_deed);
}

int
sm_change_move_enemy (SmChange *change, SmEnemy *enemy)
{
  SmIntention intention;

  enemy->actor.actions -= sm_state_is_in_turns (change->state);
  if (enemy->tactic != NULL)
    {
      guint mark = sm_change_count_facts (change);

      change->is_in_tactic = TRUE;
      sm_change_run (change, &enemy->tactic->effects, &enemy->actor, NULL);
      change->is_in_tactic = FALSE;
      sm_change_name_cause (
          change, mark,
          &(SmFact){ SM_FACT_REMARK, "{enemy}: {tactic}.", &enemy->actor, .what = enemy->tactic });
    }
  if (enemy->actor.is_gone)
    return SM_NOBODY;

  intention = sm_enemy_intend (enemy, change->state);
  if (intention.to != enemy->actor.at)
    sm_change_note (change, SM_FACT_WALK, .who = &enemy->actor, .what = enemy->actor.at,
                    .section = intention.to);
  enemy->actor.at = intention.to;
  enemy->passed = intention.prey == SM_NOBODY;
  return intention.prey;
}

void
sm_change_follow_hit (SmChange *change, SmEnemy *enemy, SmHero *hero)
{
  if (enemy->kind != NULL)
    sm_change_trigger (change, &enemy->kind->ons, SM_ON_HIT, &enemy->actor, &hero->actor);
  if (enemy->tactic == NULL || !sm_enemy_stance (enemy, change->state).attacks)
    return;

  change->is_in_tactic = TRUE;
  sm_change_trigger (change, &enemy->tactic->ons, SM_ON_HIT, &enemy->actor, &hero->actor);
  change->is_in_tactic = FALSE;
}
