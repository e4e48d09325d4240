/* All that can be counted of one variant without playing a mission, and its tables and charts. */
#pragma once

#include "sm-chart.h"
#include "sm-demands.h"
#include "sm-sheet.h"
#include "sm-survey.h"

typedef struct
{
  const SmVariant *variant;
  GArray *map; /* as sm_survey_map() gives it */
  SmOddsGrid grid;
  SmAsked asked;
  char *findings; /* sentences, a line each; empty if nothing stands out */
} SmProfile;

/* @profession may be NULL, for all. */
SmProfile *
sm_profile_new (const SmPack *pack, const SmVariant *variant, const SmProfession *profession);
void sm_profile_free (SmProfile *self);

/* What a table leaves out, a line each. @summary may be NULL. */
char *sm_profile_describe (const SmProfile *self, const SmSummary *summary);

/* The chance of @outcome, or of any success for SM_UNSET, with its change from @before, if any. */
SmChart *sm_profile_chart (const SmProfile *self, const SmProfile *before, int outcome);

/* These take an array of SmProfile. */
SmSheet *sm_profiles_tabulate (const GPtrArray *profiles);
SmChart *sm_profiles_chart_curves (const GPtrArray *profiles,
                                   const SmVariant *marked,
                                   int score,
                                   int outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmProfile, sm_profile_free)
