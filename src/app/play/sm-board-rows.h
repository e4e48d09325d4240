/* The lines of a whole board as rows. Each change is a step of the game, by "win.run". */
#pragma once

#include "sm-whole-board.h"

#include <gtk/gtk.h>

/* Each leaves @box with a row for each of the @lines. */
void sm_stat_rows_update (GtkWidget *box, const GPtrArray *lines);
void sm_condition_rows_update (GtkWidget *box, const GPtrArray *lines);
void sm_kit_rows_update (GtkWidget *box, const GPtrArray *lines);

