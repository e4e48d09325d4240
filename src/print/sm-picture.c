#include "sm-picture.h"

#include "sm-chart-painter.h"
#include "sm-error.h"
#include "sm-pack-output.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

enum
{
  EM = 28, /* in pixels */
  MOST_ABREAST = 3
};

/* In ems. */
#define MARGIN 1.2
#define HEADING 3.2
#define LEAST_WIDTH 18.0
#define PLOT_WIDTH 40.0
#define PLOT_HEIGHT 24.0

static const SmPalette on_white = {
  .ground = { 1, 1, 1 },
  .edge = { 0.49, 0.54, 0.64 },
  .dim = { 0.21, 0.24, 0.31 },
  .accent = { 0, 0.27, 0.48 },
  .enemy = { 0.4, 0.22, 0 },
  .good = { 0, 0.33, 0.14 },
  .on_colour = { 1, 1, 1 },
};

static gboolean
has_ending (const char *path, const char *ending)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return g_str_has_suffix (lower, ending);
}

gboolean
sm_picture_check_path (const char *path, GError **error)
{
  g_autofree char *shown = g_filename_display_name (path);

  if (!has_ending (path, ".png") && !has_ending (path, ".svg"))
    return sm_refuse (error, _("A picture's name must end in .png or .svg, and “%s” does not."),
                      shown);
  return sm_output_check (path, error);
}

/* The room that each chart gets. */
static SmBox
measure_cell (PangoContext *fonts, const GPtrArray *charts)
{
  g_auto (SmPen) pen = sm_pen_begin (NULL, fonts, &on_white, EM);
  SmBox cell = { MARGIN, MARGIN + HEADING, LEAST_WIDTH };

  for (guint i = 0; i < charts->len; i++)
    {
      const SmChart *chart = charts->pdata[i];
      SmBox least = sm_measure_chart (&pen, chart);

      cell.width = fmax (cell.width, chart->n_columns > 0 ? least.width : PLOT_WIDTH);
      cell.height = fmax (cell.height, fmax (least.height, chart->n_columns > 0 ? 0 : PLOT_HEIGHT));
    }
  return cell;
}

static void
paint_titled (SmPen *pen, const SmChart *chart, SmBox room)
{
  sm_pen_dip (pen, on_white.text);
  sm_pen_set_text (pen, chart->title, 1.2, PANGO_WEIGHT_BOLD, room.width);
  sm_pen_show_text (pen, room.x, room.y - 0.78 * HEADING);
  sm_pen_dip (pen, on_white.dim);
  sm_pen_set_text (pen, chart->caption != NULL ? chart->caption : "", 0.85, PANGO_WEIGHT_NORMAL,
                   room.width);
  sm_pen_show_text (pen, room.x, room.y - 0.32 * HEADING);
  sm_paint_chart (pen, chart, room);
}

static void
paint (cairo_t *cr, PangoContext *fonts, const GPtrArray *charts, SmBox cell, guint n_columns)
{
  g_auto (SmPen) pen = sm_pen_begin (cr, fonts, &on_white, EM);

  sm_pen_dip (&pen, on_white.ground);
  cairo_paint (cr);
  for (guint i = 0; i < charts->len; i++)
    {
      guint row = i / n_columns;

      paint_titled (&pen, charts->pdata[i],
                    (SmBox){ cell.x + (i % n_columns) * (cell.x + cell.width),
                             cell.y + row * (cell.y + cell.height), cell.width, cell.height });
    }
}

static cairo_status_t
collect (gpointer bytes, const guchar *data, guint length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean
sm_picture_save_charts (const char *path, const GPtrArray *charts, GError **error)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Inter, Sans");
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint n_columns = CLAMP (charts->len, 1, MOST_ABREAST);
  guint n_rows = (charts->len + n_columns - 1) / n_columns;
  gboolean is_svg = has_ending (path, ".svg");
  PangoContext *fonts;
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;
  SmBox cell;
  int width;
  int height;

  if (!sm_picture_check_path (path, error))
    return FALSE;

  fonts = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_context_set_font_description (fonts, font);
  cell = measure_cell (fonts, charts);
  width = (int) (EM * (MARGIN + n_columns * (cell.x + cell.width)));
  height = (int) (EM * (MARGIN + n_rows * (cell.y + cell.height)));
  surface = is_svg ? cairo_svg_surface_create_for_stream (collect, bytes, width, height)
                   : cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cr = cairo_create (surface);
  paint (cr, fonts, charts, cell, n_columns);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (!is_svg && status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, collect, bytes);
  cairo_surface_destroy (surface);
  g_object_unref (fonts);

  if (status != CAIRO_STATUS_SUCCESS)
    return sm_refuse (error, _("The picture cannot be drawn: %s."),
                      cairo_status_to_string (status));
  return sm_output_write (path, bytes->data, bytes->len, error);
}
