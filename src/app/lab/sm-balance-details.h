/* One variant of a run in detail: where games are lost, by profession and by size of party. It
 * plays games of its own for that. */
#pragma once

#include "sm-balance.h"
#include "sm-lab.h"
#include "sm-report.h"

#define SM_TYPE_BALANCE_DETAILS (sm_balance_details_get_type ())
G_DECLARE_FINAL_TYPE (SmBalanceDetails, sm_balance_details, SM, BALANCE_DETAILS, GtkBox)

/* Plays whenever @plan, or the variant picked, is new. With no plan, it stops. */
void sm_balance_details_update (SmBalanceDetails *self, SmLab *lab, const SmBalancePlan *plan);
