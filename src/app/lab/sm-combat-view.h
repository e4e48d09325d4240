/* A hero with a weapon against an enemy, under every variant. */
#pragma once

#include "sm-lab-view.h"

#define SM_TYPE_COMBAT_VIEW (sm_combat_view_get_type ())
G_DECLARE_FINAL_TYPE (SmCombatView, sm_combat_view, SM, COMBAT_VIEW, SmLabView)
