#include "sm-effects.h"

#include <glib/gi18n.h>

static const char hit_line[] = N_("{enemy} hits {hero}: −{damage}, {health} left.");

static void
tell_if_down (SmChange *change, const SmHero *hero, int lost)
{
  if (hero->health == 0 && lost > 0)
    sm_change_tell (change, N_("{hero} is down."), hero->name);
}

static void
change_health (SmChange *change, SmHero *hero, int by)
{
  int moved = sm_hero_adjust_health (hero, by);

  if (moved != 0)
    sm_change_tell (change,
                    moved < 0 ? N_("{hero} loses {count} health and has {health} left.")
                              : N_("{hero} regains {count} health and has {health}."),
                    hero->name, SM_NUMBER (ABS (moved)), SM_NUMBER (hero->health));
  tell_if_down (change, hero, -moved);
}

static void
afflict (SmChange *change, SmHero *hero, const SmCondition *condition)
{
  if (condition == NULL || g_ptr_array_find (hero->conditions, condition, NULL))
    return;
  g_ptr_array_add (hero->conditions, (gpointer) condition);
  sm_change_tell (change, N_("{hero} is now {condition}."), hero->name, condition->entry.name);
}

void
sm_effects_pay (SmChange *change, const SmAction *action, const SmAttempt *attempt)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);
  SmPools *pools = &hero->pools[attempt->variant->entry.index];
  const SmResource *const *resources = sm_variant_method (attempt->variant)->resources;

  for (guint r = 0; resources[r] != NULL; r++)
    pools->left[r][resources[r]->per_attribute ? attempt->check.attribute->index : 0] -=
        attempt->verdict.spent[r];

  if (attempt->verdict.drawback != NULL)
    sm_change_tell (change, N_("Drawback: {text}."), attempt->verdict.drawback);
  change_health (change, hero, attempt->verdict.health);
}

static void
spawn (SmChange *change, const SmSpawn *group)
{
  for (int i = 0; i < group->count; i++)
    {
      const SmEnemy *enemy = sm_state_add_enemy (change->state, sm_enemy_new (group->enemy), NULL);
      g_autofree char *title = NULL;

      if (enemy == NULL)
        {
          sm_change_tell (change, N_("No more enemies fit: the limit is {limit}."),
                          SM_NUMBER (SM_MAX_ENEMIES));
          return;
        }
      title = sm_enemy_title (enemy);
      sm_change_tell (change, N_("{enemy} appears."), title);
    }
}

void
sm_effects_enter_scene (SmChange *change, const SmScene *scene, SmHero *leader)
{
  static const char *const endings[] = { N_("The mission is lost."), N_("The mission is won.") };

  change->state->scene = scene;
  if (leader != NULL)
    {
      change_health (change, leader, scene->health);
      afflict (change, leader, scene->condition);
      for (guint i = 0; i < scene->items.len; i++)
        {
          g_ptr_array_add (leader->items, (gpointer) scene->items.at[i]);
          sm_change_tell (change, N_("{hero} finds: {item}."), leader->name,
                          ((const SmEntry *) scene->items.at[i])->name);
        }
    }
  for (guint i = 0; i < scene->spawns.len; i++)
    spawn (change, scene->spawns.at[i]);
  if (scene->options.len == 0)
    sm_change_tell (change, scene->ending != SM_UNSET ? endings[scene->ending]
                                                      : N_("The mission is over."));
}

static void
set_verdict (SmEvent *event, SmOutcome tone, const char *headline, SmPhrase *consequence)
{
  event->tone = (int) tone;
  event->headline = sm_phrase_new (headline, NULL);
  event->consequence = consequence;
}

static SmPhrase *
describe_wound (const char *name, int damage, int health)
{
  return sm_phrase_new (N_("{name} −{damage}, {health} left"), name, SM_NUMBER (damage),
                        SM_NUMBER (health), NULL);
}

