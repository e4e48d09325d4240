/* Somebody's health between a minus and a plus that correct it. */
#pragma once

#include "sm-board.h"

#include <gtk/gtk.h>

#define SM_TYPE_HEALTH_ROW (sm_health_row_get_type ())
G_DECLARE_FINAL_TYPE (SmHealthRow, sm_health_row, SM, HEALTH_ROW, GtkBox)

void sm_health_row_show (SmHealthRow *self, const SmBoard *board);
