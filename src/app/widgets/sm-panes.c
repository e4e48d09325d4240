#include "sm-panes.h"

#include "sm-widgets.h"

/* In ems. */
#define INDEX_WIDTH 15.0
#define LEAST_CONTENT_WIDTH 26.0
#define GAP 1.0

enum
{
  INDEX,
  CONTENT,
  SIDE,
  N_PANES
};

struct _SmPanes
{
  SmContainer parent_instance;

  SmIndexPolicy policy;
  double side_width;
};

G_DEFINE_FINAL_TYPE (SmPanes, sm_panes, SM_TYPE_CONTAINER)

static int
measure_width (GtkWidget *widget, int pane, double ems)
{
  return MAX (
      (int) (ems * sm_widget_em (widget)),
      sm_widget_least_size (sm_widget_nth_child (widget, pane), GTK_ORIENTATION_HORIZONTAL, -1));
}

/* Gives a pane that is left out no width. Returns whether they follow each other. */
static gboolean
share_width (GtkWidget *widget, int width, int widths[N_PANES])
{
  const SmPanes *self = SM_PANES (widget);
  int gap = (int) (GAP * sm_widget_em (widget));
  int least = measure_width (widget, CONTENT, LEAST_CONTENT_WIDTH);

  widths[INDEX] = measure_width (widget, INDEX, INDEX_WIDTH);
  widths[SIDE] = measure_width (widget, SIDE, self->side_width);
  if (self->policy == SM_INDEX_NEVER ||
      (self->policy == SM_INDEX_IF_ROOM && widths[INDEX] + least + widths[SIDE] + 2 * gap > width))
    widths[INDEX] = 0;
  widths[CONTENT] = width - widths[SIDE] - gap - (widths[INDEX] > 0 ? widths[INDEX] + gap : 0);
  if (widths[CONTENT] >= least)
    return FALSE;

  widths[INDEX] = self->policy == SM_INDEX_ALWAYS ? width : 0;
  widths[CONTENT] = widths[SIDE] = width;
  return TRUE;
}

static int
measure_height (GtkWidget *pane, int width, gboolean is_whole)
{
  GtkWidget *viewport = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (pane));

  return MAX (sm_widget_least_size (pane, GTK_ORIENTATION_VERTICAL, width),
              is_whole ? sm_widget_least_size (gtk_viewport_get_child (GTK_VIEWPORT (viewport)),
                                               GTK_ORIENTATION_VERTICAL, width)
                       : 0);
}

static void
sm_panes_measure (GtkWidget *widget,
                  GtkOrientation orientation,
                  int for_size,
                  int *minimum,
                  int *natural,
                  int *minimum_baseline,
                  int *natural_baseline)
{
  int widths[N_PANES];
  gboolean is_stacked = share_width (widget, for_size >= 0 ? for_size : G_MAXINT16, widths);

  *minimum = 0;
  for (int i = 0; i < N_PANES; i++)
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
      *minimum = MAX (*minimum, measure_width (widget, i, 0));
    else if (widths[i] > 0 && is_stacked)
      *minimum += measure_height (sm_widget_nth_child (widget, i), widths[i], TRUE) +
                  (int) (GAP * sm_widget_em (widget));
    else if (widths[i] > 0)
      *minimum = MAX (*minimum, measure_height (sm_widget_nth_child (widget, i), widths[i], FALSE));
  *natural = *minimum;
}

static void
sm_panes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int gap = (int) (GAP * sm_widget_em (widget));
  int widths[N_PANES];
  gboolean is_stacked = share_width (widget, width, widths);
  GtkAllocation place = { 0 };

  for (int i = 0; i < N_PANES; i++)
    {
      GtkWidget *pane = sm_widget_nth_child (widget, i);

      gtk_widget_set_child_visible (pane, widths[i] > 0);
      if (widths[i] == 0)
        continue;
      place.width = widths[i];
      place.height = is_stacked ? measure_height (pane, width, TRUE) : height;
      gtk_widget_size_allocate (pane, &place, -1);
      place.x += is_stacked ? 0 : place.width + gap;
      place.y += is_stacked ? place.height + gap : 0;
    }
}

static void
sm_panes_class_init (SmPanesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = sm_panes_measure;
  widget_class->size_allocate = sm_panes_size_allocate;
  widget_class->focus = sm_container_focus_in_order;
}

static gboolean
is_stacked (GtkWidget *widget)
{
  return share_width (widget, gtk_widget_get_width (widget), (int[N_PANES]){ 0 });
}

static void
sm_panes_init (SmPanes *self)
{
  sm_widget_pass_wheel_on (self, is_stacked);
}

void
sm_panes_arrange (SmPanes *self, SmIndexPolicy policy, double side_width)
{
  if (policy != self->policy || side_width != self->side_width)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->policy = policy;
  self->side_width = side_width;
}
