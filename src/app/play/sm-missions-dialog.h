/* Picks the party and starts a mission. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_MISSIONS_DIALOG (sm_missions_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmMissionsDialog, sm_missions_dialog, SM, MISSIONS_DIALOG, SmDialog)

/* Only the party, for a game beside the cardboard. */
void sm_missions_dialog_show_for_table (GtkWindow *parent, SmSession *session);
