/* The "design" actions, which act on the place that the page shows or on the one in their target.
 */
#pragma once

#include "sm-lab.h"

void sm_design_actions_install (GtkWidget *page, SmLab *lab);

/* Moves the element up if @by is below 0, and else down. Returns where it is then. */
SmPlace sm_design_move (SmLab *lab, SmPlace place, int by);

/* Asks first if it is in use. */
void sm_design_delete (SmLab *lab, xmlNode *element);
