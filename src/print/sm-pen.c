#include "sm-pen.h"

#include <math.h>

SmPen
sm_pen_begin (cairo_t *cr, PangoContext *context, const SmPalette *inks, double em)
{
  PangoLayout *layout = pango_layout_new (context);

  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_line_spacing (layout, 0.85F);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  if (cr != NULL)
    {
      cairo_save (cr);
      cairo_scale (cr, em, em);
      cairo_new_path (cr);
    }
  return (SmPen){ cr, layout, inks, .em = em };
}

void
sm_pen_end (SmPen *self)
{
  g_clear_pointer (&self->cr, cairo_restore);
  g_clear_object (&self->layout);
}

void
sm_pen_set_colour (const SmPen *self, SmColour colour)
{
  sm_set_colour (self->cr, colour);
}

double
sm_pen_set_text (SmPen *self, const char *text, double size, PangoWeight weight, double most)
{
  g_autofree char *prepared = sm_lettering_prepare (text, &self->legibility);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  int width;

  /* In whole units, as every new size costs a font load. */
  pango_font_description_set_absolute_size (font, MAX (round (size * self->em), 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (self->layout, font);
  pango_layout_set_width (self->layout, most > 0 ? (int) (most * self->em * PANGO_SCALE) : -1);
  pango_layout_set_text (self->layout, prepared, -1);
  pango_layout_get_size (self->layout, &width, NULL);
  sm_legibility_note_layout (&self->legibility, self->layout, size * self->em);
  return pango_units_to_double (width) / self->em;
}

/* Text is not scaled, so that it keeps its hinting. */
void
sm_pen_show_text (const SmPen *self, double left, double middle)
{
  int height;

  pango_layout_get_size (self->layout, NULL, &height);
  cairo_save (self->cr);
  cairo_scale (self->cr, 1 / self->em, 1 / self->em);
  cairo_move_to (self->cr, left * self->em, middle * self->em - pango_units_to_double (height) / 2);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_restore (self->cr);
  cairo_new_path (self->cr);
}

void
sm_trace_round_box (cairo_t *cr, SmBox box, double radius)
{
  cairo_new_sub_path (cr);
  for (int quarter = 0; quarter < 4; quarter++)
    cairo_arc (cr, quarter == 0 || quarter == 3 ? box.x + box.width - radius : box.x + radius,
               quarter < 2 ? box.y + box.height - radius : box.y + radius, radius, quarter * G_PI_2,
               (quarter + 1) * G_PI_2);
  cairo_close_path (cr);
}
