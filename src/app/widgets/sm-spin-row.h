/* A row that asks for a whole number. It emits "changed" when the number does. */
#pragma once

#include "sm-form-row.h"

#define SM_TYPE_SPIN_ROW (sm_spin_row_get_type ())
G_DECLARE_FINAL_TYPE (SmSpinRow, sm_spin_row, SM, SPIN_ROW, SmFormRow)

void sm_spin_row_set (SmSpinRow *self, int min, int max, int value);
int sm_spin_row_read (SmSpinRow *self);
