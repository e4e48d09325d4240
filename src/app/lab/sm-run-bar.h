/* Plays a plan on other threads, and shows how far that has come beside a button that stops it.
 *
 * It emits "advanced" when there are more games to show, and a last time when it is no longer
 * running. */
#pragma once

#include "sm-levelling.h"
#include "sm-wrap.h"

#define SM_TYPE_RUN_BAR (sm_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (SmRunBar, sm_run_bar, SM, RUN_BAR, SmWrap)

/* Each drops any earlier run. A NULL @plan starts no other. The second levels a copy of @draft,
 * like that variant or else to the plan's aim. */
void sm_run_bar_start (SmRunBar *self, const SmBalancePlan *plan);
void sm_run_bar_level (SmRunBar *self,
                       const SmBalancePlan *plan,
                       const SmVariant *like,
                       const SmDraft *draft);
gboolean sm_run_bar_is_running (SmRunBar *self);

/* These are of the latest run: NULL, and no rows, if there is none. */
const SmBalancePlan *sm_run_bar_get_plan (SmRunBar *self);
SmLevelling *sm_run_bar_get_levelling (SmRunBar *self);
GPtrArray *sm_run_bar_list_rows (SmRunBar *self);

/* Why it was refused or is incomplete, or NULL. */
const char *sm_run_bar_get_trouble (SmRunBar *self);
