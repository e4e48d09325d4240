/* Shows a sheet as a table. Tab stops at each row, which a screen reader reads with its headings.
 * Where the columns do not fit side by side, each row becomes a few lines. */
#pragma once

#include "sm-sheet.h"

#include <gtk/gtk.h>

#define SM_TYPE_TABLE_VIEW (sm_table_view_get_type ())
G_DECLARE_FINAL_TYPE (SmTableView, sm_table_view, SM, TABLE_VIEW, GtkBox)

GtkWidget *sm_table_view_new (void);

/* It hides itself while the sheet has no rows. */
void sm_table_view_show (gpointer self, const SmSheet *sheet);
