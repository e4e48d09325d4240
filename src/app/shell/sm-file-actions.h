/* The "win" actions for games and packs. What fails to open leaves the game as it is. */
#pragma once

#include "sm-action-scope.h"

void sm_file_actions_install (SmActionScope *scope);
