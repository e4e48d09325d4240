#include "sm-verdict-view.h"

#include "sm-fit-label.h"
#include "sm-tray.h"
#include "sm-widgets.h"

/* A verdict's letters are so much of the window's height, and so many ems on top. That makes them
 * large to begin with, and 1.6 times as large at three times the text. */
#define HEADLINE_SHARE 0.095
#define HEADLINE_EMS 2.3
#define LINE_HEIGHT 1.2

/* In ems. Text that does not fit even so small is cut short, and the log has all of it. */
#define SMALLEST_LINE 0.6
#define SMALLEST_BODY 0.8

enum
{
  CAPTION,
  HEADLINE,
  CONSEQUENCE,
  BODY,
  TRAY,
  N_PARTS
};

struct _SmVerdictView
{
  SmContainer parent_instance;
  GtkWidget *parts[N_PARTS];
  gboolean is_verdict;
};

G_DEFINE_FINAL_TYPE (SmVerdictView, sm_verdict_view, SM_TYPE_CONTAINER)

/* The size that the part's letters have if there is room, in pixels. */
static double
find_size (SmVerdictView *self, int part)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double em = sm_widget_em (widget);
  double headline =
      HEADLINE_SHARE * gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (widget))) +
      HEADLINE_EMS * em;

  if (part == HEADLINE)
    return self->is_verdict ? headline : MAX (headline / 3, em);
  if (part == CONSEQUENCE)
    return MAX (headline / (self->is_verdict ? 2.8 : 4), em);
  return MAX (headline / (part == BODY ? 4.2 : 5), em);
}

/* Fills in the height that each part asks for. The body's text is measured, and the rest are lines.
 */
static void
measure_parts (SmVerdictView *self, int width, int heights[N_PARTS])
{
  for (int i = 0; i < N_PARTS; i++)
    {
      heights[i] = 0;
      if (gtk_widget_get_visible (self->parts[i]) && i >= BODY)
        gtk_widget_measure (self->parts[i], GTK_ORIENTATION_VERTICAL, width, NULL, &heights[i],
                            NULL, NULL);
      else if (gtk_widget_get_visible (self->parts[i]))
        heights[i] = (int) (LINE_HEIGHT * find_size (self, i));
    }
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
  int heights[N_PARTS];

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  measure_parts (SM_VERDICT_VIEW (widget), for_size, heights);
  *minimum = heights[HEADLINE] + heights[CONSEQUENCE];
  *natural = *minimum + heights[CAPTION] + (heights[TRAY] > 0 ? heights[TRAY] : heights[BODY]);
}

/* Beside dice or cards the body is mostly their reason, and is the first to leave; then they do.
 * Without any it is the news itself, and takes whatever room there is. */
static void
share_out (SmVerdictView *self, int heights[N_PARTS], int spare)
{
  gboolean is_reason = heights[TRAY] > 0;
  int body = heights[BODY];

  if (heights[CAPTION] + (is_reason ? 0 : body) > spare)
    heights[CAPTION] = 0;
  spare -= heights[CAPTION];
  if (heights[TRAY] > spare)
    heights[TRAY] = 0;
  spare -= heights[TRAY];
  heights[BODY] = is_reason ? (body <= spare && heights[TRAY] > 0 ? body : 0) : MIN (body, spare);
  spare -= heights[BODY];

  if (heights[TRAY] > 0)
    {
      heights[BODY] += heights[BODY] > 0 ? spare / 4 : 0;
      heights[TRAY] += heights[BODY] > 0 ? spare - spare / 4 : spare;
    }
  else if (heights[BODY] > 0)
    heights[BODY] += spare;
  else
    heights[heights[CONSEQUENCE] > 0 ? CONSEQUENCE : HEADLINE] += spare;
}

static void
sm_verdict_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmVerdictView *self = SM_VERDICT_VIEW (widget);
  int heights[N_PARTS];
  int y = 0;

  measure_parts (self, width, heights);
  share_out (self, heights, MAX (height - heights[HEADLINE] - heights[CONSEQUENCE], 0));
  for (int i = 0; i < N_PARTS; y += heights[i++])
    {
      gtk_widget_set_child_visible (self->parts[i], heights[i] > 0);
      if (heights[i] == 0)
        continue;

      sm_widget_least_size (self->parts[i], GTK_ORIENTATION_HORIZONTAL, -1);
      gtk_widget_size_allocate (self->parts[i], &(GtkAllocation){ 0, y, width, heights[i] }, -1);
      if (i != TRAY)
        sm_fit_label_fit (SM_FIT_LABEL (self->parts[i]), width, heights[i],
                          sm_widget_em (widget) * (i == BODY ? SMALLEST_BODY : SMALLEST_LINE),
                          find_size (self, i));
    }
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
sm_verdict_view_init (SmVerdictView *self)
{
  static const char *const names[N_PARTS] = { "caption", "headline", "consequence", "body",
                                              "tray" };

  for (int i = 0; i < N_PARTS; i++)
    {
      self->parts[i] =
          g_object_new (i == TRAY ? SM_TYPE_TRAY : SM_TYPE_FIT_LABEL, "name", names[i], NULL);
      gtk_widget_set_parent (self->parts[i], GTK_WIDGET (self));
    }
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
sm_verdict_view_show (SmVerdictView *self, const SmNews *news)
{
  const char *texts[] = { news->caption, news->headline, news->consequence, news->body };

  self->is_verdict = news->tone != SM_UNSET;
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    sm_fit_label_set_text (SM_FIT_LABEL (self->parts[i]), texts[i]);
  sm_tray_set_pieces (SM_TRAY (self->parts[TRAY]), news->pieces);
  sm_widget_set_class (self, "good",
                       self->is_verdict && sm_outcome_is_success ((SmOutcome) news->tone));
  sm_widget_set_class (self, "bad",
                       self->is_verdict && !sm_outcome_is_success ((SmOutcome) news->tone));
}
