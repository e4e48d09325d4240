/* The headline always shows. The lines come next, never smaller than the reader's text: in one
 * column or in two, and else as many as fit. What is left goes to the caption, the dice and their
 * reason. */
#include "sm-verdict-view.h"

#include "sm-fit-label.h"
#include "sm-tray.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A verdict's letters are so much of the window's height, and so many ems on top. That makes them
 * large to begin with, and 1.6 times as large at three times the text. */
#define HEADLINE_SHARE 0.095
#define HEADLINE_EMS 2.3
#define LINE_HEIGHT 1.25
#define BANNER 3.2 /* how many times as wide as high a box is that sets things side by side */
#define HEADLINE_ASIDE 0.42
#define BESIDE_THE_DICE 0.56
#define TRAY_ASIDE 0.2
#define WIDEST_PROSE 33 /* ems, which hold about 70 characters */

enum
{
  MOST_LINES = 28, /* more than any screen holds */
  GAP = 8
};

enum
{
  CAPTION,
  HEADLINE,
  MORE,
  TRAY,
  REASON,
  N_PARTS
};

struct _SmVerdictView
{
  SmContainer parent_instance;
  GtkWidget *parts[N_PARTS];
  GtkWidget *lines[MOST_LINES];
  SmLineKind kinds[MOST_LINES];
  guint n_lines, n_in_all;
  gboolean is_verdict, has_prose, has_cards, is_low;
};

/* Where the lines go, from the top left of their block. */
typedef struct
{
  GtkAllocation places[MOST_LINES];
  double sizes[MOST_LINES];
  guint count;
  GtkAllocation more;
  int width, height;
} Block;

G_DEFINE_FINAL_TYPE (SmVerdictView, sm_verdict_view, SM_TYPE_CONTAINER)

/* In pixels. Every other size is a part of this one. */
static double
find_full_size (SmVerdictView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return HEADLINE_SHARE * gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget))) +
         HEADLINE_EMS * sm_widget_em (widget);
}

static double
find_size (SmVerdictView *self, double part)
{
  return MAX (find_full_size (self) * part, sm_widget_em (GTK_WIDGET (self)));
}

/* A story needs the room more than its verdict does. */
static double
find_headline_size (SmVerdictView *self)
{
  return find_size (self, !self->is_verdict ? (self->has_prose ? 0.3 : 0.38)
                          : self->has_prose ? 0.55
                                            : 1);
}

static int
measure_headline (SmVerdictView *self, int width)
{
  double size = find_headline_size (self);

  return self->is_verdict
             ? (int) (size * 1.05)
             : MIN (sm_fit_label_measure_at (SM_FIT_LABEL (self->parts[HEADLINE]), size, width)
                        .height,
                    (int) (2 * LINE_HEIGHT * size));
}

static int
measure_line (SmVerdictView *self, int part)
{
  return gtk_widget_get_visible (self->parts[part])
             ? (int) (LINE_HEIGHT * find_size (self, 0.17)) + GAP
             : 0;
}

static void
sm_verdict_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  SmVerdictView *self = SM_VERDICT_VIEW (widget);

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  *minimum = (int) (1.05 * find_full_size (self) + LINE_HEIGHT * sm_widget_em (widget));
  *natural = 2 * *minimum;
}

/* In one column, at the reader's size unless they are to be @large. */
static Block
stack_lines (SmVerdictView *self, int width, gboolean large)
{
  static const double parts[] = {
    [SM_LINE_MAIN] = 0.29, [SM_LINE_OTHER] = 0.2, [SM_LINE_PROSE] = 0.18
  };
  Block block = { .count = self->n_lines };

  for (guint i = 0; i < self->n_lines; i++)
    {
      double size = block.sizes[i] = find_size (self, large ? parts[self->kinds[i]] : 0);
      GtkRequisition text = sm_fit_label_measure_at (SM_FIT_LABEL (self->lines[i]), size,
                                                     MIN (width, (int) (WIDEST_PROSE * size)));
      int gap = i > 0 && (self->kinds[i] == SM_LINE_PROSE || self->kinds[i - 1] == SM_LINE_PROSE)
                    ? GAP
                    : 0;

      block.places[i] =
          (GtkAllocation){ 0, block.height + gap, MIN (text.width + 1, width), text.height };
      block.width = MAX (block.width, block.places[i].width);
      block.height += gap + text.height;
    }
  return block;
}

