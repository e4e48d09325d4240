/* The latest step, as large as it fits: the verdict, its reason, and its dice or cards. */
#pragma once

#include "sm-container.h"
#include "sm-news.h"

#define SM_TYPE_VERDICT_VIEW (sm_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (SmVerdictView, sm_verdict_view, SM, VERDICT_VIEW, SmContainer)

void sm_verdict_view_show (SmVerdictView *self, const SmNews *news);

/* Whether it shares its room with a plan, and so may set things side by side. */
void sm_verdict_view_set_low (SmVerdictView *self, gboolean is_low);
