/* Every step, the latest first, read from the file a page at a time. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_LOG_DIALOG (sm_log_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmLogDialog, sm_log_dialog, SM, LOG_DIALOG, SmDialog)
