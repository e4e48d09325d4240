#include "sm-play-layout.h"

#include "sm-move-panel.h"
#include "sm-widgets.h"

/* In pixels, so that enlarging the text never narrows the verdict. */
enum
{
  GAP = 8,
  MARGIN = 12
};

/* In ems: the least widths for three columns and for two; what the banner, a side's heading and the
 * foot take of the height; and the least for a row of kinds over the targets. */
#define THREE_COLUMNS 66
#define TWO_COLUMNS 36
#define AROUND_A_SIDE 16
#define TARGETS 6.8

/* Shares of the width, and of the height. */
#define SIDE_OF_THREE 0.225
#define SIDE_OF_TWO 0.36
#define MOVES 0.33
#define MOST_FOR_TITLE 0.13
#define MOST_FOR_MOVES_UNDER_A_PLAN 0.315
#define VERDICT_OVER_A_PLAN 0.19

struct _SmPlayLayout
{
  SmContainer parent_instance;
  SmPlayMode mode;
  SmPlayShape shape; /* that the children were last filled for */
  int measured_fold;
  guint reshaping;

  GtkWidget *followed[SM_N_PLAY_PARTS]; /* weak */
  gboolean is_due[SM_N_PLAY_PARTS];
};

typedef struct
{
  SmPlayLayout *layout;
  GtkWidget *parts[SM_N_PLAY_PARTS];
  GtkAllocation places[SM_N_PLAY_PARTS]; /* of no width for a part that has left */
  int width, fold;
  int y; /* how far down it has come */
} Layout;

static guint reshaped_signal;

G_DEFINE_FINAL_TYPE (SmPlayLayout, sm_play_layout, SM_TYPE_CONTAINER)

static SmPlayShape
find_shape (SmPlayLayout *self, int width, int fold)
{
  double em = sm_widget_em (GTK_WIDGET (self));

  return (SmPlayShape){
    width >= THREE_COLUMNS * em ? 3
    : width >= TWO_COLUMNS * em ? 2
                                : 1,
    (int) (fold / em) - (self->mode == SM_PLAY_FOR_TELEVISION ? AROUND_A_SIDE / 2 : AROUND_A_SIDE)
  };
}

/* Heights include the gap below the part. */
static int
least_height (const Layout *layout, SmPlayPart part, int width)
{
  GtkWidget *widget = layout->parts[part];

  return gtk_widget_get_visible (widget)
             ? sm_widget_least_size (widget, GTK_ORIENTATION_VERTICAL, width) + GAP
             : 0;
}

/* Within @most, unless the part cannot be so narrow. */
static int
natural_width (const Layout *layout, SmPlayPart part, int most)
{
  int least = 0;
  int natural = 0;

  if (gtk_widget_get_visible (layout->parts[part]))
    gtk_widget_measure (layout->parts[part], GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL,
                        NULL);
  return MAX (MIN (natural, most), least);
}

/* Of a side that does not scroll. */
static int
whole_height (const Layout *layout, SmPlayPart side, int width)
{
  GtkWidget *content = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (layout->parts[side]));

  return MAX (sm_widget_least_size (gtk_viewport_get_child (GTK_VIEWPORT (content)),
                                    GTK_ORIENTATION_VERTICAL, width) +
                  GAP,
              least_height (layout, side, width));
}

static void
stack (Layout *layout, SmPlayPart part, int x, int width, int height)
{
  height = MAX (height, least_height (layout, part, width));
  if (height > 0)
    layout->places[part] = (GtkAllocation){ x, layout->y, width, height - GAP };
  layout->y += height;
}

/* The title on the left, and the tools and the dials on the right. */
static void
place_banner (Layout *layout)
{
  int top = layout->y;
  int bottom = top;
  int right = layout->width - MARGIN;

  for (int part = SM_PLAY_DIALS; part >= SM_PLAY_TITLE; part--)
    {
      int width = part == SM_PLAY_TITLE ? right - MARGIN
                                        : natural_width (layout, (SmPlayPart) part, right / 2);

      layout->y = top;
      stack (layout, (SmPlayPart) part, right - width, width, 0);
      right -= width > 0 ? width + GAP : 0;
      bottom = MAX (bottom, layout->y);
    }
  layout->y = bottom;
}

static gboolean
has_plan (const Layout *layout, int n_columns)
{
  return n_columns == 3 && gtk_widget_get_visible (layout->parts[SM_PLAY_PLAN]);
}

/* A tall plan leaves the moves one row. */
static double
find_room_under_plan (const Layout *layout, int width)
{
  int wanted;

  gtk_widget_measure (layout->parts[SM_PLAY_PLAN], GTK_ORIENTATION_VERTICAL, width, NULL, &wanted,
                      NULL, NULL);
  return MIN (MOST_FOR_MOVES_UNDER_A_PLAN * layout->fold,
              (1 - VERDICT_OVER_A_PLAN) * layout->fold - layout->y - wanted - 2 * GAP);
}

