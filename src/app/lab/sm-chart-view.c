#include "sm-chart-view.h"

#include "sm-chart-painter.h"
#include "sm-palette.h"
#include "sm-widgets.h"

#include <math.h>

/* Of a plot that has the room, in ems. */
#define PLOT_WIDTH 27.0

struct _SmChartView
{
  GtkWidget parent_instance;
  SmChart *chart;
};

G_DEFINE_FINAL_TYPE (SmChartView, sm_chart_view, GTK_TYPE_WIDGET)

static void
sm_chart_view_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  const SmChart *chart = SM_CHART_VIEW (widget)->chart;
  double em = sm_widget_em (widget);
  g_auto (SmPen) pen = sm_pen_begin (NULL, gtk_widget_get_pango_context (widget), NULL, em);
  SmBox least = chart != NULL ? sm_measure_chart (&pen, chart) : (SmBox){ 0 };
  gboolean is_plot = chart != NULL && chart->n_columns == 0;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = (int) ceil (em * least.width);
      *natural = is_plot ? (int) (em * PLOT_WIDTH) : *minimum;
    }
  else
    *minimum = *natural = (int) ceil (em * least.height);
}

static void
paint (GtkWidget *widget, cairo_t *cr)
{
  SmPalette inks = sm_widget_get_palette (widget);
  double em = sm_widget_em (widget);
  g_auto (SmPen) pen = sm_pen_begin (cr, gtk_widget_get_pango_context (widget), &inks, em);

  sm_paint_chart (
      &pen, SM_CHART_VIEW (widget)->chart,
      (SmBox){ 0, 0, gtk_widget_get_width (widget) / em, gtk_widget_get_height (widget) / em });
}

static void
sm_chart_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  cairo_t *cr = sm_widget_append_cairo (widget, snapshot);

  if (SM_CHART_VIEW (widget)->chart != NULL)
    paint (widget, cr);
  cairo_destroy (cr);
}

static void
sm_chart_view_finalize (GObject *object)
{
  g_clear_pointer (&SM_CHART_VIEW (object)->chart, sm_chart_free);
  G_OBJECT_CLASS (sm_chart_view_parent_class)->finalize (object);
}

static void
sm_chart_view_class_init (SmChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_chart_view_finalize;
  widget_class->measure = sm_chart_view_measure;
  widget_class->snapshot = sm_chart_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sm_chart_view_init (SmChartView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
sm_chart_view_take (SmChartView *self, SmChart *chart)
{
  g_autoptr (SmChart) old = self->chart;

  self->chart = chart;
  /* Most heat maps come out of an edit unchanged, and then nothing is laid out or drawn again. */
  if (old != NULL && chart->n_columns > 0 && g_string_equal (old->spoken, chart->spoken))
    return;
  sm_widget_name (self, chart->spoken->str);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

SmChart *
sm_chart_view_get (SmChartView *self)
{
  return self->chart;
}
