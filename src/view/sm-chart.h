/* A chart as plain data, for the window and for pictures alike: a heat map, or a plot of shares. */
#pragma once

#include <glib.h>

enum
{
  SM_N_BANDS = 5, /* of a heat map's shares, from the lowest */
  SM_BAND_HEADING = -1,
  SM_BAND_COST = -2 /* a number to spend, which is on no scale with them */
};

typedef struct
{
  char *text;
  char *change; /* under it; may be NULL */
  int band;
} SmHeatCell;

typedef struct
{
  double x, y;
  double low, high; /* of its range, if they differ */
  char *figure;     /* above it; may be NULL */
} SmChartPoint;

typedef struct
{
  char *name; /* at its last point; may be NULL */
  gboolean is_marked, has_dots, has_line;
  guint number; /* among its chart's */
  GArray *points;
} SmSeries;

typedef struct
{
  char *title;
  char *caption;   /* what its figures are; may be NULL */
  GString *spoken; /* all that it shows */

  /* Of a heat map, row by row with the headings. */
  guint n_columns;
  GArray *cells;

  /* Of a plot, whose y is a share. */
  char *x_title, *y_title;
  GPtrArray *series;
} SmChart;

SmChart *sm_chart_new_heat_map (const char *title, const char *caption, guint n_columns);
SmChart *sm_chart_new_plot (const char *title, const char *x_title, const char *y_title);
void sm_chart_free (SmChart *self);

/* These take the texts of what they are given. */
void sm_chart_add_cell (SmChart *self, SmHeatCell cell);
SmSeries *sm_chart_add_series (SmChart *self, SmSeries series);
void sm_series_add_point (SmSeries *self, SmChartPoint point);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmChart, sm_chart_free)
