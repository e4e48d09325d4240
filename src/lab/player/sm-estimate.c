#include "sm-estimate.h"

#include "sm-intention.h"
#include "sm-state-key.h"
#include "sm-turns.h"

#include <math.h>

/* In actions. */
#define BOOST 0.16
#define POOL 0.16
#define SEEN_CARD 0.05
#define URGE 1.2       /* for a hero who can still act, */
#define IDLE_URGE 0.25 /* and for one who has only a free walk left */
#define HEALTH 0.028   /* of every point, besides the danger of going down */
#define LEAST_WOUND 0.15
#define DOWNFALL 0.7
#define DOWNFALL_OF_THE_LAST 30.0
#define NEAR_ITS_GOAL 3.0

#define SHARE_OF_WORK_LOST 0.16 /* of a hero's, by going down */
#define STAY_IN_A_HAZARD 2      /* in rounds */
#define LEAST_STAMINA 1.2
#define STAMINA_A_ROUND 0.1
#define SCARCITY 0.5               /* by which the last points of a pool count for more */
#define SHARE_OF_ROUNDS 0.17       /* that an enemy is in play for, up to one, */
#define STAY_OF_THE_SPARED 2.8     /* and how many times that if nothing asks for its defeat */
#define SHARE_OF_THE_LAST_BLOW 0.2 /* in ending its threat */

static const SmAgenda *
find_agenda (SmEstimator *self, const SmState *state, guint64 chapter)
{
  guint64 key = sm_key_mix (chapter, self->prices.book->reads_round ? (guint) state->round : 0);
  SmSections held = 0;

  /* On a map it says where to go, which changes as options open. */
  for (guint i = 0; sm_state_map (state) != NULL && i < state->scene->options.len; i++)
    key = key * 3 + sm_option_is_unlocked (state->scene->options.at[i], state);
  for (guint i = 0; sm_state_map (state) != NULL && i < state->enemies->len; i++)
    held |= sm_section_bit (((const SmEnemy *) state->enemies->pdata[i])->actor.at);
  key = sm_key_mix (sm_key_mix (key, held & self->prices.book->watched), state->glimpsed) | 1;
  if (self->agendas[key / 2 % SM_N_AGENDAS].key != key)
    {
      self->agendas[key / 2 % SM_N_AGENDAS].key = key;
      self->agendas[key / 2 % SM_N_AGENDAS].agenda = sm_agenda_make (&self->prices, state);
    }
  return &self->agendas[key / 2 % SM_N_AGENDAS].agenda;
}

/* From where @hero could attack an enemy that is wanted, or that is at or makes for its goal. */
static SmSections
find_vantage (const SmState *state, const SmHero *hero, const SmNeeds *needs)
{
  SmSections vantage = 0;
  int range = SM_RANGE_CLOSE;

  for (guint i = 0; i < hero->items->len; i++)
    {
      const SmItem *item = hero->items->pdata[i];

      if (item->against != NULL && !item->consumable && sm_hero_can_use (hero, item, NULL))
        range = MAX (range, item->range);
    }
  for (guint i = 0; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      if ((needs->hunts && (sm_needs_want (needs, enemy) ||
                            (needs->to_wound & sm_quarry_bit (enemy->kind)) != 0)) ||
          enemy->actor.at->goal ||
          (enemy->tactic != NULL && enemy->tactic->toward == SM_TOWARD_GOAL))
        vantage |= sm_state_find_reach (state, enemy->actor.at, range);
    }
  return vantage;
}

/* Of @sites, those to which no other standing hero is nearer. */
static SmSections
claim (const SmState *state, const SmWays *ways, const SmHero *hero, SmSections sites)
{
  SmSections claimed = 0;

  while (sites != 0)
    {
      SmSections site = (SmSections) 1 << sm_sections_pop (&sites);
      SmDistances distances = sm_ways_measure (ways, site);
      gboolean is_nearest = TRUE;

      for (SmSections others = sm_state_locate_heroes (state); others != 0;)
        is_nearest &=
            distances.of[sm_sections_pop (&others)] >= distances.of[hero->actor.at->entry.index];
      claimed |= is_nearest ? site : 0;
    }
  return claimed;
}

static void
find_pulls (SmEstimator *self, const SmState *state, const SmNeeds *needs)
{
  SmSections lone =
      needs->lone_sites | (needs->explores ? state->hidden & sm_state_find_charted (state) : 0);
  SmWays ways;

  sm_ways_init (&ways, state, SM_SIDE_HEROES, FALSE);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);
      SmSections targets =
          needs->sites | find_vantage (state, hero, needs) | claim (state, &ways, hero, lone);

      self->pulls[seat] = sm_ways_measure (&ways, targets);
      if (self->pulls[seat].of[hero->actor.at->entry.index] == SM_NO_PATH)
        self->pulls[seat] = sm_ways_measure (&ways, lone);
      self->urges[seat] = self->pulls[seat].of[hero->actor.at->entry.index] == SM_NO_PATH ? 0
                          : hero->actor.actions > 0                                       ? URGE
                                                    : IDLE_URGE;
    }
}

/* Going down costs the hero's share of the work, and the more the fewer stand. */
static double
work_out_wounds (const SmEstimator *self, double health)
{
  double standing = MAX (self->n_standing, 1);
  double downfall = DOWNFALL + SHARE_OF_WORK_LOST * self->work / standing +
                    DOWNFALL_OF_THE_LAST / (standing * standing * standing);

  return self->prices.style->caution *
         (downfall * expf ((float) (-MAX (health, 0) / self->stamina)) - HEALTH * health);
}

