/* Every variant side by side: heat maps, a curve, and what the numbers say. */
#pragma once

#include "sm-lab-view.h"

#define SM_TYPE_COMPARE_VIEW (sm_compare_view_get_type ())
G_DECLARE_FINAL_TYPE (SmCompareView, sm_compare_view, SM, COMPARE_VIEW, SmLabView)
