#include "sm-consequences.h"

#include "sm-action.h"

#include <glib/gi18n.h>

void
sm_change_health (SmChange *change, SmHero *hero, int by)
{
  SmActor *actor = &hero->actor;
  int moved = sm_actor_adjust_health (actor, by);

  if (moved != 0)
    sm_change_note (change, SM_FACT_HEALTH, .who = actor, .amount = moved, .total = actor->health);
  if (moved != 0 && actor->health == 0)
    sm_change_note (change, SM_FACT_DOWN, .who = actor);
}

static void
afflict (SmChange *change, SmHero *hero, const SmCondition *condition)
{
  if (condition == NULL || g_ptr_array_find (hero->conditions, condition, NULL))
    return;

  g_ptr_array_add (hero->conditions, (gpointer) condition);
  sm_change_tell (change, N_("{hero} is now {condition}."), &hero->actor, .what = condition);
}

void
sm_change_pay (SmChange *change, const SmAction *action, const SmAttempt *attempt)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);
  SmPools *pools = &hero->pools[attempt->variant->entry.index];
  const SmResource *const *resources = sm_variant_method (attempt->variant)->resources;

  for (guint r = 0; resources[r] != NULL; r++)
    pools->left[r][resources[r]->per_attribute ? attempt->check.attribute->index : 0] -=
        attempt->verdict.spent[r];

  if (attempt->verdict.drawback != NULL)
    sm_change_tell (change, N_("Drawback: {text}."), .text = attempt->verdict.drawback);
  sm_change_health (change, hero, attempt->verdict.health);
}

static void
spawn (SmChange *change, const SmSpawn *group)
{
  for (int i = 0; i < group->count; i++)
    {
      const SmEnemy *enemy;

      if (change->state->enemies->len == SM_MAX_ENEMIES)
        {
          sm_change_tell (change, N_("No more enemies fit: the limit is {limit}."),
                          .amount = SM_MAX_ENEMIES);
          return;
        }
      enemy = sm_state_add_enemy (change->state, sm_enemy_new (group->enemy));
      sm_change_note (change, SM_FACT_ARRIVAL, .who = &enemy->actor);
    }
}

void
sm_change_enter_scene (SmChange *change, const SmScene *scene, SmHero *leader)
{
  static const char *const endings[] = { N_("The mission is lost."), N_("The mission is won.") };

  change->state->scene = scene;
  if (leader != NULL)
    {
      sm_change_health (change, leader, scene->health);
      afflict (change, leader, scene->condition);
      for (guint i = 0; i < scene->items.len; i++)
        {
          g_ptr_array_add (leader->items, (gpointer) scene->items.at[i]);
          sm_change_tell (change, N_("{hero} finds: {item}."), &leader->actor,
                          .what = scene->items.at[i]);
        }
    }
  for (guint i = 0; i < scene->spawns.len; i++)
    spawn (change, scene->spawns.at[i]);

  if (sm_state_mission_is_over (change->state))
    sm_change_tell (change, scene->ending != SM_UNSET ? endings[scene->ending]
                                                      : N_("The mission is over."));
}

static void
conclude_attack (SmChange *change, const SmAction *action, SmOutcome outcome)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);
  SmEnemy *enemy = sm_state_enemy (change->state, action->label);
  int damage = sm_action_damage (action, change->state) * (outcome == SM_CRITICAL_SUCCESS ? 2 : 1);

  if (action->weapon != NULL)
    hero->weapon = action->weapon;
  if (action->weapon != NULL && action->weapon->consumable)
    {
      sm_hero_drop (hero, action->weapon);
      sm_change_tell (change, N_("Used up: {item}."), .what = action->weapon);
    }

  if (sm_outcome_is_success (outcome))
    sm_actor_adjust_health (&enemy->actor, -damage);
  sm_change_note (change, sm_outcome_is_success (outcome) ? SM_FACT_HIT : SM_FACT_MISS,
                  .who = &hero->actor, .other = &enemy->actor, .amount = damage,
                  .total = enemy->actor.health, .outcome = outcome);
  if (enemy->actor.health == 0)
    sm_change_remove_enemy (change, enemy);
}

static void
conclude_defence (SmChange *change, const SmAction *action, SmOutcome outcome)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);
  SmEnemy *enemy = sm_state_enemy (change->state, action->label);
  gboolean is_hit = !sm_outcome_is_success (outcome);
  int damage = enemy->damage * (outcome == SM_CRITICAL_FAILURE ? 2 : 1);
  int lost = is_hit ? -sm_actor_adjust_health (&hero->actor, -damage) : 0;

  enemy->prey = (int) action->seat;
  sm_change_note (change, is_hit ? SM_FACT_HIT : SM_FACT_MISS, .who = &enemy->actor,
                  .other = &hero->actor, .amount = damage, .total = hero->actor.health,
                  .outcome = outcome, .in_turn = action->whole_turn);
  if (lost > 0 && hero->actor.health == 0)
    sm_change_note (change, SM_FACT_DOWN, .who = &hero->actor);
  if (is_hit && enemy->kind != NULL)
    afflict (change, hero, enemy->kind->inflicts);
}

void
sm_change_conclude (SmChange *change, const SmAction *action, SmOutcome outcome)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);

  if (action->kind == SM_ACTION_DEFEND)
    {
      conclude_defence (change, action, outcome);
      return;
    }

  hero->acted = TRUE;
  if (action->kind == SM_ACTION_ATTACK)
    conclude_attack (change, action, outcome);
  else
    sm_change_note (change, SM_FACT_VERDICT, .who = &hero->actor, .outcome = outcome);
  if (action->option != NULL)
    sm_change_enter_scene (change, sm_option_follow (action->option, outcome), hero);
}

static void
regain (SmChange *change, const SmHero *hero, const SmPool *pool, int amount)
{
  int gained = MIN (amount, pool->capacity - *pool->left);

  *pool->left += gained;
  if (gained > 0)
    sm_change_tell (change, N_("{hero}, {pool}: +{count}, now {left}."), &hero->actor,
                    .text = pool->attribute != NULL ? pool->attribute->entry.name
                                                    : _(pool->resource->label),
                    .amount = gained, .total = *pool->left);
}

void
sm_change_rest (SmChange *change, guint seat)
{
  SmState *state = change->state;

  sm_state_hero (state, seat)->acted = TRUE;
  sm_change_title (change, N_("{hero} does nothing"), &sm_state_hero (state, seat)->actor);
  for (guint other = 0; other < state->heroes->len; other++)
    {
      SmPoolList pools =
          sm_hero_list_pools (sm_state_hero (state, other), state->pack, state->variant);

      for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
        if (pool->resource->recover != NULL)
          regain (change, sm_state_hero (state, other), pool,
                  pool->resource->recover (state->variant, other == seat));
    }
}

void
sm_change_refill (SmChange *change)
{
  SmState *state = change->state;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      SmPoolList pools =
          sm_hero_list_pools (sm_state_hero (state, seat), state->pack, state->variant);

      for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
        {
          const SmDie *die =
              pool->resource->refill != NULL ? pool->resource->refill (state->variant) : NULL;

          if (die != NULL)
            regain (change, sm_state_hero (state, seat), pool, sm_die_roll (die, &state->random));
        }
    }
}
