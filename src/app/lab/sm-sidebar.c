#include "sm-sidebar.h"

#include "sm-widgets.h"

/* In ems. */
#define SIDE_WIDTH 19.0
#define LEAST_CONTENT_WIDTH 20.0
#define GAP 0.6

struct _SmSidebar
{
  GtkWidget parent_instance;
  GtkWidget *side, *scroller, *content;
};

G_DEFINE_FINAL_TYPE (SmSidebar, sm_sidebar, GTK_TYPE_WIDGET)

static int
measure (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (child, orientation, for_size, &least, NULL, NULL, NULL);
  return least;
}

/* The side's width, which is all of @width if the two do not fit abreast. */
static int
find_side_width (SmSidebar *self, int width)
{
  double em = sm_widget_em (GTK_WIDGET (self));
  int side = MAX ((int) (SIDE_WIDTH * em), measure (self->side, GTK_ORIENTATION_HORIZONTAL, -1));
  int content = MAX ((int) (LEAST_CONTENT_WIDTH * em),
                     measure (self->scroller, GTK_ORIENTATION_HORIZONTAL, -1));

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
  SmSidebar *self = SM_SIDEBAR (widget);
  int width = for_size >= 0 ? for_size : G_MAXINT16;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum =
        MAX (measure (self->side, orientation, -1), measure (self->scroller, orientation, -1));
  else if (find_side_width (self, width) < width)
    *minimum =
        MAX (measure (self->side, orientation, for_size >= 0 ? find_side_width (self, width) : -1),
             measure (self->scroller, orientation, -1));
  else
    *minimum = measure (self->side, orientation, width) + (int) (GAP * sm_widget_em (widget)) +
               MAX (measure (self->content, orientation, width),
                    measure (self->scroller, orientation, width));
  *natural = *minimum;
}

static void
sm_sidebar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmSidebar *self = SM_SIDEBAR (widget);
  int gap = (int) (GAP * sm_widget_em (widget));
  GtkAllocation side = { .width = find_side_width (self, width) };
  GtkAllocation rest = { side.width + gap, 0, width - side.width - gap, height };

  side.height = measure (self->side, GTK_ORIENTATION_VERTICAL, side.width);
  if (side.width == width)
    rest = (GtkAllocation){ 0, side.height + gap, width, height - side.height - gap };
  gtk_widget_size_allocate (self->side, &side, -1);
  gtk_widget_size_allocate (self->scroller, &rest, -1);
}

static void
sm_sidebar_dispose (GObject *object)
{
  sm_widget_unparent_children (object);
  G_OBJECT_CLASS (sm_sidebar_parent_class)->dispose (object);
}

static void
sm_sidebar_class_init (SmSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sm_sidebar_dispose;
  widget_class->get_request_mode = sm_widget_trade_height_for_width;
  widget_class->measure = sm_sidebar_measure;
  widget_class->size_allocate = sm_sidebar_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sm_sidebar_init (SmSidebar *self)
{
}

GtkWidget *
sm_sidebar_new (GtkWidget *side, GtkWidget *content)
{
  SmSidebar *self = g_object_new (SM_TYPE_SIDEBAR, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", content, "scroll-to-focus", TRUE, NULL);

  self->side = side;
  self->content = content;
  self->scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                    GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "focusable", FALSE, NULL);
  gtk_widget_set_parent (side, GTK_WIDGET (self));
  gtk_widget_set_parent (self->scroller, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
