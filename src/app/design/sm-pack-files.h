/* Saving the pack, and changing which is being edited. Each asks before anything is lost. */
#pragma once

#include "sm-lab.h"

/* If another program has changed the file, asks which version to keep. @go_on, unless it is NULL,
 * is called once that is settled and nothing is unsaved. */
void sm_lab_save (SmLab *lab, void (*go_on) (SmLab *lab));

void sm_lab_start_pack (SmLab *lab);
void sm_lab_open_pack (SmLab *lab);

/* Offers what a crash left unsaved, if there is any. */
void sm_lab_offer_recovery (SmLab *lab);

/* A handler of the window's "close-request". */
gboolean sm_lab_guard_closing (SmLab *lab);
