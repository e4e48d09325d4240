/* The designer's two aims, quick and not predictable, as an order of the variants. docs/balance.md
 * explains it. */
#pragma once

#include "sm-method.h"

/* Each figure is a mean for one check. */
typedef struct
{
  const SmVariant *variant;
  double pieces, decisions;
  double foregone; /* the share of checks */
  double seconds;  /* to a verdict, as measured in play; else NAN */
} SmMerit;

/* Whether the chance of success is under 5% or over 95%. */
gboolean sm_odds_are_foregone (const SmOdds *odds);

/* Sorts an array of SmMerit, the best first. */
void sm_merits_rank (GArray *merits);

/* Two sentences at most, on the ranked @merits. Empty if there are none. */
char *sm_merits_recommend (const GArray *merits);
const char *sm_explain_ranking (void);
const char *sm_explain_comparing (void);

/* "63%", which is 0 or 100 only if the @share is. NAN gives a dash. */
char *sm_share_to_percent (double share);
