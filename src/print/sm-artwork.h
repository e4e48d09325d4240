/* A card, a board or a map, drawn once and then shown on paper, in a picture or on the Design page.
 */
#pragma once

#include "sm-painter.h"

#define SM_MM (72 / 25.4) /* in points */

typedef struct
{
  const char *file; /* what a warning points at */
  int line;
  char *id;         /* for the name of its file */
  char *title;      /* "The card of “Pistol”" */
  const char *back; /* the word on its back; NULL unless it is a card */
  guint copies;
  double width, height; /* in millimetres */

  cairo_t *cr;   /* in points, onto a recording */
  GString *text; /* all that it says, for speech */
  SmLegibility legibility;
} SmArtwork;

/* Takes @title. @number tells apart several of one @source, and is 0 for the first. */
SmArtwork *
sm_artwork_new (gconstpointer source, guint number, char *title, double width, double height);
void sm_artwork_free (SmArtwork *self);

/* An empty array that frees its artworks. */
GPtrArray *sm_artworks_new (void);

/* The type that all paper is set in. For the main thread only. */
PangoContext *sm_paper_fonts (void);

/* Draws it at the origin of @cr, in points. */
void sm_artwork_show (const SmArtwork *self, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmArtwork, sm_artwork_free)
