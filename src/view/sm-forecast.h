/* Odds and costs as the players are shown them. */
#pragma once

#include "sm-action.h"
#include "sm-selection.h"

/* "63%", or the cost where the variant has one. */
char *sm_forecast_to_string (const SmForecast *self);

/* The chance of each outcome, and any cost. */
char *sm_forecast_describe (const SmForecast *self);

/* What a button for @action shows, from the heroes' side and with the selected bonus. NULL if the
 * action makes no check, or if its odds are hidden. */
char *sm_view_forecast (const SmState *state,
                        const SmSelection *selection,
                        SmAction action,
                        gboolean *is_hopeless);
