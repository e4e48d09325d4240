#include "sm-piece-view.h"

#include "sm-palette.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmPieceView
{
  GtkWidget parent_instance;
  SmPiece *piece;
};

G_DEFINE_FINAL_TYPE (SmPieceView, sm_piece_view, GTK_TYPE_WIDGET)

static void
sm_piece_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SmPieceView *self = SM_PIECE_VIEW (widget);
  graphene_rect_t room = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                             (float) gtk_widget_get_height (widget));
  double aspect = sm_piece_view_get_aspect (self);
  double width = MIN (room.size.width, room.size.height / aspect);
  SmPalette palette = sm_widget_get_palette (widget);
  SmInks inks = {
    .player = palette.accent,
    .on_player = palette.on_colour,
    .obstacle = palette.enemy,
    .paper = { 1, 1, 1 },
    .ring = palette.text,
  };
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &room);

  cairo_translate (cr, (room.size.width - width) / 2, (room.size.height - width * aspect) / 2);
  sm_paint_piece (cr, gtk_widget_get_pango_context (widget), self->piece, &inks, width,
                  width * aspect, TRUE);
  cairo_destroy (cr);
}

static void
sm_piece_view_finalize (GObject *object)
{
  g_clear_pointer (&SM_PIECE_VIEW (object)->piece, sm_piece_free);
  G_OBJECT_CLASS (sm_piece_view_parent_class)->finalize (object);
}

static void
sm_piece_view_class_init (SmPieceViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_piece_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = sm_piece_view_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "piece");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sm_piece_view_init (SmPieceView *self)
{
}

GtkWidget *
sm_piece_view_new (void)
{
  return g_object_new (SM_TYPE_PIECE_VIEW, NULL);
}

void
sm_piece_view_set_piece (SmPieceView *self, const SmPiece *piece)
{
  const SmPiece *old = self->piece;

  if (old != NULL && old->shape == piece->shape && old->decisive == piece->decisive &&
      g_str_equal (old->spoken, piece->spoken) && g_str_equal (old->note, piece->note))
    return;

  g_clear_pointer (&self->piece, sm_piece_free);
  self->piece = sm_piece_copy (piece);
  sm_widget_name_printf (self, piece->decisive ? _("%s, deciding") : "%s", piece->spoken);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const SmPiece *
sm_piece_view_get_piece (SmPieceView *self)
{
  return self->piece;
}

double
sm_piece_view_get_aspect (SmPieceView *self)
{
  return self->piece->shape == SM_PIECE_CARD ? (double) SM_CARD_HEIGHT / SM_CARD_WIDTH : 1;
}
