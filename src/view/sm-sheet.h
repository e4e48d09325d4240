/* Rows of typed cells, written as an aligned table for people, or as CSV or JSON for programs. */
#pragma once

#include <json-glib/json-glib.h>

typedef enum
{
  SM_FORMAT_TEXT,
  SM_FORMAT_JSON,
  SM_FORMAT_CSV
} SmFormat;

typedef struct SmSheet SmSheet;

typedef struct
{
  char *text;       /* NULL if empty */
  char *detail;     /* for people, under the text; may be NULL */
  gboolean has_bar; /* in the window, from one share to the other */
  double low, high;

  gboolean is_number;
  JsonObject *attached; /* may be NULL */
} SmSheetCell;

/* Cells fill the rows from left to right, the first row being the column names. */
SmSheet *sm_sheet_new (guint n_columns);
SmSheet *sm_sheet_new_with_header (const char *const *names);
void sm_sheet_free (SmSheet *self);

/* A NULL text and a NAN are empty cells, and null in JSON. */
void sm_sheet_add_text (SmSheet *self, const char *text);
void sm_sheet_take_text (SmSheet *self, char *text);
void sm_sheet_add_int (SmSheet *self, gint64 value);
void sm_sheet_add_double (SmSheet *self, double value);

/* These add to the last cell. */
void sm_sheet_take_detail (SmSheet *self, char *detail);
void sm_sheet_add_bar (SmSheet *self, double low, double high);

/* The column names are row 0, and are not counted. */
guint sm_sheet_count_rows (const SmSheet *self);
guint sm_sheet_count_columns (const SmSheet *self);
const SmSheetCell *sm_sheet_get_cell (const SmSheet *self, guint row, guint column);

/* Adds a member that only JSON has to the row in hand. Takes @node. */
void sm_sheet_attach (SmSheet *self, const char *name, JsonNode *node);

/* Whether CSV has an apostrophe before @text, which a reader takes off again. */
gboolean sm_cell_needs_guard (const char *text);

/* Ends with a line break. JSON is a list with one object a row. */
char *sm_sheet_format (const SmSheet *self, SmFormat format);

/* As CSV for the user's own spreadsheet, which expects semicolons if the decimal mark is a comma.
 */
char *sm_sheet_export (const SmSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmSheet, sm_sheet_free)
