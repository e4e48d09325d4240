/* A card, a board or a map as it prints. A screen reader reads all that it says. */
#pragma once

#include "sm-artwork.h"

#include <gtk/gtk.h>

#define SM_TYPE_ARTWORK_VIEW (sm_artwork_view_get_type ())
G_DECLARE_FINAL_TYPE (SmArtworkView, sm_artwork_view, SM, ARTWORK_VIEW, GtkWidget)

GtkWidget *sm_artwork_view_new (void);

/* @artwork must last until the next is shown. */
void sm_artwork_view_show (SmArtworkView *self, const SmArtwork *artwork);
