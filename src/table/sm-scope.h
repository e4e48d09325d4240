/* What the names in a formula stand for in a game. */
#pragma once

#include "sm-state.h"

/* The value of @formula for @self, who may be NULL. Only an effect's formula rolls, and only that
 * needs @random. */
int sm_state_evaluate (const SmState *state,
                       const SmFormula *formula,
                       const SmActor *self,
                       SmRandom *random);

/* The same for one name, which is no roll. */
int sm_state_read_name (const SmState *state, const SmName *name, const SmActor *self);

/* The section that @place, which may be NULL or one of sm_whereabouts, stands for on the map in
 * play; or NULL. */
const SmSection *sm_state_find_site (const SmState *state,
                                     const SmEntry *place,
                                     const SmActor *self,
                                     const SmActor *other);

/* Whether @place keeps anybody out. Without a map, "self" and "other" do not. */
static inline gboolean
sm_state_narrows (const SmState *state, const SmEntry *place)
{
  return place != NULL && (sm_state_map (state) != NULL || place->shape == &sm_section_shape);
}

/* Whether an "if" holds. One that was left out does. */
static inline gboolean
sm_state_passes (const SmState *state, const SmFormula *guard, const SmActor *self)
{
  return guard == NULL || sm_state_evaluate (state, guard, self, NULL) != 0;
}
