/* The exact odds of a pack's own mechanic. */
#pragma once

#include "sm-mechanic.h"

/* The chance of each result, or NULL if it is past SM_MAX_STATES. A NULL @pile is a fresh deck. */
double *
sm_mechanic_weigh_results (const SmMechanic *self, const SmCheck *check, const SmPile *pile);

/* The results that have a name, and of several with one name the first. None for a built-in method.
 */
GPtrArray *sm_variant_list_named_results (const SmVariant *variant);

/* Fresh odds in which a success stands for any result with the name of @self. */
SmOdds sm_result_odds (const SmResult *self, const SmCheck *check);
