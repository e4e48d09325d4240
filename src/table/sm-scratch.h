/* A state to try moves on, without the cost of a copy. */
#pragma once

#include "sm-state.h"

/* Makes *@scratch play on as @source would, in the room that it has already. It is NULL at first,
 * and from then on has to be of the same pack, variant and party. */
void sm_state_assign (SmState **scratch, const SmState *source);
