/* Changing which pack is being edited. Each asks first if unsaved edits would be lost. */
#pragma once

#include "sm-lab.h"

void sm_lab_start_pack (SmLab *lab);
void sm_lab_open_pack (SmLab *lab);

/* Offers what a crash left unsaved, if there is any. */
void sm_lab_offer_recovery (SmLab *lab);

/* A handler of the window's "close-request". */
gboolean sm_lab_guard_closing (SmLab *lab);
