/* Brings in one of the pack's enemies, or one whose numbers are typed. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_ADD_ENEMY_DIALOG (sm_add_enemy_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmAddEnemyDialog, sm_add_enemy_dialog, SM, ADD_ENEMY_DIALOG, SmDialog)
