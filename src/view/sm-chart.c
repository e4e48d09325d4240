#include "sm-chart.h"

static void
clear_cell (gpointer cell)
{
  g_free (((SmHeatCell *) cell)->text);
  g_free (((SmHeatCell *) cell)->change);
}

static void
clear_point (gpointer point)
{
  g_free (((SmChartPoint *) point)->figure);
}

static void
free_series (gpointer series)
{
  g_free (((SmSeries *) series)->name);
  g_array_unref (((SmSeries *) series)->points);
  g_free (series);
}

static SmChart *
chart_new (const char *title)
{
  SmChart *self = g_new0 (SmChart, 1);

  self->title = g_strdup (title);
  self->spoken = g_string_append_c (g_string_new (title), '.');
  self->cells = g_array_new (FALSE, FALSE, sizeof (SmHeatCell));
  self->series = g_ptr_array_new_with_free_func (free_series);
  g_array_set_clear_func (self->cells, clear_cell);
  return self;
}

SmChart *
sm_chart_new_heat_map (const char *title, const char *caption, guint n_columns)
{
  SmChart *self = chart_new (title);

  self->caption = g_strdup (caption);
  self->n_columns = n_columns;
  g_string_append_printf (self->spoken, " %s.", caption);
  return self;
}

SmChart *
sm_chart_new_plot (const char *title, const char *x_title, const char *y_title)
{
  SmChart *self = chart_new (title);

  self->x_title = g_strdup (x_title);
  self->y_title = g_strdup (y_title);
  return self;
}

void
sm_chart_free (SmChart *self)
{
  g_free (self->title);
  g_free (self->caption);
  g_string_free (self->spoken, TRUE);
  g_array_unref (self->cells);
  g_free (self->x_title);
  g_free (self->y_title);
  g_ptr_array_unref (self->series);
  g_free (self);
}

void
sm_chart_add_cell (SmChart *self, SmHeatCell cell)
{
  g_array_append_val (self->cells, cell);
}

SmSeries *
sm_chart_add_series (SmChart *self, SmSeries series)
{
  series.number = self->series->len;
  series.points = g_array_new (FALSE, FALSE, sizeof (SmChartPoint));
  g_array_set_clear_func (series.points, clear_point);
  g_ptr_array_add (self->series, g_memdup2 (&series, sizeof series));
  return self->series->pdata[self->series->len - 1];
}

void
sm_series_add_point (SmSeries *self, SmChartPoint point)
{
  g_array_append_val (self->points, point);
}
