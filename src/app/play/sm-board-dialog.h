/* Everything on the selected hero's board that can be changed by hand. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_BOARD_DIALOG (sm_board_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmBoardDialog, sm_board_dialog, SM, BOARD_DIALOG, SmDialog)
