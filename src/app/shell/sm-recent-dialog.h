/* The games played lately. A menu could not wrap their descriptions. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_RECENT_DIALOG (sm_recent_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmRecentDialog, sm_recent_dialog, SM, RECENT_DIALOG, SmDialog)
