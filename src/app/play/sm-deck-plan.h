/* The plan of the game in play. A press walks or aims, a drag puts a figure right, and the arrows
 * explore it. It emits "told" when it has other words for where they are. */
#pragma once

#include "sm-plan-view.h"
#include "sm-session.h"

#define SM_TYPE_DECK_PLAN (sm_deck_plan_get_type ())
G_DECLARE_FINAL_TYPE (SmDeckPlan, sm_deck_plan, SM, DECK_PLAN, SmPlanView)

/* It outlines the section with the @marked number, if any, unless the arrows are elsewhere. */
void sm_deck_plan_show (SmDeckPlan *self, SmSession *session, int marked);
