#include "sm-meter.h"

#include "sm-widgets.h"

#include <glib/gi18n.h>

enum
{
  MOST_BLOCKS = 20
};

struct _SmMeter
{
  GtkWidget parent_instance;
  int value, most;
};

G_DEFINE_FINAL_TYPE (SmMeter, sm_meter, GTK_TYPE_WIDGET)

static void
stroke (cairo_t *cr, double from, double to, double thickness, const GdkRGBA *colour)
{
  cairo_set_line_width (cr, thickness);
  cairo_move_to (cr, from + thickness / 2, 0);
  cairo_line_to (cr, MAX (to - thickness / 2, from + thickness / 2), 0);
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_stroke (cr);
}

/* What is spent keeps only a thin line, so the meter reads without colour. */
static void
sm_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmMeter *self = SM_METER (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double gap = self->most <= MOST_BLOCKS ? height / 3 : 0;
  double pitch = (width + gap) / MAX (self->most, 1);
  cairo_t *cr = sm_widget_append_cairo (widget, snapshot);
  GdkRGBA track = sm_widget_colour (widget, "sm_track");
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  cairo_translate (cr, 0, height / 2);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  if (gap == 0)
    stroke (cr, 0, width, height / 2, &track);
  if (gap == 0 && self->value > 0)
    stroke (cr, 0, pitch * self->value, height, &colour);
  for (int i = 0; gap > 0 && i < self->most; i++)
    stroke (cr, pitch * i, pitch * (i + 1) - gap, i < self->value ? height : height / 2,
            i < self->value ? &colour : &track);
  cairo_destroy (cr);
}

static void
sm_meter_class_init (SmMeterClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sm_meter_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "meter");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_METER);
}

static void
sm_meter_init (SmMeter *self)
{
}

GtkWidget *
sm_meter_new (void)
{
  return g_object_new (SM_TYPE_METER, "valign", GTK_ALIGN_CENTER, NULL);
}

/* GTK exports a value only for its own range widgets, so the name carries it too. */
void
sm_meter_set (SmMeter *self, const char *name, int value, int most)
{
  sm_widget_name_printf (self, _("%s: %d of %d."), name, value, most);
  if (value == self->value && most == self->most)
    return;

  self->value = value;
  self->most = most;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) most,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) value, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
