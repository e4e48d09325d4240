/* The members of a saved state that say how its mission stands. Private to the store. */
#pragma once

#include "sm-json.h"
#include "sm-state.h"

void sm_story_write (const SmState *state, gboolean shows_hidden, JsonBuilder *builder);
void sm_story_read (SmJson json, SmState *state);
