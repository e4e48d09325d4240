/* A map being drawn on its grid, by mouse or by keyboard. Its "grid" actions are for the buttons
 * around it. */
#pragma once

#include "sm-lab.h"
#include "sm-plan-view.h"

#define SM_TYPE_MAP_GRID (sm_map_grid_get_type ())
G_DECLARE_FINAL_TYPE (SmMapGrid, sm_map_grid, SM, MAP_GRID, SmPlanView)

/* The lab's place must be a map. */
void sm_map_grid_show (SmMapGrid *self, SmLab *lab);

/* Puts its actions on @widget. */
void sm_map_grid_install_actions (SmMapGrid *self, GtkWidget *widget);

/* Gives up a half-drawn link, and returns whether there was one. */
gboolean sm_map_grid_cancel (SmMapGrid *self);
