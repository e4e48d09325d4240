/* Pictures in files: PNG or SVG, by the name's ending. */
#pragma once

#include "sm-artwork.h"
#include "sm-chart.h"

/* Refuses what sm_picture_save_charts() would, to be asked before long work. */
gboolean sm_picture_check_path (const char *path, GError **error);

/* Saves an array of SmChart side by side, each under its title, dark on white. */
gboolean sm_picture_save_charts (const char *path, const GPtrArray *charts, GError **error);

/* At 300 dpi, and a card with its bleed. */
gboolean sm_picture_save_artwork (const char *path, const SmArtwork *artwork, GError **error);

/* A PNG of each SmArtwork, named after its id. Makes the @folder if need be. */
gboolean sm_picture_save_folder (const char *folder, const GPtrArray *artworks, GError **error);
