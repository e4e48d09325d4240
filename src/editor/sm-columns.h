/* A pack's entries of one kind, or a deck's cards, as the rows and columns of a spreadsheet. */
#pragma once

#include "sm-entries.h"

/* The kinds that make a table, and their spellings, NULL-terminated. */
extern const SmKind sm_table_kinds[];
extern const char *const sm_table_ids[];

typedef struct
{
  char *heading;
  char *long_heading;   /* "defences.reflex", which no other column has */
  char *by_name;        /* with names in place of the ids */
  const SmField *field; /* NULL for the id */
  guint position;       /* in a list of numbers */
  char *row;            /* the id of the profession whose row holds the field, or NULL */
} SmColumn;

/* Of SmColumn, for elements of @shape. */
GArray *sm_edit_list_columns (const SmEdit *self, const SmShape *shape);

/* The element that has the column's field: @element, or its row, which may be missing. */
xmlNode *sm_column_find_holder (const SmColumn *self, const xmlNode *element);

/* The cell as the pack's own language has it. */
char *sm_column_get (const SmColumn *self, const SmEdit *edit, const xmlNode *element);

/* The entries of @place's kind or, for a deck, its cards. */
GPtrArray *sm_edit_list_rows (const SmEdit *self, SmPlace place);

/* The shape of those. NULL for a deck without cards. */
const SmShape *sm_edit_find_row_shape (const SmEdit *self, SmPlace place);

/* As CSV. */
char *sm_edit_export (const SmEdit *self, SmPlace place);
