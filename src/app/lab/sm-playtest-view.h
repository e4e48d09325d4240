/* The playtest report of this game, and of any others that the designer adds. */
#pragma once

#include "sm-lab-view.h"

#define SM_TYPE_PLAYTEST_VIEW (sm_playtest_view_get_type ())
G_DECLARE_FINAL_TYPE (SmPlaytestView, sm_playtest_view, SM, PLAYTEST_VIEW, SmLabView)
