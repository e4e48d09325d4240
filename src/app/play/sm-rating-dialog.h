/* Asks the table what it thinks of the way the game is being played now. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_RATING_DIALOG (sm_rating_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmRatingDialog, sm_rating_dialog, SM, RATING_DIALOG, SmDialog)
