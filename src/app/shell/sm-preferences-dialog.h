/* Size, style, speech, sounds, and whether the odds are shown. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_PREFERENCES_DIALOG (sm_preferences_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmPreferencesDialog, sm_preferences_dialog, SM, PREFERENCES_DIALOG, SmDialog)
