/* Rows that correct the numbers of a board. Each change is a step of the game. */
#pragma once

#include "sm-dialog.h"

/* For the enemy with that @label or, if it is '\0', for the selected hero. */
void sm_dialog_add_figures (SmDialog *dialog, char label);