static int
find_moves_height (const Layout *layout, int width, int n_columns)
{
  SmPlayMode mode = layout->layout->mode;
  double em = sm_widget_em (GTK_WIDGET (layout->layout));
  double usual = mode == SM_PLAY_FOR_TELEVISION ? 0
                 : has_plan (layout, n_columns) ? find_room_under_plan (layout, width)
                 : mode == SM_PLAY_MISSION      ? MOVES * layout->fold * (n_columns == 1 ? 0.8 : 1)
                                                : MAX (MOVES * layout->fold, TARGETS * em);

  if (!gtk_widget_get_visible (layout->parts[SM_PLAY_MOVES]))
    return 0;
  return MAX ((int) usual, sm_move_panel_measure_essentials (
                               SM_MOVE_PANEL (layout->parts[SM_PLAY_MOVES]), width)) +
         GAP;
}

static void
place_centre (Layout *layout, int x, int width, int n_columns)
{
  int moves = find_moves_height (layout, width, n_columns);

  int end = layout->fold - least_height (layout, SM_PLAY_TURN, width) - moves;

  stack (layout, SM_PLAY_VERDICT, x, width,
         !has_plan (layout, n_columns)
             ? end - layout->y
             : (int) (VERDICT_OVER_A_PLAN * layout->fold *
                      (layout->layout->mode == SM_PLAY_FOR_TELEVISION ? 1.6 : 1)));
  if (has_plan (layout, n_columns))
    stack (layout, SM_PLAY_PLAN, x, width, end - layout->y);
  stack (layout, SM_PLAY_TURN, x, width, 0);
  stack (layout, SM_PLAY_MOVES, x, width, moves);
}

static void
lay_out_one_column (Layout *layout)
{
  static const SmPlayPart below_the_fold[] = { SM_PLAY_TITLE, SM_PLAY_DIALS,   SM_PLAY_TOOLS,
                                               SM_PLAY_PARTY, SM_PLAY_ENEMIES, SM_PLAY_FOOT };
  int width = layout->width - 2 * MARGIN;

  place_centre (layout, MARGIN, width, 1);
  for (guint i = 0; i < G_N_ELEMENTS (below_the_fold); i++)
    {
      SmPlayPart part = below_the_fold[i];

      stack (layout, part, MARGIN, width,
             part == SM_PLAY_PARTY || part == SM_PLAY_ENEMIES ? whole_height (layout, part, width)
                                                              : 0);
    }
}

/* The party has half of the side, and whatever the enemies do not need. */
static void
lay_out_two_columns (Layout *layout)
{
  int side = (int) (layout->width * SIDE_OF_TWO);
  int centre = layout->width - side - 3 * MARGIN;
  int x = centre + 2 * MARGIN;
  int top = layout->y;
  /* Without a mission the only dial is the round, which the line of the turn has too. */
  SmPlayPart last = layout->layout->mode == SM_PLAY_AT_THE_TABLE ? SM_PLAY_FOOT : SM_PLAY_DIALS;
  int room = layout->fold - top - least_height (layout, last, side);
  int bottom;

  if (layout->layout->mode != SM_PLAY_AT_THE_TABLE &&
      least_height (layout, SM_PLAY_TITLE, centre) <= MOST_FOR_TITLE * layout->fold)
    stack (layout, SM_PLAY_TITLE, MARGIN, centre, 0);
  place_centre (layout, MARGIN, centre, 2);
  bottom = layout->y;

  layout->y = top;
  stack (layout, SM_PLAY_PARTY, x, side,
         MIN (whole_height (layout, SM_PLAY_PARTY, side),
              MAX (room / 2, room - whole_height (layout, SM_PLAY_ENEMIES, side))));
  stack (layout, SM_PLAY_ENEMIES, x, side, top + room - layout->y);
  stack (layout, last, x, side, 0);
  layout->y = MAX (layout->y, bottom);
}

static void
lay_out_three_columns (Layout *layout)
{
  int side = (int) (layout->width * SIDE_OF_THREE) - MARGIN;
  int right = layout->width - side - MARGIN;
  int top;
  int bottom;

  place_banner (layout);
  top = layout->y;
  place_centre (layout, side + 2 * MARGIN, right - side - 3 * MARGIN, 3);
  bottom = layout->y;

  layout->y = top;
  stack (layout, SM_PLAY_PARTY, MARGIN, side, bottom - top);
  layout->y = top;
  stack (layout, SM_PLAY_ENEMIES, right, side,
         bottom - top - least_height (layout, SM_PLAY_FOOT, side));
  stack (layout, SM_PLAY_FOOT, right, side, 0);
}

