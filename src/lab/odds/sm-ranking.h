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

/* The dice and cards to read, with a decision counted as two. */
double sm_merit_find_handling (const SmMerit *self);

/* For a table: "3.6", "3.6 and a choice" or, where it is measured, "2.1 seconds". */
char *sm_merit_describe_effort (const SmMerit *self);

/* Sorts an array of SmMerit, the best first. Seconds that not every contender has are dropped. */
void sm_merits_rank (GArray *merits);

/* Why the first of the ranked @merits is first, and what the second does better. */
char *sm_merits_explain (const GArray *merits);
const char *sm_explain_ranking (void);
const char *sm_explain_foregone (void);

/* "63%", which is 0 or 100 only if the @share is. NAN gives a dash. */
char *sm_share_to_percent (double share);
