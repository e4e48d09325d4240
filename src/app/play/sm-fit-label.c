#include "sm-fit-label.h"

#include "sm-painter.h"
#include "sm-widgets.h"

struct _SmFitLabel
{
  GtkWidget parent_instance;
  char *text;
  PangoLayout *layout; /* has as much of it as fits */
  double fitted[5];    /* the arguments of the last fit, which is slow */
  guint lead;
  gboolean is_tight;
};

G_DEFINE_FINAL_TYPE (SmFitLabel, sm_fit_label, GTK_TYPE_WIDGET)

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
sm_fit_label_fit (
    SmFitLabel *self, int width, int height, double smallest, double largest, gboolean is_centred)
{
  double asked[] = { width, height, smallest, largest, is_centred };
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
  pango_layout_set_alignment (self->layout, is_centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  sm_layout_fit (self->layout, width, height, smallest, largest);
  if (pango_layout_get_wrap (self->layout) == PANGO_WRAP_WORD_CHAR)
    {
      if (strchr (self->text, '\n') != NULL)
        cut_short (self, height);

      /* A line keeps its end, where the numbers are; a passage its beginning. */
      pango_layout_set_height (self->layout, height * PANGO_SCALE);
      pango_layout_set_ellipsize (self->layout,
                                  !is_centred ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_MIDDLE);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkRequisition
sm_fit_label_measure_at (SmFitLabel *self, double size, int width)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), self->text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  GtkRequisition text;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, pango_layout_get_attributes (self->layout));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &text.width, &text.height);
  return text;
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

  widget_class->snapshot = sm_fit_label_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sm_fit_label_init (SmFitLabel *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  self->text = g_strdup ("");
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
}

static void
restyle (SmFitLabel *self)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = self->lead;
  pango_attr_list_insert (attributes, bold);
  if (self->is_tight)
    pango_attr_list_insert (attributes, pango_attr_line_height_new (0.84));
  pango_layout_set_attributes (self->layout, attributes);
  self->fitted[0] = 0;
}

void
sm_fit_label_set_tight (SmFitLabel *self, gboolean is_tight)
{
  if (self->is_tight == is_tight)
    return;
  self->is_tight = is_tight;
  restyle (self);
}

void
sm_fit_label_set_text (SmFitLabel *self, const char *text, guint lead)
{
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL && *text != '\0');
  if (text == NULL)
    text = "";
  if (g_str_equal (text, sm_fit_label_get_text (self)))
    return;

  self->lead = lead;
  restyle (self);
  g_free (self->text);
  self->text = g_strdup (text);
  sm_widget_name (self, text);
}

const char *
sm_fit_label_get_text (SmFitLabel *self)
{
  return self->text;
}