/* Row by row, in as many columns as the widest line allows. */
static void
spread (Block *block, int width, int em)
{
  int pitch = block->width + em;
  int n_columns = MAX ((width + em) / pitch, 1);
  int row = block->places[0].height;

  for (guint i = 0; i < block->count; i++)
    if (block->places[i].height > row || n_columns == 1)
      return;
  for (int i = 0; i < (int) block->count; i++)
    {
      block->places[i].x = i % n_columns * pitch;
      block->places[i].y = i / n_columns * row;
    }
  block->width = MIN (n_columns, (int) block->count) * pitch - em;
  block->height = block->places[block->count - 1].y + row;
}

/* Leaves what fits in @room above the hint that there is more. A passage keeps its beginning. */
static void
cut (Block *block, int width, int room, int row)
{
  int end = room >= 2 * row ? room - row : room;
  GtkAllocation *last;

  while (block->count > 1 && block->places[block->count - 1].y + row > end)
    block->count--;
  last = &block->places[block->count - 1];
  last->height = MIN (last->height, MAX (end - last->y, row));
  block->height = last->y + last->height;
  if (end == room)
    return;
  block->more = (GtkAllocation){ 0, block->height, width, row };
  block->width = width;
  block->height += row;
}

static Block
arrange_lines (SmVerdictView *self, int width, int room, int wanted_by_others)
{
  double em = sm_widget_em (GTK_WIDGET (self));
  Block block = stack_lines (self, width, TRUE);

  if (block.height <= room - wanted_by_others || block.count == 0)
    return block;
  block = stack_lines (self, width, FALSE);
  if (block.height > room && !self->has_prose)
    spread (&block, width, (int) em);
  if (block.height > room || self->n_in_all > block.count)
    cut (&block, width, room, (int) ceil (LINE_HEIGHT * em));
  return block;
}

static void
place (GtkWidget *widget, GtkAllocation box, double smallest, double largest, gboolean is_centred)
{
  gtk_widget_set_child_visible (widget, box.height > 0);
  if (box.height <= 0)
    return;
  sm_widget_least_size (widget, GTK_ORIENTATION_HORIZONTAL, -1);
  gtk_widget_size_allocate (widget, &box, -1);
  if (SM_IS_FIT_LABEL (widget))
    sm_fit_label_fit (SM_FIT_LABEL (widget), box.width, box.height, smallest, largest, is_centred);
}

/* Takes @wanted out of *@spare if it is there. */
static int
grant (int *spare, int wanted)
{
  wanted = wanted <= *spare ? wanted : 0;
  *spare -= wanted;
  return wanted;
}

/* In a low box, a verdict stands beside what explains it, and a card beside its story. */
static gboolean
is_banner (SmVerdictView *self, int width, int height)
{
  return self->is_low && width > BANNER * height;
}

/* Returns the width that it has taken, from the left. */
static int
place_headline_aside (SmVerdictView *self, int width, int height)
{
  double em = sm_widget_em (GTK_WIDGET (self));
  int caption = measure_line (self, CAPTION);
  int headline = MIN ((int) (1.05 * find_full_size (self)), height - caption);
  int y = (height - caption - headline) / 2;

  width = (int) (HEADLINE_ASIDE * width);
  place (self->parts[CAPTION], (GtkAllocation){ 0, y, width, caption }, em, find_size (self, 0.17),
         TRUE);
  place (self->parts[HEADLINE], (GtkAllocation){ 0, y + caption, width, headline }, em,
         find_full_size (self), TRUE);
  return width + 2 * GAP;
}

