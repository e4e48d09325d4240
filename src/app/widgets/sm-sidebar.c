#include "sm-sidebar.h"

#include "sm-widgets.h"

/* In ems. */
#define SIDE_WIDTH 24.0
#define LEAST_CONTENT_WIDTH 20.0
#define GAP 0.6

struct _SmSidebar
{
  SmContainer parent_instance;
};

G_DEFINE_FINAL_TYPE (SmSidebar, sm_sidebar, SM_TYPE_CONTAINER)

/* The side's width, which is all of @width if the two do not fit abreast. */
static int
find_side_width (GtkWidget *widget, int width)
{
  double em = sm_widget_em (widget);
  int side = MAX ((int) (SIDE_WIDTH * em), sm_widget_least_size (gtk_widget_get_last_child (widget),
                                                                 GTK_ORIENTATION_HORIZONTAL, -1));
  int content = MAX (
      (int) (LEAST_CONTENT_WIDTH * em),
      sm_widget_least_size (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1));

  return side + (int) (GAP * em) + content <= width ? side : width;
}

static void
sm_sidebar_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  GtkWidget *side = gtk_widget_get_last_child (widget);
  GtkWidget *scroller = gtk_widget_get_first_child (widget);
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  int width = for_size >= 0 ? for_size : G_MAXINT16;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (sm_widget_least_size (side, orientation, -1),
                    sm_widget_least_size (scroller, orientation, -1));
  else if (find_side_width (widget, width) < width)
    *minimum = MAX (sm_widget_least_size (side, orientation,
                                          for_size >= 0 ? find_side_width (widget, width) : -1),
                    sm_widget_least_size (scroller, orientation, -1));
  else
    *minimum = sm_widget_least_size (side, orientation, width) +
               (int) (GAP * sm_widget_em (widget)) +
               MAX (sm_widget_least_size (gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                          orientation, width),
                    sm_widget_least_size (scroller, orientation, width));
  *natural = *minimum;
}

static void
sm_sidebar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int gap = (int) (GAP * sm_widget_em (widget));
  GtkAllocation side = { .width = find_side_width (widget, width) };
  GtkAllocation rest = { 0, 0, width - side.width - gap, height };

  side.height = sm_widget_least_size (gtk_widget_get_last_child (widget), GTK_ORIENTATION_VERTICAL,
                                      side.width);
  side.x = width - side.width;
  if (side.width == width)
    {
      side.y = height - side.height;
      rest = (GtkAllocation){ 0, 0, width, side.y - gap };
    }
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &side, -1);
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &rest, -1);
}

static void
sm_sidebar_class_init (SmSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = sm_sidebar_measure;
  widget_class->size_allocate = sm_sidebar_size_allocate;
}

static gboolean
is_stacked (GtkWidget *widget)
{
  return find_side_width (widget, gtk_widget_get_width (widget)) == gtk_widget_get_width (widget);
}

static void
sm_sidebar_init (SmSidebar *self)
{
  sm_widget_pass_wheel_on (self, is_stacked);
}
