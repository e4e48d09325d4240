#include "sm-picture.h"

#include "sm-chart-painter.h"
#include "sm-error.h"
#include "sm-pack-output.h"
#include "sm-phrase.h"

#include <cairo-svg.h>
#include <errno.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>

enum
{
  EM = 28, /* in pixels */
  MOST_ABREAST = 3,
  DPI = 300,
  BLEED = 3,          /* in millimetres */
  MOST_PIXELS = 12000 /* each way: a larger map gets fewer to the inch */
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
  sm_pen_set_colour (pen, on_white.text);
  sm_pen_set_text (pen, chart->title, 1.2, PANGO_WEIGHT_BOLD, room.width);
  sm_pen_show_text (pen, room.x, room.y - 0.78 * HEADING);
  sm_pen_set_colour (pen, on_white.dim);
  sm_pen_set_text (pen, chart->caption != NULL ? chart->caption : "", 0.85, PANGO_WEIGHT_NORMAL,
                   room.width);
  sm_pen_show_text (pen, room.x, room.y - 0.32 * HEADING);
  sm_paint_chart (pen, chart, room);
}

static void
paint (cairo_t *cr, PangoContext *fonts, const GPtrArray *charts, SmBox cell, guint n_columns)
{
  g_auto (SmPen) pen = sm_pen_begin (cr, fonts, &on_white, EM);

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

/* Cairo's own PNG does not say how large it is on paper. */
static gboolean
write_png (const char *path, cairo_surface_t *image, int dpi, GError **error)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);
  guint8 *rgb = cairo_image_surface_get_data (image);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autofree char *png = NULL;
  gsize length;

  for (gsize i = 0; i < (gsize) width * (gsize) height; i++)
    memcpy (rgb + 3 * i,
            (guint8[]){ (guint8) (pixels[i] >> 16), (guint8) (pixels[i] >> 8), (guint8) pixels[i] },
            3);
  pixbuf = gdk_pixbuf_new_from_data (rgb, GDK_COLORSPACE_RGB, FALSE, 8, width, height, 3 * width,
                                     NULL, NULL);
  return gdk_pixbuf_save_to_buffer (pixbuf, &png, &length, "png", error, "x-dpi", SM_NUMBER (dpi),
                                    "y-dpi", SM_NUMBER (dpi), NULL) &&
         sm_output_write (path, png, length, error);
}

/* Saves what @drawing holds within @box, which is in points, on white. */
static gboolean
save (const char *path, cairo_surface_t *drawing, cairo_rectangle_t box, int dpi, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gboolean is_svg = has_ending (path, ".svg");
  double scale = is_svg ? 1 : dpi / 72.0;
  cairo_surface_t *surface =
      is_svg ? cairo_svg_surface_create_for_stream (collect, bytes, box.width, box.height)
             : cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) lround (box.width * scale),
                                           (int) lround (box.height * scale));
  cairo_t *cr = cairo_create (surface);
  gboolean is_saved;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, drawing, -box.x, -box.y);
  cairo_paint (cr);
  (is_svg ? cairo_surface_finish : cairo_surface_flush) (surface);
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    is_saved = sm_refuse (error, _("The picture cannot be drawn: %s."),
                          cairo_status_to_string (cairo_status (cr)));
  else
    is_saved = is_svg ? sm_output_write (path, bytes->data, bytes->len, error)
                      : write_png (path, surface, dpi, error);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return is_saved;
}

gboolean
sm_picture_save_charts (const char *path, const GPtrArray *charts, GError **error)
{
  PangoContext *fonts = sm_paper_fonts ();
  guint n_columns = CLAMP (charts->len, 1, MOST_ABREAST);
  guint n_rows = (charts->len + n_columns - 1) / n_columns;
  SmBox cell = measure_cell (fonts, charts);
  cairo_rectangle_t box = { 0, 0, floor (EM * (MARGIN + n_columns * (cell.x + cell.width))),
                            floor (EM * (MARGIN + n_rows * (cell.y + cell.height))) };
  cairo_surface_t *drawing = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &box);
  cairo_t *cr = cairo_create (drawing);
  gboolean is_saved;

  paint (cr, fonts, charts, cell, n_columns);
  is_saved = sm_picture_check_path (path, error) && save (path, drawing, box, 72, error);
  cairo_destroy (cr);
  cairo_surface_destroy (drawing);
  return is_saved;
}

gboolean
sm_picture_save_artwork (const char *path, const SmArtwork *artwork, GError **error)
{
  double bleed = artwork->back != NULL ? BLEED * SM_MM : 0;
  cairo_rectangle_t box = { -bleed, -bleed, artwork->width * SM_MM + 2 * bleed,
                            artwork->height * SM_MM + 2 * bleed };

  return sm_picture_check_path (path, error) &&
         save (path, cairo_get_target (artwork->cr), box,
               (int) fmin (DPI, 72 * MOST_PIXELS / fmax (box.width, box.height)), error);
}

gboolean
sm_picture_save_folder (const char *folder, const GPtrArray *artworks, GError **error)
{
  g_autofree char *shown = g_filename_display_name (folder);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    return sm_fail (error, SM_ERROR_FILE, _("The folder “%s” cannot be made: %s."), shown,
                    g_strerror (errno));
  for (guint i = 0; i < artworks->len; i++)
    {
      g_autofree char *name =
          g_strconcat (((const SmArtwork *) artworks->pdata[i])->id, ".png", NULL);
      g_autofree char *path = g_build_filename (folder, g_strdelimit (name, "/", '-'), NULL);

      if (!sm_picture_save_artwork (path, artworks->pdata[i], error))
        return FALSE;
    }
  return TRUE;
}
