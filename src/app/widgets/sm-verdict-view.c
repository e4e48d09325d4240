#include "sm-verdict-view.h"

#include "sm-fit-label.h"
#include "sm-tray.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

#define UNLIMITED 1000.0

enum
{
  CAPTION,
  HEADLINE,
  CONSEQUENCE,
  REASON,
  TRAY,
  N_PARTS
};

struct _SmVerdictView
{
  GtkWidget parent_instance;
  GtkWidget *parts[N_PARTS];
  int shares[N_PARTS]; /* of the spare height */
};

G_DEFINE_FINAL_TYPE (SmVerdictView, sm_verdict_view, GTK_TYPE_WIDGET)

/* Fills in each part's least height, and returns their sum. */
static int
measure_parts (SmVerdictView *self, int width, int heights[N_PARTS])
{
  int sum = 0;

  for (int i = 0; i < N_PARTS; i++)
    {
      gtk_widget_measure (self->parts[i], GTK_ORIENTATION_VERTICAL, width, &heights[i], NULL, NULL,
                          NULL);
      sum += heights[i];
    }
  return sum;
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

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? measure_parts (SM_VERDICT_VIEW (widget), for_size, heights)
                            : 0;
}

static void
sm_verdict_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmVerdictView *self = SM_VERDICT_VIEW (widget);
  int heights[N_PARTS];
  int spare = height - measure_parts (self, width, heights);
  int all_shares = 0;
  int y = 0;

  for (int i = 0; i < N_PARTS; i++)
    all_shares += gtk_widget_get_visible (self->parts[i]) ? self->shares[i] : 0;
  for (int i = 0; i < N_PARTS && all_shares > 0; i++)
    if (gtk_widget_get_visible (self->parts[i]))
      {
        GtkAllocation place = { 0, y, width,
                                heights[i] + MAX (spare, 0) * self->shares[i] / all_shares };

        gtk_widget_size_allocate (self->parts[i], &place, -1);
        y += place.height;
      }
}

static void
sm_verdict_view_dispose (GObject *object)
{
  sm_widget_unparent_children (object);
  G_OBJECT_CLASS (sm_verdict_view_parent_class)->dispose (object);
}

static void
sm_verdict_view_class_init (SmVerdictViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sm_verdict_view_dispose;
  widget_class->get_request_mode = sm_widget_trade_height_for_width;
  widget_class->measure = sm_verdict_view_measure;
  widget_class->size_allocate = sm_verdict_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "verdict");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
sm_verdict_view_init (SmVerdictView *self)
{
  static const char *const names[N_PARTS] = { "step", "headline", "consequence", "reason", "tray" };

  for (int i = 0; i < N_PARTS; i++)
    {
      self->parts[i] =
          g_object_new (i == TRAY ? SM_TYPE_TRAY : SM_TYPE_FIT_LABEL, "name", names[i], NULL);
      gtk_widget_set_parent (self->parts[i], GTK_WIDGET (self));
    }
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
set_part (SmVerdictView *self, int part, const char *text, int share, double largest)
{
  self->shares[part] = share;
  sm_fit_label_set_text (SM_FIT_LABEL (self->parts[part]), text, largest);
}

void
sm_verdict_view_show (SmVerdictView *self, gint64 step, const SmEvent *event)
{
  gboolean is_verdict = event->tone != SM_UNSET;
  gboolean has_list = event->lines->len > 2;
  g_autofree char *title = sm_phrase_format (event->title);
  g_autofree char *headline = event->headline != NULL ? sm_phrase_format (event->headline) : NULL;
  g_autofree char *consequence =
      event->consequence != NULL ? sm_phrase_format (event->consequence) : NULL;
  g_autofree char *details = sm_event_format_lines (event, has_list ? "\n" : " ");
  g_autofree char *gist = sm_event_format_gist (event);
  g_autofree char *lines =
      gist != NULL ? g_strjoin ("\n", gist, details, NULL) : g_strdup (details);
  g_autofree char *caption = headline != NULL ? g_strdup_printf ("%d · %s", (int) step, title)
                                              : g_strdup_printf (_("Step %d"), (int) step);
  g_autofree char *capitals = is_verdict && headline != NULL ? g_utf8_strup (headline, -1) : NULL;
  g_autofree char *verdict =
      capitals != NULL
          ? g_strconcat (sm_outcome_symbol ((SmOutcome) event->tone), "\u00A0", capitals, NULL)
          : NULL;

  /* Looked-at cards are drawn, so the lines that name them are only for the voice. */
  const char *reason = event->records->len == 0 && event->pieces->len > 0 ? NULL : lines;

  set_part (self, CAPTION, step > 0 ? caption : NULL, 1, is_verdict ? UNLIMITED : 1.7);
  set_part (self, HEADLINE,
            verdict != NULL    ? verdict
            : headline != NULL ? headline
                               : title,
            is_verdict ? 14 : 5,
            is_verdict         ? UNLIMITED
            : headline != NULL ? 2.6
                               : 1.6);
  set_part (self, CONSEQUENCE, consequence, 3, UNLIMITED);
  if (step == 0)
    reason = _("Pick an attribute and then a target, by their keys or with the mouse.");
  set_part (self, REASON, reason, has_list ? 20 : 4, event->pieces->len > 0 ? UNLIMITED : 1.9);
  self->shares[TRAY] = 16;
  sm_tray_set_pieces (SM_TRAY (self->parts[TRAY]), event->pieces);

  sm_widget_set_class (self, "good", is_verdict && sm_outcome_is_success ((SmOutcome) event->tone));
  sm_widget_set_class (self, "bad", is_verdict && !sm_outcome_is_success ((SmOutcome) event->tone));
}
