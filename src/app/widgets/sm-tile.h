/* A large button with a figure, a caption under it, and the key that presses it. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_TILE (sm_tile_get_type ())
G_DECLARE_FINAL_TYPE (SmTile, sm_tile, SM, TILE, GtkButton)

GtkWidget *sm_tile_new (void);

/* The @caption and the @key may be NULL. */
void sm_tile_set (gpointer self, const char *figure, const char *caption, const char *key);
