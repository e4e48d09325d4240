/* A row that asks for a line of text. It emits "entered" on Enter. */
#pragma once

#include "sm-form-row.h"

#define SM_TYPE_ENTRY_ROW (sm_entry_row_get_type ())
G_DECLARE_FINAL_TYPE (SmEntryRow, sm_entry_row, SM, ENTRY_ROW, SmFormRow)

void sm_entry_row_set (SmEntryRow *self, const char *text);
const char *sm_entry_row_read (SmEntryRow *self);
