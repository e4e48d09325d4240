/* Shows what a spreadsheet would change, and asks for its encoding and for what its columns are. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_IMPORT_DIALOG (sm_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmImportDialog, sm_import_dialog, SM, IMPORT_DIALOG, SmDialog)

/* For the table or the deck that the Design page shows. */
void sm_import_dialog_show (SmLab *lab, GBytes *sheet, const char *label);
