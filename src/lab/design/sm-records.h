/* The rows of a spreadsheet under its headings, each cell as the XML would have it. */
#pragma once

#include "sm-columns.h"

typedef struct
{
  int row;     /* the spreadsheet's own number */
  GStrv cells; /* by column; "" where the sheet has none */
} SmRecord;

typedef struct
{
  const SmShape *shape;
  GArray *columns;     /* SmColumn */
  GPtrArray *headings; /* by column, as the sheet has it; NULL for one that it lacks */
  int header_row;
  GArray *rows; /* SmRecord */
} SmRecords;

/* Adds to @problems what is wrong with the sheet, under the file name @label. */
SmRecords *sm_records_read (
    const SmEdit *edit, SmPlace place, GBytes *sheet, const char *label, SmProblems *problems);
void sm_records_free (SmRecords *self);

/* One spelling for all the texts that mean the same in @field; "" for its default. */
char *sm_field_normalize (const SmField *field, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmRecords, sm_records_free)
