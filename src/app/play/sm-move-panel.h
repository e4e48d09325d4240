/* The moves in two levels: a row of kinds, and under it those of one kind. While a check waits, it
 * has the answers. */
#pragma once

#include "sm-turn.h"

#include <gtk/gtk.h>

#define SM_TYPE_MOVE_PANEL (sm_move_panel_get_type ())
G_DECLARE_FINAL_TYPE (SmMovePanel, sm_move_panel, SM, MOVE_PANEL, GtkBox)

/* Without @has_room, the kinds that are not picked are only icons. */
void sm_move_panel_show (SmMovePanel *self,
                         const SmState *state,
                         const SmSelection *selection,
                         const SmTurn *turn,
                         gboolean has_room);

/* The move that must be in view, or NULL; and the least height at which it is. */
GtkWidget *sm_move_panel_get_anchor (SmMovePanel *self);
int sm_move_panel_measure_essentials (SmMovePanel *self, int width);
