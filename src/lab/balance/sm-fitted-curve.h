/* The share of games won against one number, from trials that are each a little off. */
#pragma once

#include <glib.h>

typedef struct
{
  double x;
  double won, games;
} SmTrialPoint;

/* Half a game each way keeps these finite. */
double sm_trial_point_log_odds (SmTrialPoint point);
double sm_trial_point_variance (SmTrialPoint point);

/* A line in the log odds. */
typedef struct
{
  double level, slope;
} SmFittedCurve;

/* The line through the @points, which may stray from it by @misfit in the log odds besides their
 * luck. Its slope is taken to lie within about @doubt of @slope. */
SmFittedCurve sm_fitted_curve_make (
    const SmTrialPoint *points, guint count, double slope, double doubt, double misfit);

/* The share at @point, from the line and from its own games, of which it may have none. */
double sm_fitted_curve_read (SmFittedCurve self, SmTrialPoint point, double misfit);

/* Whether their shares differ by more than luck would make them, 19 times in 20. */
gboolean sm_trial_points_differ (const SmTrialPoint *points, guint count);
