#include "sm-plan-view.h"

#include "sm-key-filter.h"
#include "sm-palette.h"
#include "sm-plan-painter.h"
#include "sm-widgets.h"

#include <math.h>

/* The plan's text, against the reader's. */
#define SMALLEST 0.8
#define LARGEST 1.7

enum
{
  DRAG_THRESHOLD = 8 /* pixels */
};

typedef struct
{
  SmPlan *plan;
  SmBox followed, cursor;
  SmPoint centre; /* that it would like to have in the middle */
  gboolean may_shrink;
  gboolean adds_space; /* flips, as the same words twice would not be said */

  SmPoint grip, gripped_centre;
  gboolean is_dragging, is_carrying;
} SmPlanViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SmPlanView, sm_plan_view, GTK_TYPE_WIDGET)

static SmBox
find_extent (SmPlanView *self)
{
  const SmPlan *plan = sm_plan_view_get_plan (self);
  int spare = SM_PLAN_VIEW_GET_CLASS (self)->shows_grid;

  return (SmBox){ -spare * SM_CELL_WIDTH, -spare * SM_CELL_HEIGHT,
                  plan->width + 2 * spare * SM_CELL_WIDTH,
                  plan->height + 2 * spare * SM_CELL_HEIGHT };
}

/* In pixels. */
static double
find_em (SmPlanView *self)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  SmBox extent = find_extent (self);
  double own = sm_widget_em (widget);
  double fitting = MIN (gtk_widget_get_width (widget) / extent.width,
                        gtk_widget_get_height (widget) / extent.height);

  return CLAMP (fitting, (priv->may_shrink ? SMALLEST : 1) * own, LARGEST * own);
}

static double
find_start (double wanted_middle, double length, double first, double whole)
{
  return length >= whole ? first + (whole - length) / 2
                         : CLAMP (wanted_middle - length / 2, first, first + whole - length);
}

/* The part of the plan that is in view. */
static SmBox
find_window (SmPlanView *self)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);
  SmBox extent = find_extent (self);
  double width = gtk_widget_get_width (GTK_WIDGET (self)) / find_em (self);
  double height = gtk_widget_get_height (GTK_WIDGET (self)) / find_em (self);

  return (SmBox){ find_start (priv->centre.x, width, extent.x, extent.width),
                  find_start (priv->centre.y, height, extent.y, extent.height), width, height };
}

graphene_point_t
sm_plan_view_locate (SmPlanView *self, SmPoint point)
{
  SmBox window = find_window (self);

  return GRAPHENE_POINT_INIT ((float) ((point.x - window.x) * find_em (self)),
                              (float) ((point.y - window.y) * find_em (self)));
}

static void
paint_grid (SmPlanView *self, cairo_t *cr, SmBox window)
{
  GdkRGBA colour = sm_widget_colour (GTK_WIDGET (self), "sm_track");

  for (int column = (int) floor (window.x / SM_CELL_WIDTH);
       column * SM_CELL_WIDTH < window.x + window.width; column++)
    cairo_rectangle (cr, column * SM_CELL_WIDTH * find_em (self), window.y * find_em (self), 1,
                     window.height * find_em (self));
  for (int row = (int) floor (window.y / SM_CELL_HEIGHT);
       row * SM_CELL_HEIGHT < window.y + window.height; row++)
    cairo_rectangle (cr, window.x * find_em (self), row * SM_CELL_HEIGHT * find_em (self),
                     window.width * find_em (self), 1);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);
}

static void
paint_cursor (cairo_t *cr, SmBox box, SmColour colour, double em)
{
  cairo_scale (cr, em, em);
  sm_trace_round_box (cr, (SmBox){ box.x - 0.5, box.y - 0.5, box.width + 1, box.height + 1 }, 1.1);
  sm_set_colour (cr, colour);
  cairo_set_line_width (cr, 0.3);
  cairo_stroke (cr);
}

static void
snapshot_emblem (SmPlanView *self, GtkSnapshot *snapshot, const SmFigure *figure)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double side = figure->radius * 1.15;
  graphene_point_t corner = sm_plan_view_locate (
      self, (SmPoint){ figure->centre.x - side / 2, figure->centre.y - side / 2 });
  GdkRGBA colour = sm_widget_colour (widget, figure->is_down ? "sm_accent" : "sm_on_colour");
  g_autofree char *name = g_strdup_printf ("sm-%s-symbolic", figure->emblem);
  int size = (int) round (side * find_em (self));
  g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
      gtk_icon_theme_get_for_display (gtk_widget_get_display (widget)), name, NULL, size,
      gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (corner.x), roundf (corner.y)));
  gtk_symbolic_paintable_snapshot_symbolic (GTK_SYMBOLIC_PAINTABLE (icon), snapshot, size, size,
                                            &colour, 1);
  gtk_snapshot_restore (snapshot);
}

static void
sm_plan_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmPlanView *self = SM_PLAN_VIEW (widget);
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);
  SmPalette inks = sm_widget_get_palette (widget);
  SmBox window;
  cairo_t *cr;

  if (priv->plan == NULL)
    return;

  window = find_window (self);
  cr = sm_widget_append_cairo (widget, snapshot);
  cairo_translate (cr, round (-window.x * find_em (self)), round (-window.y * find_em (self)));
  if (SM_PLAN_VIEW_GET_CLASS (self)->shows_grid)
    paint_grid (self, cr, window);
  sm_paint_plan (cr, gtk_widget_get_pango_context (widget), priv->plan, &inks, find_em (self),
                 window);
  if (priv->cursor.width > 0)
    paint_cursor (cr, priv->cursor, inks.text, find_em (self));
  cairo_destroy (cr);

  for (guint s = 0; s < priv->plan->sections->len; s++)
    for (guint i = 0; i < sm_plan_section (priv->plan, s)->figures->len; i++)
      if (g_array_index (sm_plan_section (priv->plan, s)->figures, SmFigure, i).emblem != NULL)
        snapshot_emblem (self, snapshot,
                         &g_array_index (sm_plan_section (priv->plan, s)->figures, SmFigure, i));
}

