#include "sm-round.h"

#include "sm-runner.h"
#include "sm-story.h"
#include "sm-tactics.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

/* Names the cause before whatever comes of it, if anything does. */
static void
trigger_condition (SmChange *change, SmActor *bearer, const SmCondition *condition)
{
  guint mark = sm_change_count_facts (change);

  sm_change_trigger (change, &condition->ons, SM_ON_ROUND, bearer, NULL);
  sm_change_name_cause (
      change, mark,
      &(SmFact){ SM_FACT_DETAIL, N_("{condition} takes effect."), .what = condition });
}

static void
run_condition (SmChange *change, SmActor *bearer, const SmCondition *condition)
{
  const SmAffliction *left;
  int roll;

  trigger_condition (change, bearer, condition);
  left = sm_actor_find_affliction (bearer, condition);
  if (bearer->is_gone || left == NULL || !left->is_running || condition->change == NULL)
    return;

  roll = sm_die_roll (condition->change, &change->state->random);
  if (roll == 0 || (roll > 0 && left->stage == condition->stages))
    sm_change_note (change, SM_FACT_DETAIL, N_("{name}: {condition} stays as it is."), bearer,
                    .what = condition);
  sm_change_stage (change, bearer, condition, roll);
}

/* Any condition may end others or defeat their bearers, so the search starts over each time. */
static gboolean
run_next_condition (SmChange *change)
{
  SmActor *actor;

  for (guint i = 0; (actor = sm_state_nth_actor (change->state, i)) != NULL; i++)
    for (guint c = 0; c < actor->conditions->len; c++)
      if (sm_actor_affliction (actor, c)->is_due)
        {
          SmAffliction *due = sm_actor_affliction (actor, c);
          const SmCondition *condition = due->condition;
          int renewal = due->renewal;

          *due = (SmAffliction){ condition, due->stage, .is_running = TRUE };
          run_condition (change, actor, condition);
          if (renewal > 0 && !actor->is_gone)
            sm_change_stage (change, actor, condition, renewal);
          return TRUE;
        }
  return FALSE;
}

gboolean
sm_round_start_ending (SmChange *change)
{
  SmActor *actor;

  sm_change_title (change, N_("Round {number} ends"), .amount = change->state->round);
  sm_change_note (change, SM_FACT_ROUND_END);
  for (guint i = 0; (actor = sm_state_nth_actor (change->state, i)) != NULL; i++)
    {
      /* Unspent actions are lost. An enemy that takes part keeps its own for the enemy turn. */
      if (!actor->is_enemy || change->state->heroes->len == 0 ||
          !sm_enemy_takes_part ((SmEnemy *) actor, 0))
        actor->actions = MIN (actor->actions, 0);
      for (guint c = 0; c < actor->conditions->len; c++)
        sm_actor_affliction (actor, c)->is_due = TRUE;
    }
  while (run_next_condition (change))
    ;
  return sm_change_settle (change);
}

static void
run_round_rules (SmChange *change)
{
  SmState *state = change->state;
  SmEnemy *enemies[SM_MAX_ENEMIES];
  guint n_enemies = state->enemies->len;

  for (guint i = 0; i < n_enemies; i++)
    enemies[i] = state->enemies->pdata[i];
  for (guint i = 0; i < n_enemies; i++)
    if (enemies[i]->kind != NULL && !enemies[i]->actor.is_gone)
      sm_change_trigger (change, &enemies[i]->kind->ons, SM_ON_ROUND, &enemies[i]->actor, NULL);

  if (sm_state_mission_is_under_way (state))
    sm_change_trigger (change, &state->scene->ons, SM_ON_ROUND, sm_change_find_leader (change),
                       NULL);
  if (sm_state_mission_is_under_way (state))
    sm_change_trigger (change, &state->mission->ons, SM_ON_ROUND, sm_change_find_leader (change),
                       NULL);
}

static void
refresh_hero (SmChange *change, SmHero *hero)
{
  SmState *state = change->state;
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);

  sm_hero_refresh (hero, SM_PER_ROUND);
  hero->walks = state->mission != NULL ? state->mission->walks : 0;
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    {
      const SmDie *die =
          pool->resource->refill != NULL ? pool->resource->refill (state->variant) : NULL;

      if (die != NULL)
        sm_change_regain (change, hero, pool, sm_die_roll (die, &state->random));
    }
}

static void
begin_round (SmChange *change)
{
  SmState *state = change->state;
  SmActor *actor;

  state->round += state->round < G_MAXINT;
  sm_state_fields_reset (state, SM_OF_GAME, SM_RESETS_EACH_ROUND);
  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    {
      actor->actions = MIN (actor->actions + sm_state_allowance (state, actor), SM_MAX_ACTIONS);
      if (actor->is_enemy)
        sm_state_fields_reset (actor, SM_OF_ENEMY, SM_RESETS_EACH_ROUND);
      else
        refresh_hero (change, (SmHero *) actor);
    }

  sm_state_pick_tactics (state);
  if (sm_state_is_in_turns (state))
    sm_change_note (change, SM_FACT_DETAIL, N_("Round {number} begins."), .amount = state->round);
  else
    sm_change_title (change, N_("Round {number} begins"), .amount = state->round);
}

void
sm_round_finish (SmChange *change)
{
  gboolean was_over = sm_state_mission_is_over (change->state);

  change->state->enemies_acted = TRUE;
  if (!sm_change_settle (change))
    return;

  run_round_rules (change);
  if (sm_change_settle (change) && was_over == sm_state_mission_is_over (change->state))
    begin_round (change);
}