/* A check that came to one line: that stands under the verdict, and the dice beside both. */
static void
place_beside_dice (SmVerdictView *self, int width, int height)
{
  double em = sm_widget_em (GTK_WIDGET (self));
  int left = (int) (BESIDE_THE_DICE * width) - GAP;
  int right = width - left - 2 * GAP;
  int caption = measure_line (self, CAPTION);
  int line = (int) (LINE_HEIGHT * find_size (self, 0.22));
  /* A long caption runs on above the dice. */
  int above = sm_fit_label_measure_at (SM_FIT_LABEL (self->parts[CAPTION]), em, width).width > left
                  ? caption
                  : 0;
  int tray = MIN (height - above, (int) (0.5 * find_full_size (self)));
  int wanted = sm_fit_label_measure_at (SM_FIT_LABEL (self->parts[REASON]), em, right).height + GAP;
  int reason =
      gtk_widget_get_visible (self->parts[REASON]) && above + tray + wanted <= height ? wanted : 0;
  int top = (above + height - tray - reason) / 2;

  place (self->parts[CAPTION], (GtkAllocation){ 0, 0, above > 0 ? width : left, caption }, em,
         find_size (self, 0.17), TRUE);
  place (self->parts[HEADLINE], (GtkAllocation){ 0, caption, left, height - caption - line - GAP },
         em, find_full_size (self), TRUE);
  place (self->lines[0], (GtkAllocation){ 0, height - line - GAP, left, line + GAP }, em,
         find_size (self, 0.22), TRUE);
  place (self->parts[MORE], (GtkAllocation){ 0 }, em, em, FALSE);
  place (self->parts[TRAY], (GtkAllocation){ width - right, top, right, tray }, 0, 0, TRUE);
  place (self->parts[REASON], (GtkAllocation){ width - right, top + tray, right, reason }, em, em,
         TRUE);
}

static gboolean
fits_beside_dice (SmVerdictView *self, int width, int height)
{
  double em = sm_widget_em (GTK_WIDGET (self));

  return is_banner (self, width, height) && self->is_verdict && !self->has_cards &&
         gtk_widget_get_visible (self->parts[TRAY]) && self->n_in_all == 1 &&
         self->kinds[0] == SM_LINE_MAIN &&
         sm_fit_label_measure_at (SM_FIT_LABEL (self->lines[0]), em, width).width <
             BESIDE_THE_DICE * width;
}

static void
place_in_order (SmVerdictView *self, int whole_width, int height)
{
  gboolean has_tray = gtk_widget_get_visible (self->parts[TRAY]);
  gboolean headline_is_aside =
      is_banner (self, whole_width, height) && self->is_verdict && (has_tray || self->n_lines > 0);
  gboolean tray_is_aside =
      is_banner (self, whole_width, height) && !self->is_verdict && has_tray && self->has_prose;
  int x = headline_is_aside ? place_headline_aside (self, whole_width, height) : 0;
  int width = whole_width - x - (tray_is_aside ? (int) (TRAY_ASIDE * whole_width) : 0);
  double em = sm_widget_em (GTK_WIDGET (self));
  double small = find_size (self, 0.17);
  int headline = headline_is_aside ? 0 : MIN (measure_headline (self, width), height);
  int least_caption = headline_is_aside ? 0 : measure_line (self, CAPTION);
  int least_tray =
      has_tray && !tray_is_aside
          ? sm_widget_least_size (self->parts[TRAY], GTK_ORIENTATION_VERTICAL, width) + GAP
          : 0;
  Block block = arrange_lines (self, width, height - headline, least_tray + least_caption);
  int spare = MAX (height - headline - block.height, 0);
  int tray = grant (&spare, least_tray);
  int caption = grant (&spare, least_caption);
  int reason = grant (&spare, tray >= least_tray ? measure_line (self, REASON) : 0);
  gboolean is_centred = !self->has_prose && block.more.height == 0;
  int left = is_centred || block.more.height == 0 ? (width - block.width) / 2 : 0;
  int y;

  if (tray > 0)
    tray += grant (&spare, self->has_cards
                               ? spare
                               : CLAMP ((int) (0.95 * find_full_size (self)) - tray, 0, spare));
  y = spare / 2;
  if (!headline_is_aside)
    {
      GtkAllocation box = { is_centred ? 0 : left, y, width - (is_centred ? 0 : left), caption };

      place (self->parts[CAPTION], box, em, small, is_centred);
      box.y += caption;
      box.height = headline;
      place (self->parts[HEADLINE], box, em, find_headline_size (self), is_centred);
    }
  y += caption + headline;
  for (guint i = 0; i < self->n_lines; i++)
    {
      GtkAllocation box = block.places[i];

      place (self->lines[i],
             (GtkAllocation){ x + left + box.x, y + box.y, box.width,
                              i < block.count ? box.height : 0 },
             block.sizes[i], block.sizes[i], FALSE);
    }
  block.more.x += x;
  block.more.y += y;
  place (self->parts[MORE], block.more, em, em, FALSE);
  y += block.height;
  place (self->parts[TRAY],
         tray_is_aside ? (GtkAllocation){ width, 0, whole_width - width, height }
                       : (GtkAllocation){ x, y + GAP, width, tray - GAP },
         0, 0, TRUE);
  place (self->parts[REASON], (GtkAllocation){ x, y + tray, width, reason }, em, small, TRUE);
}

