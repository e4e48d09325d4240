/* A row that corrects one number of a board. Each change is a step of the game, by "win.run". */
#pragma once

#include "sm-figure.h"
#include "sm-form-row.h"

#define SM_TYPE_FIGURE_ROW (sm_figure_row_get_type ())
G_DECLARE_FINAL_TYPE (SmFigureRow, sm_figure_row, SM, FIGURE_ROW, SmFormRow)

/* Leaves @box with a row for each of the @figures. They belong to the "hero" or "enemy", as @kind
 * says, that commands know as @owner. */
void
sm_figure_rows_update (GtkWidget *box, const GArray *figures, const char *kind, const char *owner);
