#include "sm-forecast.h"

#include "sm-text.h"

#include <glib/gi18n.h>

char *
sm_forecast_to_string (const SmForecast *self)
{
  if (self->cost == SM_UNSET)
    return sm_odds_to_percent (&self->odds);
  return self->cost == 0 ? g_strdup (_("free")) : g_strdup_printf (_("costs %d"), self->cost);
}

char *
sm_forecast_describe (const SmForecast *self)
{
  g_autoptr (GError) error = NULL;
  GString *text;

  if (!sm_odds_require (&self->odds, &error))
    return g_strdup (error->message);
  text = g_string_new (NULL);
  for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
    {
      g_autofree char *chance = sm_odds_outcome_to_percent (&self->odds, outcome);

      sm_text_append_printf (text, ", ", "%s %s", sm_outcome_name (outcome), chance);
    }
  if (self->cost != SM_UNSET)
    sm_text_append_printf (text, ", ", _("costs %d"), self->cost);
  return g_string_free (text, FALSE);
}

char *
sm_view_forecast (const SmState *state,
                  const SmSelection *selection,
                  SmAction action,
                  gboolean *is_hopeless)
{
  SmForecast forecast;

  if (!sm_action_needs_check (&action, state))
    return NULL;

  action.bonus = selection->bonus;
  forecast = sm_action_forecast (&action, state);
  *is_hopeless = action.kind != SM_ACTION_DEFEND && sm_odds_success (&forecast.odds) == 0;
  if (forecast.cost == SM_UNSET && (selection->hides_odds || !sm_odds_are_known (&forecast.odds)))
    return NULL;

  if (sm_action_is_rolled_by_enemy (&action, state))
    forecast.odds =
        (SmOdds){ { 0, sm_odds_success (&forecast.odds), sm_odds_failure (&forecast.odds), 0 } };
  return sm_forecast_to_string (&forecast);
}