static double
price_wounds (SmEstimator *self, double health)
{
  int whole = (int) health;

  if (whole != health || whole < 0 || whole >= SM_N_WOUNDS)
    return work_out_wounds (self, health);
  if (self->wounds[whole] == 0)
    self->wounds[whole] = work_out_wounds (self, health);
  return self->wounds[whole];
}

SmAgenda
sm_estimator_look (SmEstimator *self, const SmState *state)
{
  SmAgenda agenda = *find_agenda (self, state, sm_state_key_chapter (state));

  self->work = fmin (sm_needs_price (&agenda.needs, &self->prices, state), 100);
  self->n_standing = sm_state_count_standing (state);
  self->siege = fmin (SHARE_OF_ROUNDS * self->work / sm_state_count_allowance (state), 1);
  self->stamina = LEAST_STAMINA + STAMINA_A_ROUND * self->work / sm_state_count_allowance (state);
  self->scene = state->scene;
  memset (self->wounds, 0, sizeof self->wounds);
  self->price_of_health = LEAST_WOUND * self->prices.style->caution;
  for (guint seat = 0; seat < state->heroes->len; seat++)
    self->price_of_health += (price_wounds (self, sm_state_hero (state, seat)->actor.health - 2) -
                              price_wounds (self, sm_state_hero (state, seat)->actor.health)) /
                             2 / state->heroes->len;
  if (sm_state_map (state) != NULL)
    find_pulls (self, state, &agenda.needs);
  return agenda;
}

/* The last points of a pool count for more than the first. */
static double
price_pools (const SmState *state, const SmHero *hero)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);
  double worth = 0;

  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    worth +=
        POOL * *pool->left * (1 + SCARCITY * (1 - (double) *pool->left / MAX (pool->capacity, 1)));
  return worth;
}

static double
price_means (SmEstimator *self, const SmState *state, const SmHero *hero)
{
  double worth = BOOST * CLAMP (hero->boost, -3, 3);

  if (sm_state_is_in_turns (state))
    worth += hero->actor.actions;
  for (guint i = 0; i < hero->items->len; i++)
    worth += sm_price_of_item (&self->prices, state, hero->items->pdata[i]);
  for (guint i = 0; i < hero->abilities->len; i++)
    worth += sm_price_of_use (&self->prices, sm_hero_ability (hero, i)->ability) *
             MAX (sm_hero_ability (hero, i)->left, 0);
  return sm_variant_method (state->variant)->resources[0] != NULL
             ? worth + price_pools (state, hero)
             : worth;
}

static double
price_conditions (const SmPrices *prices, const SmActor *actor, double price_of_health)
{
  double price = 0;

  for (guint i = 0; i < actor->conditions->len; i++)
    {
      const SmAffliction *borne = sm_actor_affliction (actor, i);

      price += sm_price_of_condition (prices, borne->condition, borne->stage, price_of_health);
    }
  return price;
}

static double
price_sabotage (const SmState *state, const SmSection *reached)
{
  SmSections goals = sm_map_find_goals (sm_state_map (state));
  SmWays ways;

  sm_ways_init (&ways, state, SM_SIDE_ENEMIES, FALSE);
  return NEAR_ITS_GOAL *
         (0.3 +
          1.0 / (1 + sm_ways_measure (&ways, goals & ~state->hidden).of[reached->entry.index]));
}

/* On a map, adds to @blows, by seat, what the enemies' next moves would deal. */
static double
price_enemies (SmEstimator *self, const SmState *state, const SmNeeds *needs, double *blows)
{
  double price = 0;

  for (guint i = 0; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];
      double threat = sm_price_of_threat (&self->prices, enemy->kind, self->price_of_health);
      SmIntention intention;

      price += threat * self->siege * (sm_needs_want (needs, enemy) ? 1 : STAY_OF_THE_SPARED) *
                   (SHARE_OF_THE_LAST_BLOW +
                    (1 - SHARE_OF_THE_LAST_BLOW) * enemy->actor.health / enemy->actor.max_health) -
               price_conditions (&self->prices, &enemy->actor, SM_PRICE_OF_HEALTH);
      if (enemy->actor.at == NULL)
        {
          price += threat * enemy->actor.actions;
          continue;
        }

      intention = sm_enemy_foresee (enemy, state);
      if (enemy->tactic != NULL && enemy->tactic->toward == SM_TOWARD_GOAL)
        price += price_sabotage (state, intention.to);
      if (enemy->tactic != NULL && enemy->tactic->effects.len > 0 && enemy->actor.actions > 0)
        price += 2 * threat;
      if (intention.prey == SM_NOBODY)
        continue;
      price += threat;
      blows[intention.prey] +=
          0.6 * MAX (sm_enemy_stance (enemy, state).damage -
                         sm_hero_armour (sm_state_hero (state, (guint) intention.prey)),
                     0);
    }
  return price;
}

double
sm_estimator_price (SmEstimator *self, const SmState *state, guint64 chapter)
{
  const SmPile *pile = sm_state_pile (state);
  double blows[SM_MAX_HEROES] = { 0 };
  const SmAgenda *agenda = find_agenda (self, state, chapter);
  double price = sm_agenda_price (agenda, &self->prices, state) +
                 price_enemies (self, state, &agenda->needs, blows) +
                 STAY_IN_A_HAZARD * sm_price_of_hazards (&self->prices, state);

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);
      const SmSection *at = hero->actor.at;

      price += price_wounds (self, hero->actor.health - blows[seat]);
      if (hero->actor.health == 0)
        continue;
      price += price_conditions (&self->prices, &hero->actor, self->price_of_health) -
               price_means (self, state, hero);
      if (at != NULL && state->scene->map == self->scene->map && self->urges[seat] > 0)
        price += self->urges[seat] * self->pulls[seat].of[at->entry.index];
    }
  return price - SEEN_CARD * (pile != NULL ? pile->n_known : 0);
}
