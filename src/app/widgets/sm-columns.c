#include "sm-columns.h"

#include "sm-widgets.h"

/* In ems. */
#define SIDE_WIDTH 20.5
#define MAIN_WIDTH 28.0
#define LEAST_HEIGHT 16.0

enum
{
  START,
  MAIN,
  END,
  N_CHILDREN
};

struct _SmColumns
{
  GtkWidget parent_instance;
};

typedef struct
{
  GtkWidget *children[N_CHILDREN];
  int n_columns;
  int side_width, main_width;
} Plan;

G_DEFINE_FINAL_TYPE (SmColumns, sm_columns, GTK_TYPE_WIDGET)

static Plan
make_plan (GtkWidget *widget, int width)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  Plan plan = { .children = { first, gtk_widget_get_next_sibling (first),
                              gtk_widget_get_last_child (widget) } };
  double em = sm_widget_em (widget);
  int least_main = MAX ((int) (MAIN_WIDTH * em),
                        sm_widget_least_size (plan.children[MAIN], GTK_ORIENTATION_HORIZONTAL, -1));

  plan.side_width = MAX ((int) (SIDE_WIDTH * em), width / 4);
  for (int side = START; side <= END; side += END)
    plan.side_width = MAX (plan.side_width, sm_widget_least_size (plan.children[side],
                                                                  GTK_ORIENTATION_HORIZONTAL, -1));

  plan.n_columns =
      gtk_widget_get_visible (first) ? 1 + CLAMP ((width - least_main) / plan.side_width, 0, 2) : 1;
  plan.main_width = width - (plan.n_columns - 1) * plan.side_width;
  if (plan.n_columns == 1)
    plan.side_width = width;
  return plan;
}

/* Below the main child, the sides are shown whole. Beside it they scroll for themselves. */
static int
measure_side (const Plan *plan, int side)
{
  GtkWidget *scroller = plan->children[side];
  int natural = 0;

  if (gtk_widget_get_visible (scroller))
    gtk_widget_measure (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)),
                        GTK_ORIENTATION_VERTICAL, plan->side_width, NULL, &natural, NULL, NULL);
  return natural;
}

static void
sm_columns_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  int narrowest = 0;
  Plan plan;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    narrowest = MAX (narrowest, sm_widget_least_size (child, GTK_ORIENTATION_HORIZONTAL, -1));
  *minimum = *natural = narrowest;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  /* The page scrolls, so only the height at its real width matters, and measuring text is slow. */
  *minimum = *natural = 0;
  if (for_size < 0)
    return;

  plan = make_plan (widget, for_size);
  *minimum = sm_widget_least_size (plan.children[MAIN], GTK_ORIENTATION_VERTICAL, plan.main_width);
  if (plan.n_columns == 1)
    *minimum += measure_side (&plan, START) + measure_side (&plan, END);
  else
    *minimum = MAX (*minimum, (int) (LEAST_HEIGHT * sm_widget_em (widget)));
  *natural = *minimum;
}

static void
sm_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Plan plan = make_plan (widget, width);
  int side = plan.side_width;
  GtkAllocation places[N_CHILDREN] = { { 0, 0, side, height },
                                       { side, 0, plan.main_width, height },
                                       { width - side, 0, side, height } };

  if (plan.n_columns < 3)
    {
      places[MAIN].x = 0;
      places[START].x = width - side;
      places[START].height = plan.n_columns == 1 ? measure_side (&plan, START) : height * 3 / 5;
      places[END].height =
          plan.n_columns == 1 ? measure_side (&plan, END) : height - places[START].height;
      places[END].y = height - places[END].height;
      places[START].y = places[END].y - places[START].height;
      if (plan.n_columns == 1)
        places[MAIN].height = places[START].y;
    }
  for (int i = 0; i < N_CHILDREN; i++)
    if (gtk_widget_should_layout (plan.children[i]))
      gtk_widget_size_allocate (plan.children[i], &places[i], -1);
}

/* Tab goes through a whole column before the next, where GTK would zigzag by height. */
static gboolean
sm_columns_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (sm_columns_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = (forward ? gtk_widget_get_first_child : gtk_widget_get_last_child) (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = (forward ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling) (child);
  return child != NULL;
}

static void
sm_columns_dispose (GObject *object)
{
  sm_widget_unparent_children (object);
  G_OBJECT_CLASS (sm_columns_parent_class)->dispose (object);
}

static void
sm_columns_class_init (SmColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sm_columns_dispose;
  widget_class->get_request_mode = sm_widget_trade_height_for_width;
  widget_class->measure = sm_columns_measure;
  widget_class->size_allocate = sm_columns_size_allocate;
  widget_class->focus = sm_columns_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sm_columns_init (SmColumns *self)
{
}
