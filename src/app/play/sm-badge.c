#include "sm-badge.h"

#include "sm-widgets.h"

#include <math.h>

enum
{
  N_CORNERS = 8
};

struct _SmBadge
{
  SmContainer parent_instance;
  GtkImage *emblem;
  GtkLabel *initial;
};

G_DEFINE_FINAL_TYPE (SmBadge, sm_badge, SM_TYPE_CONTAINER)

static void
sm_badge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double radius = MIN (width, height) / 2;
  cairo_t *cr = sm_widget_append_cairo (widget, snapshot);
  GdkRGBA colour;

  cairo_translate (cr, width / 2, height / 2);
  if (gtk_widget_has_css_class (widget, "hostile"))
    for (int corner = 0; corner < N_CORNERS; corner++)
      {
        cairo_line_to (cr, radius, radius * tan (G_PI / N_CORNERS));
        cairo_rotate (cr, 2 * G_PI / N_CORNERS);
      }
  else
    cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (sm_badge_parent_class)->snapshot (widget, snapshot);
}

static void
sm_badge_class_init (SmBadgeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = sm_badge_snapshot;
  gtk_widget_class_set_css_name (widget_class, "badge");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sm_badge_init (SmBadge *self)
{
  self->emblem = sm_widget_add (self, sm_icon_new ());
  self->initial = sm_widget_add (self, gtk_label_new (NULL));
}

void
sm_badge_set (SmBadge *self, gboolean is_enemy, const char *emblem, const char *name)
{
  g_autofree char *initial = g_utf8_substring (name, 0, 1);

  sm_widget_set_class (self, "hostile", is_enemy);
  sm_icon_show (self->emblem, emblem);
  sm_label_show (self->initial, emblem == NULL ? initial : NULL);
}
