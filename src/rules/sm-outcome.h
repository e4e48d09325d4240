/* The four ways a check can end, and the chance of each. */
#pragma once

#include <glib.h>

/* From worst to best; code compares them. */
typedef enum
{
  SM_CRITICAL_FAILURE,
  SM_FAILURE,
  SM_SUCCESS,
  SM_CRITICAL_SUCCESS
} SmOutcome;

enum
{
  SM_N_OUTCOMES = 4
};

/* An outcome that cannot happen has exactly 0, so that "certain" never hangs on rounding. */
typedef struct
{
  double of[SM_N_OUTCOMES];
} SmOdds;

/* The spellings for files and scripts, NULL-terminated. */
extern const char *const sm_outcome_ids[SM_N_OUTCOMES + 1];

/* The outcomes' names, as phrase ids; and one translated. */
extern const char *const sm_outcome_names[SM_N_OUTCOMES];
const char *sm_outcome_name (SmOutcome outcome);
const char *sm_outcome_symbol (SmOutcome outcome);

static inline gboolean
sm_outcome_is_success (SmOutcome outcome)
{
  return outcome >= SM_SUCCESS;
}

/* What a roller's outcome means to the other side. */
static inline SmOutcome
sm_outcome_reverse (SmOutcome outcome)
{
  return (SmOutcome) (SM_CRITICAL_SUCCESS - outcome);
}

/* Turns weights into probabilities. */
void sm_odds_normalize (SmOdds *self);

/* Odds that are too many to count are all 0. */
gboolean sm_odds_are_known (const SmOdds *self);
gboolean sm_odds_require (const SmOdds *self, GError **error);

double sm_odds_success (const SmOdds *self);
double sm_odds_failure (const SmOdds *self);

/* A whole percentage without its sign, which is 0 or 100 only when @chance or @against is 0. */
char *sm_chance_to_figure (double chance, double against);

/* The chance of success, such as "63%" or ">99%". */
char *sm_odds_to_percent (const SmOdds *self);

/* The chance of one outcome, in the same way. */
char *sm_odds_outcome_to_percent (const SmOdds *self, SmOutcome outcome);

/* The chance of every outcome but @outcome. */
double sm_odds_against (const SmOdds *self, SmOutcome outcome);

/* The number of ways to choose @k of @n, or 0 if there is none. */
double sm_choose (int n, int k);
