/* Asks before a mission is left in the middle. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_CONFIRM_DIALOG (sm_confirm_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmConfirmDialog, sm_confirm_dialog, SM, CONFIRM_DIALOG, SmDialog)

typedef void (*SmConfirmedFunc) (SmSession *session, gpointer data);

/* Calls @confirmed at once if no mission is under way, and else once the player has pressed the
 * button that says @yes. It takes @data either way, unless @destroy is NULL. */
void sm_confirm_leaving (GtkWindow *parent,
                         SmSession *session,
                         const char *yes,
                         SmConfirmedFunc confirmed,
                         gpointer data,
                         GDestroyNotify destroy);
