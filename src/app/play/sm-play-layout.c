#include "sm-play-layout.h"

#include "sm-widgets.h"

/* The narrowest that a side may be, in ems. Its width is a fixed share of the window's, and the gap
 * is in pixels, so that enlarging the text never narrows the verdict. */
#define LEAST_SIDE 12.5
#define GAP 8

/* Shares of the height. */
#define MOST_FOR_SCENE 0.2
#define USUAL_FOR_VERDICT 0.52

struct _SmPlayLayout
{
  SmContainer parent_instance;
  gboolean are_alternatives;
  gboolean television;
  int measured_fold;
  int n_columns;

  /* Weak. Each is scrolled to once, so that the player can still scroll away. */
  GtkWidget *followed[SM_N_STAGE_PARTS];
  gboolean is_due[SM_N_STAGE_PARTS];
};

typedef struct
{
  GtkWidget *parts[SM_N_STAGE_PARTS];
  GtkAllocation places[SM_N_STAGE_PARTS]; /* of no width for a part that has left */
  int n_columns;
  int width, fold;
  int y; /* how far down it has come */
} Plan;

G_DEFINE_FINAL_TYPE (SmPlayLayout, sm_play_layout, SM_TYPE_CONTAINER)

static int
least_height (const Plan *plan, SmPlayLayoutPart part, int width)
{
  GtkWidget *widget = plan->parts[part];

  return gtk_widget_get_visible (widget)
             ? sm_widget_least_size (widget, GTK_ORIENTATION_VERTICAL, width) + GAP
             : 0;
}

static int
natural_height (GtkWidget *widget, int width)
{
  int natural = 0;

  if (gtk_widget_get_visible (widget))
    gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural > 0 ? natural + GAP : 0;
}

/* @height includes the gap below the part. */
static void
stack (Plan *plan, SmPlayLayoutPart part, int x, int width, int height)
{
  if (height > 0)
    plan->places[part] = (GtkAllocation){ x, plan->y, width, MAX (height - GAP, 0) };
  plan->y += height;
}

static void
place_scene (Plan *plan, int limit)
{
  int width = plan->width - 2 * GAP;

  for (SmPlayLayoutPart part = SM_PLAY_LAYOUT_BANNER; part <= SM_PLAY_LAYOUT_STORY; part++)
    {
      int height = least_height (plan, part, width);

      if (plan->y + height > limit)
        return;
      stack (plan, part, GAP, width, height);
    }
}

static void
place_centre (SmPlayLayout *self, Plan *plan, int x, int width)
{
  int room = plan->fold - plan->y - least_height (plan, SM_PLAY_LAYOUT_TURN, width);
  int least = least_height (plan, SM_PLAY_LAYOUT_VERDICT, width);
  int wanted = natural_height (plan->parts[SM_PLAY_LAYOUT_VERDICT], width);
  int moves = least_height (plan, SM_PLAY_LAYOUT_MOVES, width);
  int pad = least_height (plan, SM_PLAY_LAYOUT_PAD, width);
  gboolean pad_fits = wanted + pad + (self->are_alternatives ? 0 : moves) <= room;
  int pad_in_view = pad_fits || moves == 0 ? pad : 0;
  int verdict;

  if (self->are_alternatives && pad_fits)
    moves = 0;
  verdict = self->television ? room : MAX (wanted, (int) (room * USUAL_FOR_VERDICT));
  if (moves == 0)
    verdict = room;
  verdict = MAX (MIN (verdict, room - moves - pad_in_view), least);
  if (moves > 0)
    moves = MAX (moves, room - verdict - pad_in_view);

  stack (plan, SM_PLAY_LAYOUT_VERDICT, x, width, verdict);
  stack (plan, SM_PLAY_LAYOUT_TURN, x, width, least_height (plan, SM_PLAY_LAYOUT_TURN, width));
  stack (plan, SM_PLAY_LAYOUT_MOVES, x, width, moves);
  stack (plan, SM_PLAY_LAYOUT_PAD, x, width,
         plan->n_columns == 1 && !self->are_alternatives ? pad : pad_in_view);
}

/* Below the fold a side is shown whole. Beside the verdict it scrolls for itself. */
static void
place_side (Plan *plan, SmPlayLayoutPart part, int x, int width, int height)
{
  GtkWidget *content = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (plan->parts[part]));

  stack (plan, part, x, width,
         MAX (height > 0 ? height : natural_height (content, width),
              least_height (plan, part, width)));
}

/* The party's height above the enemies: half, and whatever those do not need. */
static int
share_column (const Plan *plan, int width, int height)
{
  GtkWidget *enemies =
      gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (plan->parts[SM_PLAY_LAYOUT_ENEMIES]));
  int needed =
      MAX (natural_height (enemies, width), least_height (plan, SM_PLAY_LAYOUT_ENEMIES, width));

  return MAX (height / 2, height - needed);
}

