/* Numbers that tell one state of a mission from another. None takes anything from the generator or
 * the order of a deck, or from an address, so they are the same in every run. */
#pragma once

#include "sm-state.h"

static inline guint64
sm_key_mix (guint64 key, guint64 value)
{
  key = (key ^ value) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  return key ^ key >> 29;
}

/* Of what can change the way through the mission: the scene, what is spent, open or held, and which
 * counters are at 0. */
guint64 sm_state_key_chapter (const SmState *state);

/* Of that, and of every number that lasts. */
guint64 sm_state_key_standing (const SmState *state, guint64 chapter);

/* Of those, and of what is left in this round and scene. */
guint64 sm_state_key_whole (const SmState *state);