static SmPoint
find_middle (SmBox box)
{
  return (SmPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

static void
on_drag_begin (SmPlanView *self, double x, double y)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);
  SmBox window = find_window (self);

  priv->grip = (SmPoint){ window.x + x / find_em (self), window.y + y / find_em (self) };
  priv->gripped_centre = find_middle (window);
  priv->is_dragging = FALSE;
  priv->is_carrying = SM_PLAN_VIEW_GET_CLASS (self)->grabs (self, priv->grip);
}

static void
drag (SmPlanView *self, double across, double down, gboolean is_over)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);
  SmPoint by;

  /* A friend's step may have taken the map. */
  if (priv->plan == NULL)
    return;

  by = (SmPoint){ across / find_em (self), down / find_em (self) };
  priv->is_dragging |= hypot (across, down) > DRAG_THRESHOLD;
  if (!priv->is_dragging && is_over)
    SM_PLAN_VIEW_GET_CLASS (self)->press (self, priv->grip);
  else if (priv->is_dragging && priv->is_carrying)
    SM_PLAN_VIEW_GET_CLASS (self)->carry (
        self, priv->grip, (SmPoint){ priv->grip.x + by.x, priv->grip.y + by.y }, is_over);
  else if (priv->is_dragging)
    {
      priv->centre = (SmPoint){ priv->gripped_centre.x - by.x, priv->gripped_centre.y - by.y };
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

static void
on_drag_update (SmPlanView *self, double across, double down)
{
  drag (self, across, down, FALSE);
}

static void
on_drag_end (SmPlanView *self, double across, double down)
{
  drag (self, across, down, TRUE);
}

/* A plan that is all in view leaves the wheel to the page. */
static gboolean
on_scroll (SmPlanView *self, double across, double down)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);
  SmBox window = priv->plan != NULL ? find_window (self) : (SmBox){ 0 };

  if (priv->plan == NULL)
    return FALSE;

  priv->centre = find_middle (window);
  priv->centre.x += across * SM_CELL_WIDTH / 2;
  priv->centre.y += down * SM_CELL_HEIGHT / 2;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return fabs (find_window (self).x - window.x) + fabs (find_window (self).y - window.y) > 0.01;
}

/* It would like the height at which all of it shows, in the reader's size if the width allows. */
static void
sm_plan_view_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  const SmPlan *plan = sm_plan_view_get_plan (SM_PLAN_VIEW (widget));
  double own = sm_widget_em (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && plan != NULL && for_size > 0 &&
      !SM_PLAN_VIEW_GET_CLASS (widget)->shows_grid)
    *natural = (int) (plan->height * CLAMP (for_size / plan->width, SMALLEST * own, own));
}

static gboolean
on_key_pressed (SmPlanView *self,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                GtkEventController *keys)
{
  guint latin = sm_key_layout_find_latin (gtk_event_controller_get_current_event (keys));

  return SM_PLAN_VIEW_GET_CLASS (self)->press_key (
      self, latin != 0 ? latin : keyval,
      modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK));
}

static void
sm_plan_view_finalize (GObject *object)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (SM_PLAN_VIEW (object));

  g_clear_pointer (&priv->plan, sm_plan_free);
  G_OBJECT_CLASS (sm_plan_view_parent_class)->finalize (object);
}

static void
sm_plan_view_class_init (SmPlanViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_plan_view_finalize;
  GTK_WIDGET_CLASS (klass)->get_request_mode = sm_widget_trade_height_for_width;
  GTK_WIDGET_CLASS (klass)->measure = sm_plan_view_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = sm_plan_view_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "plan");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sm_plan_view_init (SmPlanView *self)
{
  GtkGesture *gesture = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  g_signal_connect_swapped (gesture, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (gesture, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (gesture));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  sm_plan_view_set_may_shrink (self, TRUE);
}

void
sm_plan_view_set_plan (SmPlanView *self, SmPlan *plan)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);

  /* Most steps move nobody, and then the verdict need not wait for the plan. */
  if (plan == NULL || priv->plan == NULL || !sm_plan_equal (plan, priv->plan))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  if (plan != NULL && (priv->plan == NULL || plan->width != priv->plan->width ||
                       plan->height != priv->plan->height))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  g_clear_pointer (&priv->plan, sm_plan_free);
  priv->plan = plan;
}

const SmPlan *
sm_plan_view_get_plan (SmPlanView *self)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);

  return priv->plan;
}

void
sm_plan_view_follow (SmPlanView *self, SmBox box)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);

  if (sm_boxes_equal (box, priv->followed))
    return;
  priv->followed = box;
  priv->centre = find_middle (box);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sm_plan_view_set_cursor (SmPlanView *self, SmBox box)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);

  if (!sm_boxes_equal (box, priv->cursor))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  priv->cursor = box;
}

void
sm_plan_view_set_may_shrink (SmPlanView *self, gboolean may_shrink)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);

  priv->may_shrink = may_shrink;
}

void
sm_plan_view_tell (SmPlanView *self, const char *text, gboolean is_news)
{
  SmPlanViewPrivate *priv = sm_plan_view_get_instance_private (self);

  priv->adds_space ^= is_news;
  sm_widget_name_printf (self, "%s%s", text, priv->adds_space ? "\u00A0" : "");
}

SmPoint
sm_key_direction (guint keyval)
{
  return (SmPoint){ (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                    (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up) };
}
