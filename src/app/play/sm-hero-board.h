/* A hero's name and health and, while that hero is selected, the whole board. */
#pragma once

#include "sm-selection.h"

#include <gtk/gtk.h>

#define SM_TYPE_HERO_BOARD (sm_hero_board_get_type ())
G_DECLARE_FINAL_TYPE (SmHeroBoard, sm_hero_board, SM, HERO_BOARD, GtkBox)

GtkWidget *sm_hero_board_new (void);
void sm_hero_board_update (SmHeroBoard *self,
                           const SmState *state,
                           const SmSelection *selection,
                           guint seat);
