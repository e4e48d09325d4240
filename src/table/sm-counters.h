/* Which counters the players are shown. */
#pragma once

#include "sm-state.h"

/* A counter that is not hidden shows once it has begun to matter: the mission's own rules or this
 * scene's read it, or it has a value and is not waiting for a later scene. */
gboolean sm_counter_is_on_show (const SmCounter *counter, const SmState *state);
