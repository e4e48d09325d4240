/* Which variant to use: the computer player makes those that are ticked equally hard, and plays a
 * mission under each. It plays only when it is asked to. */
#pragma once

#include "sm-lab-view.h"

#define SM_TYPE_BALANCE_VIEW (sm_balance_view_get_type ())
G_DECLARE_FINAL_TYPE (SmBalanceView, sm_balance_view, SM, BALANCE_VIEW, SmLabView)
