/* Draws a chart with Cairo, the same on screen and in a picture. Its title and caption are left to
 * the caller. Sizes are in ems. */
#pragma once

#include "sm-chart.h"
#include "sm-pen.h"

/* The same in every style, from dark to light, so that they read in grey. */
extern const struct SmBand
{
  SmColour ground, text;
} sm_heat_bands[SM_N_BANDS];

/* In sm-heat-painter.c and sm-plot-painter.c. */
SmBox sm_measure_heat_map (SmPen *pen, const SmChart *chart);
void sm_paint_heat_map (SmPen *pen, const SmChart *chart, SmBox room);
SmBox sm_measure_plot (const SmChart *chart);
void sm_paint_plot (SmPen *pen, const SmChart *chart, SmBox room);

/* The least room that it needs. */
static inline SmBox
sm_measure_chart (SmPen *pen, const SmChart *chart)
{
  return chart->n_columns > 0 ? sm_measure_heat_map (pen, chart) : sm_measure_plot (chart);
}

static inline void
sm_paint_chart (SmPen *pen, const SmChart *chart, SmBox room)
{
  (chart->n_columns > 0 ? sm_paint_heat_map : sm_paint_plot) (pen, chart, room);
}