static Plan
make_plan (SmPlayLayout *self, int width)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  double least_side = LEAST_SIDE * sm_widget_em (widget);
  Plan plan = { .width = width,
                .fold = gtk_widget_get_height (gtk_widget_get_parent (widget)),
                .y = GAP };
  int side;
  int top;
  int bottom;

  for (guint i = 0; i < SM_N_STAGE_PARTS; i++, child = gtk_widget_get_next_sibling (child))
    plan.parts[i] = child;
  plan.n_columns = width >= 4.8 * least_side ? 3 : width >= 3 * least_side ? 2 : 1;
  if (plan.n_columns == 1)
    {
      place_centre (self, &plan, GAP, width - 2 * GAP);
      place_scene (&plan, G_MAXINT);
      place_side (&plan, SM_PLAY_LAYOUT_PARTY, GAP, width - 2 * GAP, 0);
      place_side (&plan, SM_PLAY_LAYOUT_ENEMIES, GAP, width - 2 * GAP, 0);
      return plan;
    }

  place_scene (&plan, (int) (plan.fold * MOST_FOR_SCENE));
  top = plan.y;
  side = width / (plan.n_columns + 1);
  place_centre (self, &plan, plan.n_columns == 3 ? side + GAP : GAP,
                width - (plan.n_columns - 1) * side - 2 * GAP);
  bottom = MAX (plan.y, plan.fold);
  plan.y = top;
  place_side (&plan, SM_PLAY_LAYOUT_PARTY, plan.n_columns == 3 ? GAP : width - side, side - GAP,
              plan.n_columns == 3 ? bottom - top : share_column (&plan, side - GAP, bottom - top));
  plan.y = plan.n_columns == 3 ? top : plan.y;
  place_side (&plan, SM_PLAY_LAYOUT_ENEMIES, width - side, side - GAP, bottom - plan.y);
  return plan;
}

static void
sm_play_layout_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  SmPlayLayout *self = SM_PLAY_LAYOUT (widget);

  /* The page scrolls, so only the height at its real width matters, and measuring text is slow. */
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      *minimum = MAX (*minimum, sm_widget_least_size (child, orientation, -1) + 2 * GAP);
  else if (for_size >= 0)
    {
      Plan plan = make_plan (self, for_size);

      self->measured_fold = plan.fold;
      *minimum = plan.y > plan.fold ? plan.y : 0;
    }
  *natural = *minimum;
}

static gboolean
remeasure (gpointer widget)
{
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

static void
scroll_to (GtkWidget *side, GtkWidget *widget)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (side));
  GtkViewport *viewport = GTK_VIEWPORT (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (side)));
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (viewport), &bounds))
    gtk_adjustment_clamp_page (scroll, bounds.origin.y - GAP,
                               bounds.origin.y + bounds.size.height + GAP);
}

static void
allocate_part (SmPlayLayout *self, const Plan *plan, SmPlayLayoutPart part)
{
  gtk_widget_size_allocate (plan->parts[part], &plan->places[part], -1);
  if (self->is_due[part] && self->followed[part] != NULL)
    {
      scroll_to (plan->parts[part], self->followed[part]);
      gtk_widget_size_allocate (plan->parts[part], &plan->places[part], -1);
    }
  self->is_due[part] = FALSE;
}

static void
sm_play_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Plan plan = make_plan (SM_PLAY_LAYOUT (widget), width);

  SM_PLAY_LAYOUT (widget)->n_columns = plan.n_columns;

  for (guint i = 0; i < SM_N_STAGE_PARTS; i++)
    {
      gtk_widget_set_child_visible (plan.parts[i], plan.places[i].width > 0);
      if (plan.places[i].width > 0)
        allocate_part (SM_PLAY_LAYOUT (widget), &plan, i);
    }

  /* GTK keeps a measurement for as long as the width stays, but this one follows the fold too. */
  if (plan.fold != SM_PLAY_LAYOUT (widget)->measured_fold)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, remeasure, g_object_ref (widget), g_object_unref);
}

/* Tab goes through a whole column before the next, where GTK would zigzag by height. */
static gboolean
sm_play_layout_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (sm_play_layout_parent_class)->focus (widget, direction);

  if (child == NULL)
    child = (forward ? gtk_widget_get_first_child : gtk_widget_get_last_child) (widget);
  while (child != NULL &&
         !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = (forward ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling) (child);
  return child != NULL;
}

static void
sm_play_layout_finalize (GObject *object)
{
  for (guint i = 0; i < SM_N_STAGE_PARTS; i++)
    g_clear_weak_pointer (&SM_PLAY_LAYOUT (object)->followed[i]);
  G_OBJECT_CLASS (sm_play_layout_parent_class)->finalize (object);
}

static void
sm_play_layout_class_init (SmPlayLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_play_layout_finalize;
  widget_class->measure = sm_play_layout_measure;
  widget_class->size_allocate = sm_play_layout_size_allocate;
  widget_class->focus = sm_play_layout_focus;
}

static gboolean
has_one_column (GtkWidget *widget)
{
  return SM_PLAY_LAYOUT (widget)->n_columns == 1;
}

static void
sm_play_layout_init (SmPlayLayout *self)
{
  sm_widget_pass_wheel_on (self, has_one_column);
}

void
sm_play_layout_set_alternatives (SmPlayLayout *self, gboolean are_alternatives)
{
  if (self->are_alternatives != are_alternatives)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->are_alternatives = are_alternatives;
}

void
sm_play_layout_set_television (SmPlayLayout *self, gboolean television)
{
  self->television = television;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
sm_play_layout_follow (SmPlayLayout *self, SmPlayLayoutPart side, GtkWidget *widget)
{
  if (!g_set_weak_pointer (&self->followed[side], widget))
    return;
  self->is_due[side] = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
