/* The layout of the table: a main child between two scrolled windows, in that order in the tree:
 * side, main, side. As the text grows it reflows to two columns and then to one, the main first. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_COLUMNS (sm_columns_get_type ())
G_DECLARE_FINAL_TYPE (SmColumns, sm_columns, SM, COLUMNS, GtkWidget)

