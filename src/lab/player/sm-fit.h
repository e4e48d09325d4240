/* Logistic regression that starts from hunches and forgets old lessons. It knows no game. */
#pragma once

#include "sm-sight.h"

typedef struct SmFit SmFit;

SmFit *sm_fit_new (const SmHunch hunches[SM_MAX_SIGNS]);

/* The chance of winning from @sight. */
double sm_fit_predict (const SmFit *self, const SmSight *sight);

/* Notes that the chance from @sight was @target. Predictions change only with sm_fit_solve(). */
void sm_fit_add (SmFit *self, const SmSight *sight, double target);
void sm_fit_solve (SmFit *self);
