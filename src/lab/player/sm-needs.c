#include "sm-needs.h"

#include <math.h>

void
sm_needs_add_chore (SmNeeds *self, SmChore chore)
{
  guint i = 0;

  while (i < self->n_chores && self->chores[i].slot != chore.slot)
    i++;
  if (i < self->n_chores && (chore.goal - self->chores[i].goal) * self->chores[i].direction > 0)
    self->chores[i].goal = chore.goal;
  else if (i == self->n_chores && i < SM_MAX_CHORES)
    self->chores[self->n_chores++] = chore;
}

void
sm_needs_add (SmNeeds *self, const SmNeeds *more, gboolean is_now)
{
  self->fixed += more->fixed;
  self->to_defeat |= more->to_defeat;
  self->to_wound |= more->to_wound;
  self->lairs |= more->lairs;
  self->fight = fmax (self->fight, more->fight);
  self->turns_back |= more->turns_back;
  for (guint i = 0; i < more->n_chores; i++)
    sm_needs_add_chore (self, more->chores[i]);
  if (!is_now)
    return;

  for (guint i = 0; i < more->n_errands && self->n_errands < SM_MAX_ERRANDS; i++)
    self->errands[self->n_errands++] = more->errands[i];
  self->sites |= more->sites;
  self->lone_sites |= more->lone_sites;
  self->hunts |= more->hunts;
  self->explores |= more->explores;
}

double
sm_needs_price (const SmNeeds *self, SmPrices *prices, const SmState *state)
{
  double price = self->fixed + self->fight;

  for (const SmChore *chore = self->chores; chore < self->chores + self->n_chores; chore++)
    price += chore->price *
             (double) MAX ((chore->goal - state->counters[chore->slot]) * chore->direction, 0);
  for (guint i = 0;
       (self->to_defeat | self->to_wound | self->lairs) != 0 && i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      if (sm_needs_want (self, enemy))
        price += sm_price_of_defeat (prices, state, enemy->kind, enemy->actor.health);
      else if ((self->to_wound & sm_quarry_bit (enemy->kind)) != 0)
        price += sm_price_of_defeat (prices, state, enemy->kind,
                                     MAX (enemy->actor.health - enemy->actor.max_health / 2, 0));
    }
  return price;
}
