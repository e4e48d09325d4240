/* Lists the keys. GTK's own window for that does not reflow when the text is large. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_SHORTCUTS_DIALOG (sm_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmShortcutsDialog, sm_shortcuts_dialog, SM, SHORTCUTS_DIALOG, SmDialog)
