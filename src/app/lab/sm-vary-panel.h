/* Win rate against one number of the pack, and the search for the value that wins as often as is
 * wanted. */
#pragma once

#include "sm-balance.h"
#include "sm-lab-view.h"

#define SM_TYPE_VARY_PANEL (sm_vary_panel_get_type ())
G_DECLARE_FINAL_TYPE (SmVaryPanel, sm_vary_panel, SM, VARY_PANEL, GtkBox)

/* Its runs are those of @plan, which must be of the lab's pack, under the variant picked. */
void sm_vary_panel_update (SmVaryPanel *self, SmLab *lab, const SmBalancePlan *plan);