static void
apply_attack (SmChange *change, const SmAction *action, SmOutcome outcome)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);
  SmEnemy *enemy = sm_state_enemy (change->state, action->label);
  g_autofree char *name = sm_enemy_title (enemy);
  gboolean is_critical = outcome == SM_CRITICAL_SUCCESS;
  int damage =
      (action->weapon != NULL ? action->weapon->damage : change->state->pack->bare_damage) *
      (is_critical ? 2 : 1);

  if (action->weapon != NULL)
    hero->weapon = action->weapon;
  if (action->weapon != NULL && action->weapon->consumable)
    {
      sm_hero_drop (hero, action->weapon);
      sm_change_tell (change, N_("Used up: {item}."), action->weapon->entry.name);
    }

  if (!sm_outcome_is_success (outcome))
    {
      set_verdict (change->event, outcome, N_("Miss"),
                   sm_phrase_new (N_("{name} is unharmed"), name, NULL));
      return;
    }

  enemy->health = MAX (enemy->health - damage, 0);
  if (enemy->health > 0)
    {
      set_verdict (change->event, outcome, is_critical ? N_("Critical hit") : N_("Hit"),
                   describe_wound (name, damage, enemy->health));
      return;
    }
  set_verdict (
      change->event, outcome, N_("Defeated"),
      sm_phrase_new (N_("{name} −{damage}, out of play"), name, SM_NUMBER (damage), NULL));
  g_ptr_array_remove (change->state->enemies, enemy);
}

static void
apply_defence (SmChange *change, const SmAction *action, SmOutcome outcome)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);
  SmEnemy *enemy = sm_state_enemy (change->state, action->label);
  g_autofree char *name = sm_enemy_title (enemy);
  gboolean is_critical = outcome == SM_CRITICAL_FAILURE;
  int damage = enemy->damage * (is_critical ? 2 : 1);
  int lost;

  enemy->prey = (int) action->seat;
  if (sm_outcome_is_success (outcome))
    {
      if (action->whole_turn)
        sm_change_tell (change, N_("{enemy} misses {hero}."), name, hero->name);
      else
        set_verdict (change->event, outcome, N_("Safe"),
                     sm_phrase_new (N_("{name} is unharmed"), hero->name, NULL));
      return;
    }

  lost = -sm_hero_adjust_health (hero, -damage);
  if (action->whole_turn)
    sm_change_tell (change, hit_line, name, hero->name, SM_NUMBER (damage),
                    SM_NUMBER (hero->health));
  else
    set_verdict (change->event, outcome, is_critical ? N_("Critical hit") : N_("Hit"),
                 describe_wound (hero->name, damage, hero->health));
  tell_if_down (change, hero, lost);
  afflict (change, hero, enemy->kind != NULL ? enemy->kind->inflicts : NULL);
}

void
sm_effects_apply (SmChange *change, const SmAction *action, SmOutcome outcome)
{
  SmHero *hero = sm_state_hero (change->state, action->seat);

  if (action->kind == SM_ACTION_DEFEND)
    {
      apply_defence (change, action, outcome);
      return;
    }

  hero->acted = TRUE;
  if (action->kind == SM_ACTION_ATTACK)
    apply_attack (change, action, outcome);
  else
    set_verdict (change->event, outcome, sm_outcome_phrase (outcome), NULL);
  if (action->option != NULL)
    sm_effects_enter_scene (change, sm_option_follow (action->option, outcome), hero);
}

/* The lines are the one thing that lasts through a turn's pauses, so the hits are counted there. */
void
sm_effects_sum_up_turn (SmChange *change)
{
  SmEvent *event = change->event;
  int hits = 0;

  for (guint i = 0; i < event->lines->len; i++)
    hits += g_str_equal (((SmPhrase *) event->lines->pdata[i])->id, hit_line);
  event->tone = hits > 0 ? SM_FAILURE : SM_SUCCESS;
  event->headline =
      hits > 0 ? sm_phrase_new (NP_("{count} hit", "{count} hits"), SM_NUMBER (hits), NULL)
               : sm_phrase_new (N_("All safe"), NULL);
}

static void
regain (SmChange *change, const SmHero *hero, const SmPool *pool, int amount)
{
  int gained = MIN (amount, pool->capacity - *pool->left);

  *pool->left += gained;
  if (gained > 0)
    sm_change_tell (change, N_("{hero}, {pool}: +{count}, now {left}."), hero->name,
                    pool->attribute != NULL ? pool->attribute->entry.name
                                            : _(pool->resource->label),
                    SM_NUMBER (gained), SM_NUMBER (*pool->left));
}

void
sm_effects_rest (SmChange *change, guint seat)
{
  SmState *state = change->state;

  sm_state_hero (state, seat)->acted = TRUE;
  sm_change_title (change, N_("{hero} does nothing"), sm_state_hero (state, seat)->name);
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
sm_effects_refill (SmChange *change)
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
