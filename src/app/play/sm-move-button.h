/* A move under its kind: at whom or with what, its key and its odds. */
#pragma once

#include "sm-control.h"

#include <gtk/gtk.h>

#define SM_TYPE_MOVE_BUTTON (sm_move_button_get_type ())
G_DECLARE_FINAL_TYPE (SmMoveButton, sm_move_button, SM, MOVE_BUTTON, GtkButton)

GtkWidget *sm_move_button_new (void);

/* Only with room, or while it is marked, does it say more than what the move is. */
void sm_move_button_set (SmMoveButton *self, const SmControl *move, gboolean has_room);