static void
sm_verdict_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmVerdictView *self = SM_VERDICT_VIEW (widget);

  (fits_beside_dice (self, width, height) ? place_beside_dice : place_in_order) (self, width,
                                                                                 height);
}

static void
sm_verdict_view_class_init (SmVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = sm_verdict_view_measure;
  widget_class->size_allocate = sm_verdict_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "verdict");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
on_more (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.whole-step", NULL);
}

static void
sm_verdict_view_init (SmVerdictView *self)
{
  static const char *const names[N_PARTS] = { "caption", "headline", "more", "tray", "reason" };
  GtkGesture *click = gtk_gesture_click_new ();

  for (int i = 0; i < N_PARTS; i++)
    self->parts[i] = sm_widget_add (
        self, g_object_new (i == TRAY ? SM_TYPE_TRAY : SM_TYPE_FIT_LABEL, "name", names[i], NULL));
  sm_fit_label_set_text (SM_FIT_LABEL (self->parts[MORE]), _("… Space shows the rest"), 0);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_more), self);
  gtk_widget_add_controller (self->parts[MORE], GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
show_lines (SmVerdictView *self, const SmNews *news)
{
  self->n_in_all = news->lines->len;
  self->n_lines = MIN (news->lines->len, MOST_LINES);
  self->has_prose = FALSE;
  for (guint i = 0; i < MOST_LINES && (i < self->n_lines || self->lines[i] != NULL); i++)
    {
      const SmNewsLine *line = i < self->n_lines ? sm_news_line (news, i) : &(SmNewsLine){ 0 };

      if (self->lines[i] == NULL)
        {
          self->lines[i] = g_object_new (SM_TYPE_FIT_LABEL, NULL);
          gtk_widget_insert_before (self->lines[i], GTK_WIDGET (self), self->parts[MORE]);
        }
      sm_fit_label_set_text (SM_FIT_LABEL (self->lines[i]), line->text, line->lead);
      self->kinds[i] = line->kind;
      self->has_prose |= line->kind == SM_LINE_PROSE;
    }
}

void
sm_verdict_view_set_low (SmVerdictView *self, gboolean is_low)
{
  self->is_low = is_low;
}

void
sm_verdict_view_show (SmVerdictView *self, const SmNews *news)
{
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  const GPtrArray *pieces = news->pieces != NULL ? news->pieces : none;

  self->is_verdict = news->tone != SM_UNSET;
  self->has_cards = pieces->len > 0 && ((const SmPiece *) pieces->pdata[0])->shape == SM_PIECE_CARD;
  sm_fit_label_set_text (SM_FIT_LABEL (self->parts[CAPTION]), news->caption, 0);
  sm_fit_label_set_text (SM_FIT_LABEL (self->parts[HEADLINE]), news->headline, 0);
  sm_fit_label_set_tight (SM_FIT_LABEL (self->parts[HEADLINE]), self->is_verdict);
  sm_fit_label_set_text (SM_FIT_LABEL (self->parts[REASON]), news->reason, 0);
  show_lines (self, news);
  sm_tray_set_pieces (SM_TRAY (self->parts[TRAY]), pieces);
  sm_widget_set_class (self, "good",
                       self->is_verdict && sm_outcome_is_success ((SmOutcome) news->tone));
  sm_widget_set_class (self, "bad",
                       self->is_verdict && !sm_outcome_is_success ((SmOutcome) news->tone));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
