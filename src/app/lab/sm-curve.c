#include "sm-curve.h"

#include "sm-painter.h"
#include "sm-widgets.h"

struct _SmCurve
{
  GtkWidget parent_instance;
  GArray *lines;
  guint picked;
};

G_DEFINE_FINAL_TYPE (SmCurve, sm_curve, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  double em;
  cairo_rectangle_t plot;
} Chart;

static double
find_x (const Chart *chart, int column)
{
  return chart->plot.x + chart->plot.width * column / (SM_GRID_SIZE - 1);
}

static double
find_y (const Chart *chart, double chance)
{
  return chart->plot.y + chart->plot.height * (1 - chance);
}

static void
set_pen (const Chart *chart, const char *colour, double ems)
{
  GdkRGBA rgba = sm_widget_colour (chart->widget, colour);

  gdk_cairo_set_source_rgba (chart->cr, &rgba);
  cairo_set_line_width (chart->cr, ems * chart->em);
}

static void
write_at (const Chart *chart, const char *text, double x, double y)
{
  double em = chart->em;

  sm_paint_text (chart->cr, gtk_widget_get_pango_context (chart->widget), text,
                 (cairo_rectangle_t){ x - 2 * em, y - em, 4 * em, 2 * em }, 1.1 * em);
  cairo_new_path (chart->cr);
}

static void
draw_axes (const Chart *chart)
{
  set_pen (chart, "sm_dim", 0.03);
  for (int percent = 0; percent <= 100; percent += 50)
    {
      write_at (chart, SM_NUMBER (percent), 1.2 * chart->em, find_y (chart, percent / 100.0));
      cairo_move_to (chart->cr, chart->plot.x - chart->em, find_y (chart, percent / 100.0));
      cairo_rel_line_to (chart->cr, chart->plot.width + 2 * chart->em, 0);
      cairo_stroke (chart->cr);
    }
  for (int column = 0; column < SM_GRID_SIZE; column++)
    write_at (chart, SM_NUMBER (column + 1), find_x (chart, column), find_y (chart, 0) + chart->em);
}

static void
draw_line (const Chart *chart, const SmCurveLine *line)
{
  for (int column = 0; column < SM_GRID_SIZE; column++)
    cairo_line_to (chart->cr, find_x (chart, column), find_y (chart, line->chances[column]));
  cairo_stroke (chart->cr);
}

static void
sm_curve_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmCurve *self = SM_CURVE (widget);
  const SmCurveLine *picked = &g_array_index (self->lines, SmCurveLine, self->picked);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  double em = sm_widget_em (widget);
  Chart chart = { widget,
                  gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height)),
                  em,
                  { 4 * em, 2 * em, width - 6 * em, height - 4 * em } };

  draw_axes (&chart);
  set_pen (&chart, "sm_edge", 0.1);
  for (guint i = 0; i < self->lines->len; i++)
    draw_line (&chart, &g_array_index (self->lines, SmCurveLine, i));

  set_pen (&chart, "sm_accent", 0.3);
  draw_line (&chart, picked);
  for (int column = 0; column < SM_GRID_SIZE; column++)
    {
      double chance = picked->chances[column];
      g_autofree char *figure = sm_chance_to_figure (chance, 1 - chance);

      cairo_arc (chart.cr, find_x (&chart, column), find_y (&chart, chance), 0.35 * em, 0,
                 2 * G_PI);
      cairo_fill (chart.cr);
      write_at (&chart, figure, find_x (&chart, column) + 0.5 * em,
                find_y (&chart, chance) - 1.1 * em);
    }
  cairo_destroy (chart.cr);
}

static void
sm_curve_finalize (GObject *object)
{
  g_clear_pointer (&SM_CURVE (object)->lines, g_array_unref);
  G_OBJECT_CLASS (sm_curve_parent_class)->finalize (object);
}

static void
sm_curve_class_init (SmCurveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_curve_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sm_curve_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "curve");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sm_curve_init (SmCurve *self)
{
}

void
sm_curve_set (SmCurve *self, GArray *lines, guint picked)
{
  g_clear_pointer (&self->lines, g_array_unref);
  self->lines = lines;
  self->picked = picked;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
