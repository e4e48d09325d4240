/* The keys that play the game without Ctrl or Alt. The others are accelerators. */
#pragma once

#include "sm-action-scope.h"

/* Acts on the key press @event, and returns whether it was one of the game's. Enter and the arrows
 * are so only @on_announcer; on a button they keep their meaning. */
gboolean sm_game_keys_press (const SmActionScope *scope, GdkEvent *event, gboolean on_announcer);
