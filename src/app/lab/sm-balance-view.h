/* What the computer player makes of a mission under each variant. It plays whenever that is new. */
#pragma once

#include "sm-lab-view.h"

#define SM_TYPE_BALANCE_VIEW (sm_balance_view_get_type ())
G_DECLARE_FINAL_TYPE (SmBalanceView, sm_balance_view, SM, BALANCE_VIEW, SmLabView)
