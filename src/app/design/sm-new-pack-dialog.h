/* Starts a pack: blank, a mod of another, or a copy. */
#pragma once

#include "sm-dialog.h"
#include "sm-lab.h"

#define SM_TYPE_NEW_PACK_DIALOG (sm_new_pack_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmNewPackDialog, sm_new_pack_dialog, SM, NEW_PACK_DIALOG, SmDialog)

void sm_new_pack_dialog_show (SmLab *lab);
