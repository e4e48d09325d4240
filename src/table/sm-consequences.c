#include "sm-consequences.h"

#include "sm-action.h"
#include "sm-intention.h"
#include "sm-mechanic.h"
#include "sm-runner.h"
#include "sm-story.h"
#include "sm-tactics.h"
#include "sm-walking.h"

#include <glib/gi18n.h>

/* Takes what the verdict spent from the hero's pools, and applies its card. */
static void
pay (SmChange *change, SmHero *hero, SmEnemy *opponent, const SmAttempt *attempt)
{
  const SmVerdict *verdict = &attempt->verdict;
  SmPools *pools = &hero->pools[attempt->variant->entry.index];
  const SmResource *const *resources = sm_variant_method (attempt->variant)->resources;

  for (guint r = 0; resources[r] != NULL; r++)
    pools->left[r][resources[r]->per_attribute ? attempt->check.attribute->index : 0] -=
        verdict->spent[r];

  if (verdict->drawback != NULL)
    sm_change_tell (change, N_("Drawback: {text}."), .text = verdict->drawback);
  sm_change_health (change, &hero->actor, verdict->health);
  if (verdict->effects != NULL)
    sm_change_run (change, verdict->effects, &hero->actor, (SmActor *) opponent);
}

static void
follow_result (SmChange *change, const SmAttempt *attempt, SmHero *hero, SmEnemy *opponent)
{
  if (attempt != NULL && attempt->verdict.result != NULL)
    sm_change_run (change, &attempt->verdict.result->effects, &hero->actor, (SmActor *) opponent);
}

static void
strike (SmChange *change, SmHero *hero, SmEnemy *enemy, int damage, SmOutcome outcome)
{
  gboolean is_hit = sm_outcome_is_success (outcome);
  int lost = is_hit ? sm_actor_wound (&enemy->actor, damage) : 0;

  sm_change_note (change, is_hit ? SM_FACT_HIT : SM_FACT_MISS, .who = &hero->actor,
                  .other = &enemy->actor, .amount = damage, .total = enemy->actor.health,
                  .outcome = outcome, .lost = lost);
  sm_change_follow_wound (change, enemy, lost, hero);
}

static void
conclude_attack (SmChange *change,
                 const SmAction *action,
                 const SmAttempt *attempt,
                 SmHero *hero,
                 SmEnemy *enemy,
                 SmOutcome outcome)
{
  const SmItem *weapon = action->weapon;
  int damage = sm_action_damage (action, change->state, enemy, outcome);

  if (weapon != NULL && sm_hero_holds (hero, weapon))
    hero->weapon = weapon;
  if (weapon != NULL && weapon->consumable)
    {
      sm_hero_drop (hero, weapon);
      sm_change_tell (change, N_("Used up: {item}."), .what = weapon);
    }

  if (enemy->actor.is_gone)
    sm_change_note (change, SM_FACT_VERDICT, .who = &hero->actor, .outcome = outcome);
  else
    strike (change, hero, enemy, damage, outcome);
  follow_result (change, attempt, hero, enemy);
  if (weapon != NULL)
    sm_change_trigger (change, &weapon->ons, sm_triggers_match_outcome (&weapon->ons, outcome),
                       &hero->actor, &enemy->actor);
}

static void
conclude_defence (SmChange *change,
                  const SmAction *action,
                  const SmAttempt *attempt,
                  SmHero *hero,
                  SmEnemy *enemy,
                  SmOutcome outcome)
{
  gboolean is_hit = !sm_outcome_is_success (outcome) && !enemy->actor.is_gone;
  int blow =
      sm_enemy_stance (enemy, change->state).damage * (outcome == SM_CRITICAL_FAILURE ? 2 : 1);
  int damage = MAX (blow - sm_hero_armour (hero), 0);
  int lost = is_hit ? sm_actor_wound (&hero->actor, damage) : 0;

  enemy->prey = (int) action->seat;
  enemy->acted = TRUE;
  sm_change_note (change, is_hit ? SM_FACT_HIT : SM_FACT_MISS, .who = &enemy->actor,
                  .other = &hero->actor, .amount = damage, .total = hero->actor.health,
                  .outcome = outcome, .in_turn = action->whole_turn, .lost = lost);
  if (lost > 0 && hero->actor.health == 0)
    sm_change_note (change, SM_FACT_DOWN, .who = &hero->actor);
  follow_result (change, attempt, hero, enemy);
  if (is_hit)
    sm_change_follow_hit (change, enemy, hero);
}

