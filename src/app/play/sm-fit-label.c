#include "sm-fit-label.h"

#include "sm-painter.h"
#include "sm-widgets.h"

struct _SmFitLabel
{
  GtkWidget parent_instance;
  char *text;
  PangoLayout *layout; /* has as much of it as fits */
  double fitted[4];    /* the arguments of the last fit, which is slow */
};

G_DEFINE_FINAL_TYPE (SmFitLabel, sm_fit_label, GTK_TYPE_WIDGET)

static void
sm_fit_label_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  g_autoptr (PangoLayout) smallest = NULL;

  *minimum = *natural = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  smallest = gtk_widget_create_pango_layout (widget, sm_fit_label_get_text (SM_FIT_LABEL (widget)));
  pango_layout_set_wrap (smallest, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (smallest, for_size > 0 ? for_size * PANGO_SCALE : -1);
  pango_layout_get_pixel_size (smallest, NULL, natural);
}

/* Pango shortens a paragraph that is too long, but lets further paragraphs run over. */
static void
cut_short (SmFitLabel *self, int height)
{
  g_autoptr (PangoLayoutIter) lines = pango_layout_get_iter (self->layout);
  g_autofree char *text = NULL;
  const PangoLayoutLine *last;
  int bottom;

  do
    {
      last = pango_layout_iter_get_line_readonly (lines);
      if (!pango_layout_iter_next_line (lines))
        return;
      pango_layout_iter_get_line_yrange (lines, NULL, &bottom);
    }
  while (bottom <= height * PANGO_SCALE);

  text = g_strdup_printf ("%.*s …", last->start_index + last->length, self->text);
  pango_layout_set_text (self->layout, text, -1);
}

void
sm_fit_label_fit (SmFitLabel *self, int width, int height, double smallest, double largest)
{
  double asked[] = { width, height, smallest, largest };
  gboolean is_new = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (asked); i++)
    {
      is_new |= self->fitted[i] != asked[i];
      self->fitted[i] = asked[i];
    }
  if (!is_new)
    return;

  pango_layout_set_text (self->layout, self->text, -1);
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_NONE);
  pango_layout_set_height (self->layout, -1);
  sm_layout_fit (self->layout, width, height, smallest, largest);
  if (pango_layout_get_wrap (self->layout) == PANGO_WRAP_WORD_CHAR)
    {
      if (strchr (self->text, '\n') != NULL)
        cut_short (self, height);

      /* A line keeps its end, where the numbers are; a passage its beginning. */
      pango_layout_set_height (self->layout, height * PANGO_SCALE);
      pango_layout_set_ellipsize (self->layout, height > 3 * smallest ? PANGO_ELLIPSIZE_END
                                                                      : PANGO_ELLIPSIZE_MIDDLE);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

double
sm_fit_label_get_size (SmFitLabel *self)
{
  return (double) pango_font_description_get_size (
             pango_layout_get_font_description (self->layout)) /
         PANGO_SCALE;
}

static void
sm_fit_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmFitLabel *self = SM_FIT_LABEL (widget);
  int height;
  int top;

  pango_layout_get_pixel_size (self->layout, NULL, &height);
  top = MAX (gtk_widget_get_height (widget) - height, 0) / 2;
  gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (widget), 0, top,
                              self->layout);
}

static void
sm_fit_label_finalize (GObject *object)
{
  g_free (SM_FIT_LABEL (object)->text);
  g_object_unref (SM_FIT_LABEL (object)->layout);
  G_OBJECT_CLASS (sm_fit_label_parent_class)->finalize (object);
}

static void
sm_fit_label_class_init (SmFitLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sm_fit_label_finalize;
  widget_class->get_request_mode = sm_widget_trade_height_for_width;
  widget_class->measure = sm_fit_label_measure;

  widget_class->snapshot = sm_fit_label_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sm_fit_label_init (SmFitLabel *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  self->text = g_strdup ("");
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  pango_layout_set_alignment (self->layout, PANGO_ALIGN_CENTER);
}

void
sm_fit_label_set_text (SmFitLabel *self, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL && *text != '\0');
  if (text == NULL)
    text = "";
  if (g_str_equal (text, sm_fit_label_get_text (self)))
    return;

  self->fitted[0] = 0;
  g_free (self->text);
  self->text = g_strdup (text);
  sm_widget_name (self, text);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

const char *
sm_fit_label_get_text (SmFitLabel *self)
{
  return self->text;
}
