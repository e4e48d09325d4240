/* Draws a die or a card with Cairo, the same on screen and on paper. */
#pragma once

#include "sm-lettering.h"
#include "sm-piece.h"

#include <pango/pangocairo.h>

/* A poker card, in millimetres. */
enum
{
  SM_CARD_WIDTH = 63,
  SM_CARD_HEIGHT = 88
};

typedef struct
{
  double red, green, blue;
} SmColour;

typedef struct
{
  SmColour player, on_player, obstacle, paper, ink, ring;
} SmInks;

/* Fills the box at the origin. With @ring_room it leaves a margin for a deciding piece's ring. */
SmLegibility sm_paint_piece (cairo_t *cr,
                             PangoContext *context,
                             const SmPiece *piece,
                             const SmInks *inks,
                             double width,
                             double height,
                             gboolean ring_room);

/* Draws @text in the current colour, centred in @box and as large as fits, up to @largest. A line
 * with tabs is a row of a table. */
SmLegibility sm_paint_text (
    cairo_t *cr, PangoContext *context, const char *text, cairo_rectangle_t box, double largest);

/* Gives @layout the largest size between the two limits at which it fits, wrapping between words.
 */
void
sm_layout_fit (PangoLayout *layout, double width, double height, double smallest, double largest);

void sm_set_colour (cairo_t *cr, SmColour colour);
