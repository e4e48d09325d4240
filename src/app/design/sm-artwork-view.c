#include "sm-artwork-view.h"

#include "sm-widgets.h"

#include <glib/gi18n.h>

/* The least type of a card is then nearly the reader's own. */
#define EMS_PER_MM 0.28

struct _SmArtworkView
{
  GtkWidget parent_instance;

  const SmArtwork *artwork;
};

G_DEFINE_FINAL_TYPE (SmArtworkView, sm_artwork_view, GTK_TYPE_WIDGET)

/* Pixels to a millimetre. */
static double
find_scale (GtkWidget *widget, int width)
{
  double usual = EMS_PER_MM * sm_widget_em (widget);

  return width >= 0 ? MIN (usual, width / SM_ARTWORK_VIEW (widget)->artwork->width) : usual;
}

static void
sm_artwork_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  const SmArtwork *artwork = SM_ARTWORK_VIEW (widget)->artwork;

  *natural = *minimum = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0 && artwork != NULL
                            ? (int) (artwork->height * find_scale (widget, for_size))
                            : 0;
}

static void
sm_artwork_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const SmArtwork *artwork = SM_ARTWORK_VIEW (widget)->artwork;
  double scale = find_scale (widget, gtk_widget_get_width (widget));
  graphene_rect_t box =
      GRAPHENE_RECT_INIT ((float) (gtk_widget_get_width (widget) - artwork->width * scale) / 2, 0,
                          (float) (artwork->width * scale), (float) (artwork->height * scale));
  GskRoundedRect outline;
  cairo_t *cr;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, &box, 12));
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 }, &box);
  cr = gtk_snapshot_append_cairo (snapshot, &box);
  cairo_translate (cr, box.origin.x, 0);
  cairo_scale (cr, scale / SM_MM, scale / SM_MM);
  sm_artwork_show (artwork, cr);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
}

static void
sm_artwork_view_class_init (SmArtworkViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = sm_widget_trade_height_for_width;
  widget_class->measure = sm_artwork_view_measure;
  widget_class->snapshot = sm_artwork_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "artwork");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sm_artwork_view_init (SmArtworkView *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GtkWidget *
sm_artwork_view_new (void)
{
  return g_object_new (SM_TYPE_ARTWORK_VIEW, NULL);
}

void
sm_artwork_view_show (SmArtworkView *self, const SmArtwork *artwork)
{
  self->artwork = artwork;
  sm_widget_name_printf (self, "%s: %s", _("As printed"), artwork->text->str);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
