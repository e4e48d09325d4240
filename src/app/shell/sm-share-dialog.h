/* Starts sharing, and shows the code to scan, the address and who has come. */
#pragma once

#include "sm-dialog.h"
#include "sm-sharing.h"

#define SM_TYPE_SHARE_DIALOG (sm_share_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmShareDialog, sm_share_dialog, SM, SHARE_DIALOG, SmDialog)

/* @sharing must outlive @parent. */
void sm_share_dialog_show (GtkWindow *parent, SmSession *session, SmSharing *sharing);
