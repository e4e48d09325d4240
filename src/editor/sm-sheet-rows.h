/* The rows of a spreadsheet under its headings, each cell as the XML would have it. */
#pragma once

#include "sm-columns.h"

#include <glib.h>

typedef struct
{
  int row;     /* the spreadsheet's own number */
  GStrv cells; /* by column; "" where the sheet has none */
} SmSheetRow;

typedef struct
{
  const SmShape *shape;
  GArray *columns;     /* SmColumn */
  GPtrArray *headings; /* by column, as the sheet has it; NULL for one that it lacks */
  int header_row;
  GArray *rows; /* SmSheetRow */
} SmSheetRows;

/* Adds to @problems what is wrong with the sheet, under the file name @label. */
SmSheetRows *sm_sheet_rows_read (
    const SmEdit *edit, SmPlace place, GBytes *sheet, const char *label, SmProblems *problems);
void sm_sheet_rows_free (SmSheetRows *self);

/* One spelling for all the texts that mean the same in @field; "" for its default. */
char *sm_field_normalize (const SmField *field, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmSheetRows, sm_sheet_rows_free)

/* Cells as a spreadsheet saves or copies them. */
/* A GPtrArray of cells for each row, the empty rows included. @text is UTF-8. Sets @open_row to the
 * number of a row whose quote is never closed, or to 0. */
GPtrArray *sm_grid_parse (const char *text, char delimiter, guint *open_row);
