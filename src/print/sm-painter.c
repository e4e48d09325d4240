#include "sm-painter.h"

#include <math.h>

/* Sizes come from a fixed ladder, because every new size costs a font load and a glyph cache. */
#define RUNG 1.1
#define MEASURING_SIZE 16.0

static void
set_size (PangoLayout *layout, double size)
{
  const PangoFontDescription *own = pango_layout_get_font_description (layout);
  g_autoptr (PangoFontDescription) font =
      own != NULL ? pango_font_description_copy (own) : pango_font_description_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

static double
round_down_to_rung (double size)
{
  return pow (RUNG, floor (log (MAX (size, 1)) / log (RUNG)));
}

void
sm_layout_fit (PangoLayout *layout, double width, double height, double smallest, double largest)
{
  int text_width;
  int text_height;
  double size;

  pango_layout_set_width (layout, -1);
  set_size (layout, MEASURING_SIZE);
  pango_layout_get_pixel_size (layout, &text_width, &text_height);

  /* No wrapping can make the text take less area, or less height, than it does unwrapped. */
  size = MEASURING_SIZE * MIN (sqrt (width * height / MAX (text_width * text_height, 1)),
                               height / MAX (text_height, 1));
  size = round_down_to_rung (MIN (size, largest));
  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  while (size > smallest)
    {
      set_size (layout, size);
      pango_layout_get_pixel_size (layout, &text_width, &text_height);
      if (text_width <= width && text_height <= height)
        return;
      size = round_down_to_rung (size / sqrt (RUNG));
      if (size <= 1)
        break;
    }
  set_size (layout, smallest);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
}

static PangoLayout *
make_layout (PangoContext *context, const char *text)
{
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) bold = pango_font_description_new ();

  pango_font_description_set_weight (bold, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (layout, bold);
  /* Or one name would turn its whole line round. */
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Puts a tab stop after the widest cell of each column. */
static void
set_tab_stops (PangoLayout *layout)
{
  g_autoptr (PangoLayout) ruler = pango_layout_copy (layout);
  g_autoptr (PangoTabArray) stops = pango_tab_array_new (0, TRUE);
  g_autoptr (GArray) widths = g_array_new (FALSE, TRUE, sizeof (int));
  g_auto (GStrv) rows = g_strsplit (pango_layout_get_text (layout), "\n", -1);
  int position = 0;

  for (guint r = 0; rows[r] != NULL; r++)
    {
      g_auto (GStrv) cells = g_strsplit (rows[r], "\t", -1);

      g_array_set_size (widths, MAX (widths->len, g_strv_length (cells)));
      for (guint c = 0; cells[c] != NULL; c++)
        {
          int width;

          pango_layout_set_text (ruler, cells[c], -1);
          pango_layout_get_pixel_size (ruler, &width, NULL);
          g_array_index (widths, int, c) = MAX (g_array_index (widths, int, c), width);
        }
    }
  for (guint c = 0; c < widths->len; c++)
    {
      position += g_array_index (widths, int, c) + (int) (MEASURING_SIZE / 2);
      pango_tab_array_set_tab (stops, (int) c, PANGO_TAB_LEFT, position);
    }
  pango_layout_set_tabs (layout, stops);
}

/* Returns the size that the text got, as paint_layout() does. */
static double
paint_table (cairo_t *cr, PangoLayout *layout, cairo_rectangle_t box, double largest)
{
  int width;
  int height;
  double scale;

  set_size (layout, MEASURING_SIZE);
  set_tab_stops (layout);
  pango_layout_get_pixel_size (layout, &width, &height);
  scale = MIN (MIN (box.width / width, box.height / height), largest / MEASURING_SIZE);
  /* A wide table leaves height to spare, which goes between its rows. */
  pango_layout_set_spacing (
      layout, (int) (CLAMP ((box.height / scale - height) / pango_layout_get_line_count (layout), 0,
                            MEASURING_SIZE) *
                     PANGO_SCALE));
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_save (cr);
  cairo_translate (cr, box.x + (box.width - width * scale) / 2,
                   box.y + (box.height - height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  return MEASURING_SIZE * scale;
}

static double
paint_layout (cairo_t *cr, PangoLayout *layout, cairo_rectangle_t box, double largest)
{
  int height;

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  sm_layout_fit (layout, box.width, box.height, 1, largest);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, box.x, box.y + (box.height - height) / 2);
  pango_cairo_show_layout (cr, layout);
  return pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));
}

SmLegibility
sm_paint_text (
    cairo_t *cr, PangoContext *context, const char *text, cairo_rectangle_t box, double largest)
{
  SmLegibility legibility = { 0 };
  g_autofree char *prepared = sm_lettering_prepare (text, &legibility);
  g_autoptr (PangoLayout) layout = make_layout (context, prepared);

  if (*prepared != '\0' && box.width > 0 && box.height > 0)
    sm_legibility_note_layout (
        &legibility, layout,
        (strchr (text, '\t') != NULL ? paint_table : paint_layout) (cr, layout, box, largest));
  return legibility;
}

void
sm_set_colour (cairo_t *cr, SmColour colour)
{
  cairo_set_source_rgb (cr, colour.red, colour.green, colour.blue);
}

static cairo_rectangle_t
shrink (cairo_rectangle_t box, double by)
{
  return (cairo_rectangle_t){ box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by };
}

static void
trace_outline (cairo_t *cr, SmPieceShape shape, cairo_rectangle_t box)
{
  gboolean is_octagon = shape == SM_PIECE_OBSTACLE_DIE;
  double corner = box.width * (is_octagon ? 1 - G_SQRT2 / 2 : shape == SM_PIECE_CARD ? 0.07 : 0.16);

  cairo_new_path (cr);
  for (int quarter = 0; quarter < 4; quarter++)
    {
      double x = quarter == 0 || quarter == 3 ? box.x + box.width - corner : box.x + corner;
      double y = quarter < 2 ? box.y + box.height - corner : box.y + corner;
      double start = quarter * G_PI_2;

      if (is_octagon)
        {
          cairo_line_to (cr, x + corner * cos (start), y + corner * sin (start));
          cairo_line_to (cr, x - corner * sin (start), y + corner * cos (start));
        }
      else
        cairo_arc (cr, x, y, corner, start, start + G_PI_2);
    }
  cairo_close_path (cr);
}

/* A font's diamonds are small and thin, and open and filled must differ from across a table. */
static void
paint_diamond (cairo_t *cr, cairo_rectangle_t box, gboolean filled)
{
  cairo_new_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_line_to (cr, box.x + box.width * (0.5 + 0.27 * cos (corner * G_PI_2)),
                   box.y + box.height * (0.5 + 0.33 * sin (corner * G_PI_2)));
  cairo_close_path (cr);
  cairo_set_line_width (cr, box.width * 0.07);
  if (filled)
    cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

/* A die lands any way up, so a 6 and a 9 need a line to stand on. */
static SmLegibility
paint_die_face (cairo_t *cr, PangoContext *context, const char *face, cairo_rectangle_t box)
{
  const char *digits = face + strcspn (face, "0123456789");
  gboolean reads_upside_down =
      strpbrk (digits, "69") != NULL && strspn (digits, "689") == strlen (digits);
  SmLegibility legibility = { 0 };

  if (g_str_equal (face, "◇") || g_str_equal (face, "◆"))
    paint_diamond (cr, box, g_str_equal (face, "◆"));
  else
    legibility =
        sm_paint_text (cr, context, face, shrink (box, box.width * 0.09), box.width * 0.62);
  if (reads_upside_down)
    {
      cairo_rectangle (cr, box.x + box.width * 0.33, box.y + box.height * 0.8, box.width * 0.34,
                       box.height * 0.055);
      cairo_fill (cr);
    }
  return legibility;
}

/* The face moves up to make room for the note. */
static SmLegibility
paint_die (cairo_t *cr, PangoContext *context, const SmPiece *piece, cairo_rectangle_t box)
{
  double side = *piece->note == '\0' ? box.width : *piece->face == '\0' ? 0 : box.width * 0.58;
  SmLegibility legibility =
      paint_die_face (cr, context, piece->face,
                      (cairo_rectangle_t){ box.x + (box.width - side) / 2, box.y, side, side });
  cairo_rectangle_t rest = { box.x, box.y + side * 0.88, box.width, box.height - side * 0.88 };

  sm_legibility_merge (
      &legibility,
      sm_paint_text (cr, context, piece->note, shrink (rest, box.width * 0.06), box.width * 0.32));
  return legibility;
}

/* From the top: the large mark, the note's table, and the note's plain lines. */
static SmLegibility
paint_card_face (cairo_t *cr, PangoContext *context, const SmPiece *piece, cairo_rectangle_t box)
{
  const char *last_tab = strrchr (piece->note, '\t');
  const char *prose = last_tab != NULL ? last_tab + strcspn (last_tab, "\n") : piece->note;
  g_autofree char *table = g_strndup (piece->note, (gsize) (prose - piece->note));
  const char *upper = *table != '\0' ? table : piece->face;
  double share = *prose == '\0' ? 1 : *upper == '\0' ? 0 : *table != '\0' ? 0.72 : 0.55;
  SmLegibility legibility;

  box = shrink (box, box.width * 0.07);
  legibility = sm_paint_text (cr, context, upper,
                              (cairo_rectangle_t){ box.x, box.y, box.width, box.height * share },
                              box.width * 0.7);
  sm_legibility_merge (&legibility,
                       sm_paint_text (cr, context, prose + (*prose == '\n'),
                                      (cairo_rectangle_t){ box.x, box.y + box.height * share,
                                                           box.width, box.height * (1 - share) },
                                      box.width * 0.22));
  return legibility;
}

static void
strike_out (cairo_t *cr, cairo_rectangle_t box)
{
  cairo_new_path (cr);
  cairo_move_to (cr, box.x, box.y + box.height);
  cairo_line_to (cr, box.x + box.width, box.y);
  cairo_set_line_width (cr, box.width * 0.08);
  cairo_stroke (cr);
}

SmLegibility
sm_paint_piece (cairo_t *cr,
                PangoContext *context,
                const SmPiece *piece,
                const SmInks *inks,
                double width,
                double height,
                gboolean ring_room)
{
  double line = width * 0.045;
  cairo_rectangle_t whole = { 0, 0, width, height };
  cairo_rectangle_t body = shrink (whole, ring_room ? 2 * line : 0);
  SmLegibility legibility = { 0 };

  cairo_set_line_width (cr, line);
  if (piece->decisive)
    {
      sm_set_colour (cr, inks->ring);
      trace_outline (cr, piece->shape, shrink (whole, line / 2));
      cairo_stroke (cr);
    }

  trace_outline (cr, piece->shape,
                 shrink (body, piece->shape == SM_PIECE_OBSTACLE_DIE ? line / 2 : 0));
  switch (piece->shape)
    {
    case SM_PIECE_PLAYER_DIE:
      sm_set_colour (cr, inks->player);
      cairo_fill (cr);
      sm_set_colour (cr, inks->on_player);
      legibility = paint_die (cr, context, piece, body);
      break;
    case SM_PIECE_OBSTACLE_DIE:
      sm_set_colour (cr, inks->obstacle);
      cairo_stroke (cr);
      legibility = paint_die (cr, context, piece, shrink (body, line));
      break;
    case SM_PIECE_CARD:
      sm_set_colour (cr, inks->paper);
      cairo_fill_preserve (cr);
      sm_set_colour (cr, inks->ink);
      cairo_set_line_width (cr, ring_room ? line / 3 : 0);
      cairo_stroke (cr);
      legibility = paint_card_face (cr, context, piece, body);
      break;
    }
  if (piece->dropped)
    strike_out (cr, shrink (body, 3 * line));
  return legibility;
}
