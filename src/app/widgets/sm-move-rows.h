/* As many moves as fit, the marked one always among them, and buttons that reach the others. */
#pragma once

#include "sm-container.h"
#include "sm-turn.h"

#define SM_TYPE_MOVE_ROWS (sm_move_rows_get_type ())
G_DECLARE_FINAL_TYPE (SmMoveRows, sm_move_rows, SM, MOVE_ROWS, SmContainer)

void sm_move_rows_show (SmMoveRows *self, const SmTurn *turn);