static void
conclude_crossing (SmChange *change,
                   const SmLink *link,
                   const SmSection *from,
                   const SmAttempt *attempt,
                   SmHero *hero,
                   SmOutcome outcome)
{
  const SmState *state = change->state;
  const SmSection *to = sm_link_follow (link, from);
  const SmList *ons = &link->check.ons;
  gboolean crosses;

  sm_change_title (change, N_("{hero} makes for {section}"), &hero->actor,
                   .text = sm_change_keep_text (change, sm_section_title (to, state)));

  sm_change_note (change, SM_FACT_VERDICT, .who = &hero->actor, .outcome = outcome);
  follow_result (change, attempt, hero, NULL);
  sm_change_trigger (change, ons, sm_triggers_match_outcome (ons, outcome), &hero->actor, NULL);

  crosses = sm_outcome_is_success (outcome) && sm_state_is_in_turns (state) &&
            hero->actor.health > 0 && hero->actor.at == from &&
            sm_hero_has_way (hero, link, to, state, NULL);
  if (hero->actor.at == from)
    sm_change_tell (
        change, crosses ? N_("{name} is now in {section}.") : N_("{hero} stays in {section}."),
        &hero->actor, .what = crosses ? to : from);
  if (crosses)
    sm_change_arrive (change, hero, to);
}

static void
conclude_check (SmChange *change,
                const SmOption *option,
                const SmAttempt *attempt,
                SmHero *hero,
                SmOutcome outcome)
{
  sm_change_note (change, SM_FACT_VERDICT, .who = &hero->actor, .outcome = outcome,
                  .text = option != NULL ? option->text : NULL);
  follow_result (change, attempt, hero, NULL);
  if (option != NULL &&
      !sm_change_trigger (change, &option->ons, sm_triggers_match_outcome (&option->ons, outcome),
                          &hero->actor, NULL) &&
      sm_option_follow (option, outcome) != NULL)
    sm_change_enter_scene (change, sm_option_follow (option, outcome));
}

void
sm_change_conclude (SmChange *change,
                    const SmAction *action,
                    SmOutcome outcome,
                    const SmAttempt *attempt)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);
  SmEnemy *enemy = sm_state_actor (change->state, action->enemy);
  const SmLink *link = sm_action_link (action);
  const SmSection *from = hero->actor.at; /* before a card's effects can move the hero */

  if (action->kind != SM_ACTION_DEFEND)
    {
      change->leader = hero;
      hero->acted = TRUE;
      hero->boost = 0;
    }
  if (attempt != NULL)
    pay (change, hero, enemy, attempt);

  if (action->kind == SM_ACTION_DEFEND)
    conclude_defence (change, action, attempt, hero, enemy, outcome);
  else if (action->kind == SM_ACTION_ATTACK)
    conclude_attack (change, action, attempt, hero, enemy, outcome);
  else if (link != NULL)
    conclude_crossing (change, link, from, attempt, hero, outcome);
  else
    conclude_check (change, action->option, attempt, hero, outcome);
}

void
sm_change_rest (SmChange *change, SmHero *hero)
{
  SmState *state = change->state;

  sm_change_spend_action (change, hero);
  sm_change_title (change, N_("{hero} does nothing"), &hero->actor);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      SmHero *gainer = sm_state_hero (state, seat);
      SmPoolList pools = sm_hero_list_pools (gainer, state->pack, state->variant);

      for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
        if (pool->resource->recover != NULL)
          sm_change_regain (change, gainer, pool,
                            pool->resource->recover (state->variant, gainer == hero));
    }
}
