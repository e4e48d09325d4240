/* The credits, the pack and the game's file. GTK's own window for that does not reflow. */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_ABOUT_DIALOG (sm_about_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmAboutDialog, sm_about_dialog, SM, ABOUT_DIALOG, SmDialog)
