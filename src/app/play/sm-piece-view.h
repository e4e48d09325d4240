/* One die or card, drawn as large as its room allows. */
#pragma once

#include "sm-piece.h"

#include <gtk/gtk.h>

#define SM_TYPE_PIECE_VIEW (sm_piece_view_get_type ())
G_DECLARE_FINAL_TYPE (SmPieceView, sm_piece_view, SM, PIECE_VIEW, GtkWidget)

GtkWidget *sm_piece_view_new (void);
void sm_piece_view_set_piece (SmPieceView *self, const SmPiece *piece);
const SmPiece *sm_piece_view_get_piece (SmPieceView *self);

/* Its height over its width. */
double sm_piece_view_get_aspect (SmPieceView *self);
