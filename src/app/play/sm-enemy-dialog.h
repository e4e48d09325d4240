/* An enemy in play: every way to attack it, and its numbers to correct. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_ENEMY_DIALOG (sm_enemy_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmEnemyDialog, sm_enemy_dialog, SM, ENEMY_DIALOG, SmDialog)

/* Does nothing if no enemy has that @label. */
void sm_enemy_dialog_show (GtkWindow *parent, SmSession *session, char label);
