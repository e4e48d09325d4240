/* What it takes to make a rule run: found by going back from its "if" to whatever could make that
 * hold, and from there again. It takes no heed of what one step spoils for another. */
#pragma once

#include "sm-needs.h"

typedef struct
{
  SmPrices *prices;
  const SmState *state;
  const SmScene *scene; /* in which the rule is to run */
  guint depth;
} SmPlanner;

/* To be able to take @option, and to make @effect run once. */
SmNeeds sm_need_option (SmPlanner planner, const SmOption *option);
SmNeeds sm_need_effect (SmPlanner planner, const SmEffect *effect);

/* Of those of @kind, or all if that is NULL: that are in play, or that a later scene brings in. */
SmNeeds sm_need_defeats (SmPlanner planner, const SmEnemyKind *kind);

/* The party's best hero takes a check that has one try. At any other, everybody takes turns. */
SmOdds sm_planner_find_odds (SmPlanner planner, const SmOption *check);
