/* One move: its key, what it is, and its odds or why it is out of reach. */
#pragma once

#include "sm-control.h"

#include <gtk/gtk.h>

#define SM_TYPE_MOVE_BUTTON (sm_move_button_get_type ())
G_DECLARE_FINAL_TYPE (SmMoveButton, sm_move_button, SM, MOVE_BUTTON, GtkButton)

void sm_move_button_set (SmMoveButton *self, const SmControl *move);