static Layout
lay_out (SmPlayLayout *self, int width)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));
  Layout layout = { self, .width = width,
                    .fold = gtk_widget_get_height (gtk_widget_get_parent (GTK_WIDGET (self))) -
                            (MARGIN - GAP),
                    .y = MARGIN };
  int n_columns = find_shape (self, width, layout.fold).n_columns;

  for (guint i = 0; i < SM_N_PLAY_PARTS; i++, child = gtk_widget_get_next_sibling (child))
    layout.parts[i] = child;
  if (self->mode == SM_PLAY_ONLY_THE_PLAN)
    stack (&layout, SM_PLAY_PLAN, MARGIN, width - 2 * MARGIN, layout.fold - layout.y);
  else
    (n_columns == 3   ? lay_out_three_columns
     : n_columns == 2 ? lay_out_two_columns
                      : lay_out_one_column) (&layout);
  return layout;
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
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0)
    {
      Layout layout = lay_out (self, for_size);

      self->measured_fold = layout.fold;
      *minimum = layout.y > layout.fold ? layout.y : 0;
    }
  *natural = *minimum;
}

static gboolean
reshape (gpointer data)
{
  SmPlayLayout *self = data;

  self->reshaping = 0;
  g_signal_emit (self, reshaped_signal, 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void
allocate_part (SmPlayLayout *self, const Layout *layout, SmPlayPart part)
{
  GtkWidget *widget = layout->parts[part];
  GtkAllocation place = layout->places[part];

  gtk_widget_set_child_visible (widget, place.width > 0);
  if (place.width <= 0)
    return;

  place.width = MAX (place.width, sm_widget_least_size (widget, GTK_ORIENTATION_HORIZONTAL, -1));
  gtk_widget_size_allocate (widget, &place, -1);
  if (self->is_due[part] && self->followed[part] != NULL)
    {
      scroll_to (self->followed[part]);
      gtk_widget_size_allocate (widget, &place, -1);
    }
  self->is_due[part] = FALSE;
}

static void
sm_play_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmPlayLayout *self = SM_PLAY_LAYOUT (widget);
  Layout layout = lay_out (self, width);
  SmPlayShape shape = find_shape (self, width, layout.fold);

  for (SmPlayPart part = 0; part < SM_N_PLAY_PARTS; part++)
    allocate_part (self, &layout, part);

  /* Nothing may change while it is being laid out. */
  if (self->reshaping == 0 &&
      (layout.fold != self->measured_fold || memcmp (&shape, &self->shape, sizeof shape) != 0))
    self->reshaping = g_idle_add_full (G_PRIORITY_HIGH_IDLE, reshape, self, NULL);
  self->shape = shape;
}

static void
sm_play_layout_dispose (GObject *object)
{
  SmPlayLayout *self = SM_PLAY_LAYOUT (object);

  g_clear_handle_id (&self->reshaping, g_source_remove);
  for (guint i = 0; i < SM_N_PLAY_PARTS; i++)
    g_clear_weak_pointer (&self->followed[i]);
  G_OBJECT_CLASS (sm_play_layout_parent_class)->dispose (object);
}

static void
sm_play_layout_class_init (SmPlayLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sm_play_layout_dispose;
  widget_class->measure = sm_play_layout_measure;
  widget_class->size_allocate = sm_play_layout_size_allocate;
  widget_class->focus = sm_container_focus_in_order;
  reshaped_signal = g_signal_new ("reshaped", SM_TYPE_PLAY_LAYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static gboolean
has_one_column (GtkWidget *widget)
{
  return SM_PLAY_LAYOUT (widget)->shape.n_columns == 1;
}

static void
sm_play_layout_init (SmPlayLayout *self)
{
  sm_widget_pass_wheel_on (self, has_one_column);
}

SmPlayShape
sm_play_layout_get_shape (SmPlayLayout *self)
{
  int width;
  int height;

  if (self->shape.n_columns > 0)
    return self->shape;
  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), &width,
                               &height);
  return find_shape (self, width, height);
}

void
sm_play_layout_set_mode (SmPlayLayout *self, SmPlayMode mode)
{
  if (self->mode != mode)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->mode = mode;
}

void
sm_play_layout_follow (SmPlayLayout *self, SmPlayPart part, GtkWidget *widget)
{
  gboolean is_new = g_set_weak_pointer (&self->followed[part], widget);

  if (!is_new && part != SM_PLAY_MOVES)
    return;
  self->is_due[part] = TRUE;
  (is_new ? gtk_widget_queue_resize : gtk_widget_queue_allocate) (GTK_WIDGET (self));
}
