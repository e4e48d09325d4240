#include "sm-paper.h"

#include "sm-error.h"
#include "sm-file.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

/* In millimetres. Three rows of cards just fit on Letter with this margin. */
#define MARGIN 7.0
#define MARK_GAP 1.0
#define MARK_LENGTH 5.0

const char *const sm_paper_ids[] = { "a4", "letter", NULL };

struct SmPaper
{
  GByteArray *pdf;
  cairo_t *cr;
  PangoContext *fonts;
  double width, height;    /* in millimetres */
  cairo_rectangle_t first; /* the top left cell */
  int n_columns, n_rows;
  int n_used; /* cells of the present grid */
  int n_pages;
};

static cairo_status_t
collect (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

SmPaper *
sm_paper_new (SmPaperSize size, const char *title)
{
  double width = size == SM_PAPER_A4 ? 210 : 215.9;
  double height = size == SM_PAPER_A4 ? 297 : 279.4;
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  g_autofree char *safe_title = sm_lettering_prepare (title, &(SmLegibility){ 0 });
  SmPaper *self = g_new0 (SmPaper, 1);
  cairo_surface_t *surface;

  self->pdf = g_byte_array_new ();
  surface = cairo_pdf_surface_create_for_stream (collect, self->pdf, width * SM_MM, height * SM_MM);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, safe_title);
  self->cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  self->fonts = pango_cairo_create_context (self->cr);
  pango_context_set_font_description (self->fonts, font);
  pango_context_set_round_glyph_positions (self->fonts, FALSE);

  self->width = width;
  self->height = height;
  return self;
}

void
sm_paper_begin_grid (SmPaper *self, double cell_width, double cell_height)
{
  self->n_used = 0;
  self->n_columns = (int) ((self->width - 2 * MARGIN) / cell_width);
  self->n_rows = (int) ((self->height - 2 * MARGIN) / cell_height);
  self->first = (cairo_rectangle_t){ (self->width - self->n_columns * cell_width) / 2 * SM_MM,
                                     (self->height - self->n_rows * cell_height) / 2 * SM_MM,
                                     cell_width * SM_MM, cell_height * SM_MM };
}

void
sm_paper_free (SmPaper *self)
{
  g_object_unref (self->fonts);
  cairo_destroy (self->cr);
  g_byte_array_unref (self->pdf);
  g_free (self);
}

/* A short line that starts just off the grid at @x, @y and points away from it. */
static void
mark (cairo_t *cr, double x, double y, int across, int down)
{
  cairo_move_to (cr, x + across * MARK_GAP * SM_MM, y + down * MARK_GAP * SM_MM);
  cairo_rel_line_to (cr, across * MARK_LENGTH * SM_MM, down * MARK_LENGTH * SM_MM);
}

static void
draw_cut_marks (const SmPaper *self)
{
  cairo_rectangle_t cell = self->first;

  for (int column = 0; column <= self->n_columns; column++)
    {
      mark (self->cr, cell.x + column * cell.width, cell.y, 0, -1);
      mark (self->cr, cell.x + column * cell.width, cell.y + self->n_rows * cell.height, 0, 1);
    }
  for (int row = 0; row <= self->n_rows; row++)
    {
      mark (self->cr, cell.x, cell.y + row * cell.height, -1, 0);
      mark (self->cr, cell.x + self->n_columns * cell.width, cell.y + row * cell.height, 1, 0);
    }
  cairo_set_line_width (self->cr, 0.5);
  cairo_stroke (self->cr);
}

cairo_t *
sm_paper_next_cell (SmPaper *self)
{
  int column = self->n_used % self->n_columns;
  int row = self->n_used / self->n_columns % self->n_rows;
  gboolean begins_page = self->n_used++ % (self->n_columns * self->n_rows) == 0;

  cairo_identity_matrix (self->cr);
  cairo_set_source_rgb (self->cr, 0, 0, 0);
  cairo_new_path (self->cr);
  if (begins_page && self->n_pages++ > 0)
    cairo_show_page (self->cr);
  if (begins_page)
    draw_cut_marks (self);
  cairo_translate (self->cr, self->first.x + column * self->first.width,
                   self->first.y + row * self->first.height);
  return self->cr;
}

PangoContext *
sm_paper_get_fonts (const SmPaper *self)
{
  return self->fonts;
}

int
sm_paper_get_page (const SmPaper *self)
{
  return self->n_pages;
}

void
sm_paper_end_row (SmPaper *self)
{
  self->n_used += (self->n_columns - self->n_used % self->n_columns) % self->n_columns;
}

gboolean
sm_paper_save (SmPaper *self, const char *path, GError **error)
{
  cairo_status_t status = cairo_status (self->cr);

  cairo_surface_finish (cairo_get_target (self->cr));
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (cairo_get_target (self->cr));
  if (status != CAIRO_STATUS_SUCCESS)
    return sm_fail (
        error, SM_ERROR_FILE,
        _("“%s” could not be drawn (%s). Look for unusual characters in the names and texts."),
        path, cairo_status_to_string (status));
  return sm_file_write (path, self->pdf->data, self->pdf->len, error);
}
