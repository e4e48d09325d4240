/* Cells as a spreadsheet saves or copies them. */
#pragma once

#include <glib.h>

/* A GPtrArray of cells for each row, the empty rows included. @text is UTF-8. Sets @open_row to the
 * number of a row whose quote is never closed, or to 0. */
GPtrArray *sm_grid_parse (const char *text, char delimiter, guint *open_row);
