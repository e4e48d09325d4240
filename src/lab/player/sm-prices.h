/* What things are worth to a party, in actions of one hero. Work is priced by the variant's exact
 * odds. The constants here and in sm-estimate.c were fitted once, by a search over the wins of the
 * first campaign under five variants. */
#pragma once

#include "sm-odds-memo.h"
#include "sm-rulebook.h"

#define SM_PRICE_OF_LOSING 400.0
#define SM_PRICE_OF_THE_SHUNNED 40.0
#define SM_PRICE_OF_HEALTH 0.3

enum
{
  SM_N_PRICED_KINDS = 64 /* of enemy and of item. In a larger pack some share a price */
};

/* Starts zeroed but for the first three, and lasts for one party in one mission. */
typedef struct
{
  const SmRulebook *book;
  SmOddsMemo *memo;
  const SmStyle *style;
  float rates[SM_N_PRICED_KINDS]; /* of damage; 0 until asked for */
  float items[SM_N_PRICED_KINDS], uses[SM_N_PRICED_KINDS];
} SmPrices;

/* The party's actions in a round. */
double sm_state_count_allowance (const SmState *state);

/* The odds of @action for a rested hero, from a fresh deck. */
SmOdds sm_prices_find_odds (SmPrices *self, const SmState *state, SmAction action);

/* Of defeating one such enemy. */
double
sm_price_of_defeat (SmPrices *self, const SmState *state, const SmEnemyKind *kind, int health);

/* Of each round that it stays in play. */
double sm_price_of_threat (const SmPrices *self, const SmEnemyKind *kind, double price_of_health);

/* To its bearer, until it wears off. */
double sm_price_of_condition (const SmPrices *self,
                              const SmCondition *condition,
                              int stage,
                              double price_of_health);

/* Of one more round of the scene's and the mission's rules, as far as they depend on what the party
 * does. */
double sm_price_of_hazards (SmPrices *self, const SmState *state);

double sm_price_of_item (SmPrices *self, const SmState *state, const SmItem *item);
double sm_price_of_use (SmPrices *self, const SmAbility *ability);

/* Of having them run, without running them. What helps is below 0. */
double sm_price_of_effects (SmPrices *self, const SmState *state, const SmList *effects);
