/* A row that corrects one number of a board. Each change is a step of the game, by "win.run". */
#pragma once

#include "sm-form.h"
#include "sm-stat.h"

#define SM_TYPE_STAT_ROW (sm_stat_row_get_type ())
G_DECLARE_FINAL_TYPE (SmStatRow, sm_stat_row, SM, STAT_ROW, SmFormRow)

/* Leaves @box with a row for each of the @stats. They belong to the "hero" or "enemy", as @kind
 * says, that commands know as @owner. */
void sm_stat_rows_update (GtkWidget *box, const GArray *stats, const char *kind, const char *owner);
