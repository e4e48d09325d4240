/* A variant's odds over the scores and targets that come up in play, and what they add up to. */
#pragma once

#include "sm-action.h"

#include <gio/gio.h>

/* Scores and targets run from 1 to this. */
enum
{
  SM_GRID_SIZE = 5
};

typedef struct
{
  char *label;
  SmForecast cells[SM_GRID_SIZE]; /* by target */
} SmMapRow;

/* By score and then by target, both from 0. */
typedef SmOdds SmOddsGrid[SM_GRID_SIZE][SM_GRID_SIZE];

/* An array of SmMapRow: one for each score or, where the score plays no part, for each grade. With
 * a @profession, one for each of its attributes, as play forecasts it for a fresh hero. */
GArray *
sm_survey_map (const SmPack *pack, const SmVariant *variant, const SmProfession *profession);

/* The chance of @outcome, or of any success if that is SM_UNSET, and its whole percentage. */
double sm_odds_measure (const SmOdds *odds, int outcome);
char *sm_odds_to_figure (const SmOdds *odds, int outcome);

/* The binary entropy of success: 0 if it is foregone, and 1 for a coin toss. */
double sm_odds_tension (const SmOdds *odds);

/* Fresh odds, averaged over professions and attributes where those matter. */
SmOdds sm_survey_odds (const SmPack *pack, const SmVariant *variant, int score, int target);

/* The mean of sm_result_odds() over the grid. */
SmOdds sm_survey_result (const SmResult *result);

typedef struct
{
  double tension;                   /* the mean binary entropy of success */
  double tension_in_play;           /* when the table counts the discards; NAN without a deck */
  double pieces, decisions;         /* for each check */
  double score_worth, target_worth; /* the mean change in success for one more point */
} SmSummary;

/* A large deck's takes seconds. Once cancelled, it is worthless. */
SmSummary
sm_survey_summarize (const SmPack *pack, const SmVariant *variant, GCancellable *cancellable);

/* The summary in sentences, a line each. */
char *sm_summary_describe (const SmSummary *self);
const char *sm_explain_tension (void);
