/* Asks what to do with unsaved edits, and then closes its parent or leaves it open. */
#pragma once

#include "sm-dialog.h"
#include "sm-lab.h"

#define SM_TYPE_UNSAVED_DIALOG (sm_unsaved_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmUnsavedDialog, sm_unsaved_dialog, SM, UNSAVED_DIALOG, SmDialog)

void sm_unsaved_dialog_show (GtkWindow *parent, SmLab *lab);
