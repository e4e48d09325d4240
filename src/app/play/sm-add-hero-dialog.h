/* Asks for a name and a profession, and seats that hero. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_ADD_HERO_DIALOG (sm_add_hero_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmAddHeroDialog, sm_add_hero_dialog, SM, ADD_HERO_DIALOG, SmDialog)
