/* The rows of a spreadsheet under its headings, each cell as the XML would have it. */
#pragma once

#include "sm-columns.h"

#include <glib.h>

typedef struct
{
  GBytes *bytes;
  const char *label;          /* its file's name, for problems */
  const char *encoding;       /* NULL for UTF-8 */
  const char *const *matches; /* "HEADING=FIELD", or "HEADING=" to skip it; may be NULL */
} SmSheetSource;

typedef struct
{
  int row;     /* the spreadsheet's own number */
  GStrv cells; /* by column; "" where the sheet has none */
} SmSheetRow;

typedef struct
{
  const SmShape *shape;
  GArray *columns;      /* SmColumn */
  GPtrArray *headings;  /* by column, as the sheet has it; NULL for one that it lacks */
  GPtrArray *strangers; /* the sheet's headings that are no field's own */
  gboolean is_garbled;  /* it is not in the encoding that it was read in */
  int header_row;       /* 0 if there is none */
  GArray *rows;         /* SmSheetRow */
} SmSheetRows;

/* Adds to @problems what is wrong with the sheet. */
SmSheetRows *sm_sheet_rows_read (const SmEdit *edit,
                                 SmPlace place,
                                 const SmSheetSource *source,
                                 SmProblems *problems);
void sm_sheet_rows_free (SmSheetRows *self);

/* One spelling for all the texts that mean the same in @field; "" for its default. */
char *sm_field_normalize (const SmField *field, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmSheetRows, sm_sheet_rows_free)
