/* What the names in a formula stand for in a game. */
#pragma once

#include "sm-state.h"

/* The value of @formula for @self, who may be NULL. Only an effect's formula rolls, and only that
 * needs @random. */
int sm_state_evaluate (const SmState *state,
                       const SmFormula *formula,
                       const SmActor *self,
                       SmRandom *random);

/* Whether an "if" holds. One that was left out does. */
static inline gboolean
sm_state_passes (const SmState *state, const SmFormula *guard, const SmActor *self)
{
  return guard == NULL || sm_state_evaluate (state, guard, self, NULL) != 0;
}
