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

/* What is spent keeps only a thin line, so the meter reads without colour. */
static void
sm_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmMeter *self = SM_METER (widget);
  float height = (float) gtk_widget_get_height (widget);
  float gap = self->most <= MOST_BLOCKS ? height / 3 : 0;
  float pitch = ((float) gtk_widget_get_width (widget) + gap) / (float) MAX (self->most, 1);
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  if (gap == 0)
    {
      gtk_snapshot_append_color (snapshot, &colour,
                                 &GRAPHENE_RECT_INIT (0, 0, pitch * (float) self->value, height));
      gtk_snapshot_append_color (
          snapshot, &colour,
          &GRAPHENE_RECT_INIT (0, height * 5 / 6, pitch * (float) self->most, height / 6));
      return;
    }
  for (int i = 0; i < self->most; i++)
    {
      float filled = i < self->value ? height : height / 6;

      gtk_snapshot_append_color (
          snapshot, &colour,
          &GRAPHENE_RECT_INIT (pitch * (float) i, height - filled, pitch - gap, filled));
    }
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
