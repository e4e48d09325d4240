/* A chart under its title, with a button that saves it as a picture. */
#pragma once

#include "sm-chart.h"

#include <gtk/gtk.h>

#define SM_TYPE_CHART_PANEL (sm_chart_panel_get_type ())
G_DECLARE_FINAL_TYPE (SmChartPanel, sm_chart_panel, SM, CHART_PANEL, GtkBox)

/* It hides itself while the chart has nothing in it. */
void sm_chart_panel_take (SmChartPanel *self, SmChart *chart);

/* Asks where, and then saves the charts that are shown within @widget as one picture. */
void sm_widget_save_charts (GtkWidget *widget, const char *name);
