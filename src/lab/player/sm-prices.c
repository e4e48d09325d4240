#include "sm-prices.h"

#include "sm-action.h"

#include <math.h>

/* In actions. A thing is kept at less than it can do at best, or it would never be used. */
#define KEEPING 0.7 /* of a consumable's worth */
#define LEAST_ITEM 0.05F
#define USE_OF_A_MISSION 0.7F
#define USE_OF_A_SCENE 0.14F
#define USE_OF_A_ROUND 0.01F
#define REROLL 0.35F
#define HARASSMENT 0.07 /* of a hit, where an enemy has rules of its own */

#define SHARE_OF_A_TOLL 0.75 /* as a cure, or the end, may come first */
#define SHARE_OF_A_HIT 0.5   /* of its toll, as those of several hits overlap */

#define USUAL_HIT 0.55
#define OVERKILL 2.5    /* in health: the last blow is mostly larger than it need be */
#define USUAL_STAY 2.0  /* in rounds, of an enemy or a condition that an effect brings */
#define LEAST_RATE 0.15 /* so that the hopeless is dear, and not priceless */
#define USUAL_RATE 1.5  /* of damage an action, where no enemy is known */

double
sm_state_count_allowance (const SmState *state)
{
  return (double) state->heroes->len * MAX (state->mission->actions, 1);
}

SmOdds
sm_prices_find_odds (SmPrices *self, const SmState *state, SmAction action)
{
  SmCheck check = sm_action_to_check (&action, state);

  check.modifier -= sm_state_hero (state, action.seat)->boost;
  check.pools[0] =
      sm_variant_method (state->variant)->resources[0] != NULL ? SM_MAX_SCORE : check.pools[0];
  return sm_odds_memo_get (self->memo, state->variant, &check, NULL);
}

/* The damage of one attack, on average. */
static double
rate_weapon (
    SmPrices *self, const SmState *state, guint seat, const SmItem *weapon, const SmEnemyKind *kind)
{
  SmAction action = sm_action_check (
      seat, &weapon->attribute->entry,
      CLAMP (kind->defences.at[weapon->against->entry.index] + sm_state_shift (state), 0,
             SM_MAX_SCORE));
  SmOdds odds;

  action.bonus = weapon->modifier + sm_hero_item_rank (sm_state_hero (state, seat), weapon);
  odds = sm_prices_find_odds (self, state, action);
  return odds.of[SM_SUCCESS] * MAX (weapon->damage - kind->armour, 0) +
         odds.of[SM_CRITICAL_SUCCESS] * MAX (2 * weapon->damage - kind->armour, 0);
}

static double
rate_party (SmPrices *self, const SmState *state, const SmEnemyKind *kind)
{
  double sum = 0;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);
      double best = MAX (0.4 * (state->pack->bare_damage - kind->armour), LEAST_RATE);

      for (guint i = 0; i < hero->items->len; i++)
        {
          const SmItem *item = hero->items->pdata[i];

          if (item->against != NULL && !item->consumable && sm_hero_can_use (hero, item, NULL))
            best = fmax (best, rate_weapon (self, state, seat, item, kind));
        }
      sum += best;
    }
  return sum / state->heroes->len;
}

double
sm_price_of_defeat (SmPrices *self, const SmState *state, const SmEnemyKind *kind, int health)
{
  float *rate = &self->rates[kind->entry.index % SM_N_PRICED_KINDS];

  if (*rate == 0)
    *rate = (float) rate_party (self, state, kind);
  return (health + OVERKILL) / *rate;
}

static double
price_toll (SmToll toll, double price_of_health)
{
  return SHARE_OF_A_TOLL * (toll.actions + price_of_health * (toll.health + 2 * toll.party_health));
}

double
sm_price_of_threat (const SmPrices *self, const SmEnemyKind *kind, double price_of_health)
{
  return USUAL_HIT *
         (price_of_health * kind->damage +
          SHARE_OF_A_HIT * price_toll (self->book->hit_tolls[kind->entry.index], price_of_health) +
          HARASSMENT * (kind->ons.len > 0 || kind->tactics.len > 0));
}

