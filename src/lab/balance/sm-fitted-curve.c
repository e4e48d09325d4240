#include "sm-fitted-curve.h"

#include <math.h>

double
sm_trial_point_log_odds (SmTrialPoint point)
{
  return log ((point.won + 0.5) / (point.games - point.won + 0.5));
}

double
sm_trial_point_variance (SmTrialPoint point)
{
  return 1 / (point.won + 0.5) + 1 / (point.games - point.won + 0.5);
}

SmFittedCurve
sm_fitted_curve_make (
    const SmTrialPoint *points, guint count, double slope, double doubt, double misfit)
{
  double weights = 0;
  double mean_x = 0;
  double mean_y = 0;
  double squares = 1 / (doubt * doubt);
  double products = slope * squares;

  for (guint i = 0; i < count; i++)
    {
      double weight = 1 / (sm_trial_point_variance (points[i]) + misfit * misfit);
      double across = points[i].x - mean_x;

      /* West's running sums. */
      weights += weight;
      mean_x += across * weight / weights;
      mean_y += (sm_trial_point_log_odds (points[i]) - mean_y) * weight / weights;
      squares += weight * across * (points[i].x - mean_x);
      products += weight * across * (sm_trial_point_log_odds (points[i]) - mean_y);
    }
  return (SmFittedCurve){ mean_y - mean_x * products / squares, products / squares };
}

double
sm_fitted_curve_read (SmFittedCurve self, SmTrialPoint point, double misfit)
{
  double log_odds = self.level + self.slope * point.x;

  if (point.games > 0)
    log_odds += (sm_trial_point_log_odds (point) - log_odds) * misfit * misfit /
                (misfit * misfit + sm_trial_point_variance (point));
  return 1 / (1 + exp (-log_odds));
}

/* Pearson's test, with Wilson and Hilferty's cube for its critical value. */
gboolean
sm_trial_points_differ (const SmTrialPoint *points, guint count)
{
  double spread = 2 / (9.0 * (count - 1));
  double won = 0;
  double games = 0;
  double sum = 0;

  for (guint i = 0; i < count; i++)
    {
      won += points[i].won;
      games += points[i].games;
    }
  for (guint i = 0; won > 0 && won < games && i < count; i++)
    sum += pow (points[i].won - points[i].games * won / games, 2) /
           (points[i].games * won / games * (1 - won / games));
  return count > 1 && sum > (count - 1) * pow (1 - spread + 1.645 * sqrt (spread), 3);
}
