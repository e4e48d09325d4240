/* Picks an enemy to bring in, an item to give or a condition, by typing its name or pressing it.
 * One that the pack lacks is typed in. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_PICK_DIALOG (sm_pick_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmPickDialog, sm_pick_dialog, SM, PICK_DIALOG, SmDialog)

/* @actor is the id of whom the item or the condition is for. */
void sm_pick_dialog_show (GtkWindow *parent, SmSession *session, SmKind kind, guint actor);
