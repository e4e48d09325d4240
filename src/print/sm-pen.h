/* Draws shapes and short texts with Cairo, measured in ems. */
#pragma once

#include "sm-painter.h"
#include "sm-plan.h"

/* As in ui/palettes. The shade is for wide strokes, which an edge's colour would blacken on paper.
 */
typedef struct
{
  SmColour ground, raised, edge, shade, text, dim, accent, enemy, good, on_colour;
} SmPalette;

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const SmPalette *inks;
  double em;
  SmLegibility legibility;
} SmPen;

/* Scales @cr until the pen ends. Without @cr, it can only measure text. */
SmPen sm_pen_begin (cairo_t *cr, PangoContext *context, const SmPalette *inks, double em);
void sm_pen_end (SmPen *self);

void sm_pen_set_colour (const SmPen *self, SmColour colour);

/* Gives the pen its text, cut to a width of @most if that is above 0. Returns its width. */
double
sm_pen_set_text (SmPen *self, const char *text, double size, PangoWeight weight, double most);
void sm_pen_show_text (const SmPen *self, double left, double middle);

/* Adds @box with round corners to the path. */
void sm_trace_round_box (cairo_t *cr, SmBox box, double radius);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmPen, sm_pen_end)
