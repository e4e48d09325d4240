/* The odds of every variant side by side: heat maps, a table, curves, and what stands out. */
#pragma once

#include "sm-lab-view.h"

#define SM_TYPE_ODDS_VIEW (sm_odds_view_get_type ())
G_DECLARE_FINAL_TYPE (SmOddsView, sm_odds_view, SM, ODDS_VIEW, SmLabView)
