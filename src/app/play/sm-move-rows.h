/* As many moves as fit, the marked one always among them, and buttons that reach the others. */
#pragma once

#include "sm-container.h"
#include "sm-control.h"
#include "sm-turn.h"

#include <gtk/gtk.h>

#define SM_TYPE_MOVE_ROWS (sm_move_rows_get_type ())
G_DECLARE_FINAL_TYPE (SmMoveRows, sm_move_rows, SM, MOVE_ROWS, SmContainer)

void sm_move_rows_show (SmMoveRows *self, const SmTurn *turn);

/* One move: its key, what it is, and its odds or why it is out of reach. */
#define SM_TYPE_MOVE_BUTTON (sm_move_button_get_type ())
G_DECLARE_FINAL_TYPE (SmMoveButton, sm_move_button, SM, MOVE_BUTTON, GtkButton)

void sm_move_button_set (SmMoveButton *self, const SmControl *move);
