/* The cheapest way from a state to a win, as far as the rules tell it, and what could lose first.
 */
#pragma once

#include "sm-needs.h"

typedef struct
{
  SmNeeds needs;
  SmNeeds perils; /* its chores are the counters that lose the mission at their goals */
} SmAgenda;

SmAgenda sm_agenda_make (SmPrices *prices, const SmState *state);

/* Of all that is left to do in @state, which must be in the same chapter, and of the perils. */
double sm_agenda_price (const SmAgenda *self, SmPrices *prices, const SmState *state);
