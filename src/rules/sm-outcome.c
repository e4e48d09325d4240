#include "sm-outcome.h"

#include "sm-error.h"

#include <glib/gi18n.h>
#include <math.h>

const char *const sm_outcome_ids[] = { "critical-failure", "failure", "success", "critical-success",
                                       NULL };

const char *const sm_outcome_names[] = { N_("Critical failure"), N_("Failure"), N_("Success"),
                                         N_("Critical success") };

const char *
sm_outcome_name (SmOutcome outcome)
{
  return _(sm_outcome_names[outcome]);
}

const char *
sm_outcome_symbol (SmOutcome outcome)
{
  static const char *const symbols[] = { "✕✕", "✕", "✓", "★" };

  return symbols[outcome];
}

void
sm_odds_normalize (SmOdds *self)
{
  double total = sm_odds_success (self) + sm_odds_failure (self);

  for (int i = 0; total > 0 && i < SM_N_OUTCOMES; i++)
    self->of[i] /= total;
}

gboolean
sm_odds_are_known (const SmOdds *self)
{
  return sm_odds_success (self) + sm_odds_failure (self) > 0;
}

gboolean
sm_odds_require (const SmOdds *self, GError **error)
{
  return sm_odds_are_known (self) ||
         sm_refuse (
             error,
             _("These odds are past the limit of 1,000,000 states that can be counted. Estimate them with “shipmate-cli simulate”."));
}

double
sm_odds_success (const SmOdds *self)
{
  return self->of[SM_SUCCESS] + self->of[SM_CRITICAL_SUCCESS];
}

double
sm_odds_failure (const SmOdds *self)
{
  return self->of[SM_FAILURE] + self->of[SM_CRITICAL_FAILURE];
}

double
sm_odds_against (const SmOdds *self, SmOutcome outcome)
{
  double sum = 0;

  for (SmOutcome other = 0; other <= SM_CRITICAL_SUCCESS; other++)
    if (other != outcome)
      sum += self->of[other];
  return sum;
}

char *
sm_chance_to_figure (double chance, double against)
{
  /* The nudge makes an exact half, such as 62.5, round up however it was summed. */
  long percent = lround (chance * 100 + 1e-9);

  if (chance + against == 0)
    return g_strdup ("–");
  if (percent == 0 && chance > 0)
    return g_strdup ("<1");
  if (percent == 100 && against > 0)
    return g_strdup (">99");
  return g_strdup_printf ("%ld", percent);
}

static char *
to_percent (double chance, double against)
{
  g_autofree char *figure = sm_chance_to_figure (chance, against);

  if (chance + against == 0)
    return g_steal_pointer (&figure);
  /* Translators: a percentage, such as 63% or >99%. */
  return g_strdup_printf (_("%s%%"), figure);
}

char *
sm_odds_to_percent (const SmOdds *self)
{
  return to_percent (sm_odds_success (self), sm_odds_failure (self));
}

char *
sm_odds_outcome_to_percent (const SmOdds *self, SmOutcome outcome)
{
  return to_percent (self->of[outcome], sm_odds_against (self, outcome));
}

/* The largest, 99 of 1,000, is near 1e139, well inside a double. */
double
sm_choose (int n, int k)
{
  double ways = 1;

  if (k < 0 || k > n)
    return 0;
  for (int i = 1; i <= MIN (k, n - k); i++)
    ways = ways * (n - i + 1) / i;
  return ways;
}
