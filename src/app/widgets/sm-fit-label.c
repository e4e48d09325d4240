#include "sm-fit-label.h"

#include "sm-painter.h"
#include "sm-widgets.h"

struct _SmFitLabel
{
  GtkWidget parent_instance;
  PangoLayout *layout;
  double largest;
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
  pango_layout_get_pixel_size (smallest, NULL, minimum);
  *natural = *minimum;
}

static void
sm_fit_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SmFitLabel *self = SM_FIT_LABEL (widget);
  double em = sm_widget_em (widget);

  sm_layout_fit (self->layout, width, height, em, em * self->largest);
}

static void
sm_fit_label_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmFitLabel *self = SM_FIT_LABEL (widget);
  int height;
  int top;

  pango_layout_get_pixel_size (self->layout, NULL, &height);
  top = (gtk_widget_get_height (widget) - height) / 2;
  gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (widget), 0, top,
                              self->layout);
}

static void
sm_fit_label_finalize (GObject *object)
{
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
  widget_class->size_allocate = sm_fit_label_size_allocate;
  widget_class->snapshot = sm_fit_label_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
sm_fit_label_init (SmFitLabel *self)
{
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  pango_layout_set_alignment (self->layout, PANGO_ALIGN_CENTER);
}

void
sm_fit_label_set_text (SmFitLabel *self, const char *text, double largest)
{
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL && *text != '\0');
  if (text == NULL)
    text = "";
  if (g_str_equal (text, sm_fit_label_get_text (self)) && largest == self->largest)
    return;

  self->largest = largest;
  pango_layout_set_text (self->layout, text, -1);
  sm_widget_name (self, text);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

const char *
sm_fit_label_get_text (SmFitLabel *self)
{
  return pango_layout_get_text (self->layout);
}
