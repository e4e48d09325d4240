/* The "win" actions that play the game or open one of its dialogs. */
#pragma once

#include "sm-action-scope.h"
#include "sm-input.h"

void sm_game_actions_install (SmActionScope *scope);

/* Brings their states, and which are enabled, in step with the game. */
void sm_game_actions_update (const SmActionScope *scope);

/* Opens what a move has asked for, if anything. */
void sm_game_actions_follow (const SmActionScope *scope, SmIntent intent);
