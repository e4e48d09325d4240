/* Shows a chart. Tab stops at it, and its name is all that it shows. */
#pragma once

#include "sm-chart.h"

#include <gtk/gtk.h>

#define SM_TYPE_CHART_VIEW (sm_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (SmChartView, sm_chart_view, SM, CHART_VIEW, GtkWidget)

void sm_chart_view_take (SmChartView *self, SmChart *chart);
SmChart *sm_chart_view_get (SmChartView *self);