double
sm_price_of_condition (const SmPrices *self,
                       const SmCondition *condition,
                       int stage,
                       double price_of_health)
{
  const SmToll *tolls = self->book->tolls->pdata[condition->entry.index];

  return price_toll (tolls[CLAMP (stage, 0, condition->stages)], price_of_health);
}

double
sm_price_of_item (SmPrices *self, const SmState *state, const SmItem *item)
{
  float *price = &self->items[item->entry.index % SM_N_PRICED_KINDS];

  if (*price != 0)
    return *price;

  /* Set first, as its effects may give the item itself. Using it takes an action. */
  *price = LEAST_ITEM;
  if (!item->consumable)
    *price =
        item->against != NULL || item->armour > 0 || item->modifier > 0 || item->effects.len > 0
            ? 1
            : LEAST_ITEM;
  else
    *price = (float) fmax (KEEPING * (item->damage * USUAL_HIT / USUAL_RATE -
                                      sm_price_of_effects (self, state, &item->effects) - 1),
                           LEAST_ITEM);
  return *price;
}

double
sm_price_of_use (SmPrices *self, const SmAbility *ability)
{
  float *price = &self->uses[ability->entry.index % SM_N_PRICED_KINDS];

  if (*price == 0)
    *price = sm_ability_is_reroll (ability)   ? REROLL
             : ability->per == SM_PER_MISSION ? USE_OF_A_MISSION
             : ability->per == SM_PER_SCENE   ? USE_OF_A_SCENE
                                              : USE_OF_A_ROUND;
  return *price;
}

static double
price_count (SmPrices *self, const SmState *state, const SmEffect *effect, int amount)
{
  int tick = self->book->ticks[sm_pack_counter_slot (state->pack, effect->subject)];

  return tick != 0 ? sm_state_count_allowance (state) * amount / tick : 0;
}

static double
price_effect (SmPrices *self, const SmState *state, const SmEffect *effect)
{
  int amount = sm_state_guess (state, effect->amount);
  gboolean is_on_enemy =
      effect->who == SM_WHO_ENEMIES ||
      (effect->who == SM_WHO_OTHER && effect->entry.parent->shape == &sm_item_shape &&
       ((const SmItem *) effect->entry.parent)->aim == SM_AIM_ENEMY);
  double reach = effect->who == SM_WHO_PARTY     ? state->heroes->len
                 : effect->who == SM_WHO_ENEMIES ? -2.0
                 : is_on_enemy                   ? -1.0
                                                 : 1;

  if (sm_entry_is (effect, "count"))
    return price_count (self, state, effect, amount);
  if (sm_entry_is (effect, "damage") || sm_entry_is (effect, "heal"))
    return reach * (sm_entry_is (effect, "heal") ? -amount : amount) *
           (is_on_enemy ? 1 / USUAL_RATE : SM_PRICE_OF_HEALTH);
  if (sm_entry_is (effect, "inflict"))
    return reach * USUAL_STAY *
           sm_price_of_condition (self, effect->subject, amount, SM_PRICE_OF_HEALTH);
  if (sm_entry_is (effect, "act"))
    return -reach * amount;
  if (sm_entry_is (effect, "spawn"))
    return USUAL_STAY * amount * sm_price_of_threat (self, effect->subject, SM_PRICE_OF_HEALTH);
  return sm_entry_is (effect, "give") ? -reach * sm_price_of_item (self, state, effect->subject)
                                      : 0;
}

double
sm_price_of_effects (SmPrices *self, const SmState *state, const SmList *effects)
{
  double sum = 0;

  for (guint i = 0; i < effects->len; i++)
    if (sm_state_guess (state, ((const SmEffect *) effects->at[i])->guard) != 0)
      sum += price_effect (self, state, effects->at[i]);
  return sum;
}

static double
price_rounds (SmPrices *self, const SmState *state, const SmList *ons)
{
  double sum = 0;

  for (guint i = 0; i < ons->len; i++)
    {
      const SmTrigger *on = ons->at[i];

      if (on->guard != NULL && sm_state_guess (state, on->guard) != 0)
        sum += sm_price_of_effects (self, state, &on->effects);
    }
  return sum;
}

double
sm_price_of_hazards (SmPrices *self, const SmState *state)
{
  return price_rounds (self, state, &state->scene->ons) +
         price_rounds (self, state, &state->mission->ons);
}
