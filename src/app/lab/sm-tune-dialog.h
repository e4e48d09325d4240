/* Asks what a die or a deck should play like, and searches for it on another thread. */
#pragma once

#include "sm-dialog.h"
#include "sm-lab.h"

#define SM_TYPE_TUNE_DIALOG (sm_tune_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmTuneDialog, sm_tune_dialog, SM, TUNE_DIALOG, SmDialog)

void sm_tune_dialog_show (SmLab *lab);
