/* The conditions of a hero or an enemy, as rows that correct them. */
#pragma once

#include "sm-actor.h"

#include <gtk/gtk.h>

#define SM_TYPE_CONDITION_ROW (sm_condition_row_get_type ())
G_DECLARE_FINAL_TYPE (SmConditionRow, sm_condition_row, SM, CONDITION_ROW, GtkBox)

/* Leaves @box with a row for each of the pack's conditions. */
void sm_condition_rows_update (GtkWidget *box, const SmPack *pack, const SmActor *actor);
