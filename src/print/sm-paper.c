#include "sm-paper.h"

#include "sm-error.h"
#include "sm-file.h"
#include "sm-phrase.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

/* In millimetres. The margins are what common printers leave blank. */
#define SIDE_MARGIN 6.4
#define END_MARGIN 12.7
#define MARK_GAP 1.0
#define MARK_LENGTH 5.0
#define TEXT_MARGIN 20.0

/* Eight cards leave no room for marks around them on Letter, so cells of this size get a cross on
 * each corner too. Smaller ones would be marred by it, and leave room instead. */
#define LEAST_CROSSED 60.0
#define CROSS 1.5
#define MARK_ROOM 3.5

/* Four cards then just fit on Letter. */
#define LARGE_PRINT 1.39

const char *const sm_paper_ids[] = { "a4", "letter", NULL };

struct SmPaper
{
  SmPaperStyle style;
  SmProblems *warnings;
  GByteArray *pdf;
  cairo_t *cr;
  double width, height;    /* in millimetres */
  cairo_rectangle_t first; /* the top left cell */
  int n_columns, n_rows;
  int n_used; /* cells of the present grid */
  double scale;
  gboolean is_turned; /* a cell lies on its side */
  gboolean is_crossed;
  GPtrArray *backs; /* the word for each cell of this page, or NULL */
  int n_pages;
};

static cairo_status_t
collect (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

SmPaper *
sm_paper_new (SmPaperStyle style, const char *title, SmProblems *warnings)
{
  double width = style.size == SM_PAPER_A4 ? 210 : 215.9;
  double height = style.size == SM_PAPER_A4 ? 297 : 279.4;
  g_autofree char *safe_title = sm_lettering_prepare (title, &(SmLegibility){ 0 });
  SmPaper *self = g_new0 (SmPaper, 1);
  cairo_surface_t *surface;

  self->style = style;
  self->warnings = warnings;
  self->backs = g_ptr_array_new ();
  self->pdf = g_byte_array_new ();
  surface = cairo_pdf_surface_create_for_stream (collect, self->pdf, width * SM_MM, height * SM_MM);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, safe_title);
  self->cr = cairo_create (surface);
  cairo_surface_destroy (surface);

  self->width = width;
  self->height = height;
  return self;
}

void
sm_paper_free (SmPaper *self)
{
  cairo_destroy (self->cr);
  g_byte_array_unref (self->pdf);
  g_ptr_array_unref (self->backs);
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
  cairo_rectangle (self->cr, SIDE_MARGIN * SM_MM, END_MARGIN * SM_MM,
                   (self->width - 2 * SIDE_MARGIN) * SM_MM,
                   (self->height - 2 * END_MARGIN) * SM_MM);
  cairo_clip (self->cr);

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
  for (int row = 0; self->is_crossed && row <= self->n_rows; row++)
    for (int column = 0; column <= self->n_columns; column++)
      {
        cairo_move_to (self->cr, cell.x + column * cell.width - CROSS * SM_MM,
                       cell.y + row * cell.height);
        cairo_rel_line_to (self->cr, 2 * CROSS * SM_MM, 0);
        cairo_rel_move_to (self->cr, -CROSS * SM_MM, -CROSS * SM_MM);
        cairo_rel_line_to (self->cr, 0, 2 * CROSS * SM_MM);
      }
  cairo_set_line_width (self->cr, 0.5);
  cairo_stroke (self->cr);
  cairo_reset_clip (self->cr);
}

static void
reset_pen (SmPaper *self)
{
  cairo_identity_matrix (self->cr);
  cairo_set_source_rgb (self->cr, 0, 0, 0);
  cairo_new_path (self->cr);
}

static void
turn_page (SmPaper *self)
{
  reset_pen (self);
  if (self->n_pages++ > 0)
    cairo_show_page (self->cr);
}

/* Seen from behind, the columns run the other way, and a cell on its side lies on the other. */
static void
enter_cell (SmPaper *self, int cell, gboolean is_behind)
{
  int column = is_behind ? self->n_columns - 1 - cell % self->n_columns : cell % self->n_columns;
  int row = cell / self->n_columns;

  reset_pen (self);
  if (is_behind)
    cairo_translate (self->cr, self->style.shift_right * SM_MM, self->style.shift_down * SM_MM);
  cairo_translate (self->cr,
                   self->first.x + (column + (self->is_turned && !is_behind)) * self->first.width,
                   self->first.y + (row + (self->is_turned && is_behind)) * self->first.height);
  if (self->is_turned)
    cairo_rotate (self->cr, is_behind ? -G_PI_2 : G_PI_2);
  cairo_scale (self->cr, self->scale, self->scale);
}

/* Adds the back of the sheet in hand, if it has cards. */
static void
finish_sheet (SmPaper *self)
{
  const double inset = SM_CARD_WIDTH * SM_MM / 10;
  const cairo_rectangle_t box = { inset, inset, SM_CARD_WIDTH * SM_MM - 2 * inset,
                                  SM_CARD_HEIGHT * SM_MM - 2 * inset };

  for (guint i = 0; self->style.has_backs && i < self->backs->len && self->backs->pdata[i] != NULL;
       i++)
    {
      if (i == 0)
        turn_page (self);
      enter_cell (self, (int) i, TRUE);
      cairo_rectangle (self->cr, box.x, box.y, box.width, box.height);
      cairo_set_line_width (self->cr, 4);
      cairo_stroke (self->cr);
      sm_paint_text (self->cr, sm_paper_fonts (), self->backs->pdata[i],
                     (cairo_rectangle_t){ box.x + inset / 2, box.y, box.width - inset, box.height },
                     box.width / 5);
    }
  g_ptr_array_set_size (self->backs, 0);
}

void
sm_paper_begin_grid (SmPaper *self, double cell_width, double cell_height, gboolean exact)
{
  gboolean is_crossed = MIN (cell_width, cell_height) >= LEAST_CROSSED;
  double width = self->width - 2 * (SIDE_MARGIN + (is_crossed ? 0 : MARK_ROOM));
  double height = self->height - 2 * (END_MARGIN + (is_crossed ? 0 : MARK_ROOM));
  double wanted = self->style.is_large && !exact ? LARGE_PRINT : 1;
  double upright = MIN (wanted, MIN (width / cell_width, height / cell_height));
  double turned = MIN (wanted, MIN (width / cell_height, height / cell_width));
  double across;
  double down;

  finish_sheet (self);
  self->is_crossed = is_crossed;
  self->is_turned =
      turned > upright ||
      (turned == upright &&
       (int) (width / turned / cell_height) * (int) (height / turned / cell_width) >
           (int) (width / turned / cell_width) * (int) (height / turned / cell_height));
  self->scale = MAX (upright, turned);
  across = self->scale * (self->is_turned ? cell_height : cell_width);
  down = self->scale * (self->is_turned ? cell_width : cell_height);
  self->n_used = 0;
  self->n_columns = MAX ((int) (width / across), 1);
  self->n_rows = MAX ((int) (height / down), 1);
  self->first = (cairo_rectangle_t){ (self->width - self->n_columns * across) / 2 * SM_MM,
                                     (self->height - self->n_rows * down) / 2 * SM_MM,
                                     across * SM_MM, down * SM_MM };
}

cairo_t *
sm_paper_next_cell (SmPaper *self, const char *back)
{
  int cell = self->n_used++ % (self->n_columns * self->n_rows);

  if (cell == 0)
    {
      finish_sheet (self);
      if (self->style.has_backs && self->n_pages % 2 == 1)
        turn_page (self);
      turn_page (self);
      draw_cut_marks (self);
    }
  g_ptr_array_set_size (self->backs, cell);
  g_ptr_array_add (self->backs, (gpointer) back);

  enter_cell (self, cell, FALSE);
  return self->cr;
}

void
sm_paper_add_artworks (SmPaper *self, const GPtrArray *artworks)
{
  const SmArtwork *last = NULL;

  for (guint i = 0; i < artworks->len; i++)
    {
      const SmArtwork *artwork = artworks->pdata[i];

      if (last == NULL || last->width != artwork->width || last->height != artwork->height)
        sm_paper_begin_grid (self, artwork->width, artwork->height, FALSE);
      for (guint copy = 0; copy < artwork->copies; copy++)
        sm_artwork_show (artwork, sm_paper_next_cell (self, artwork->back));
      sm_paper_judge (self, artwork->legibility, artwork->file, artwork->line, artwork->title);
      last = artwork;
    }
}

cairo_t *
sm_paper_next_page (SmPaper *self, cairo_rectangle_t *room)
{
  finish_sheet (self);
  turn_page (self);
  self->scale = 1;
  *room = (cairo_rectangle_t){ 0, 0, (self->width - 2 * TEXT_MARGIN) * SM_MM,
                               (self->height - 2 * TEXT_MARGIN) * SM_MM };
  cairo_translate (self->cr, TEXT_MARGIN * SM_MM, TEXT_MARGIN * SM_MM);
  sm_paint_text (self->cr, sm_paper_fonts (), SM_NUMBER (self->n_pages),
                 (cairo_rectangle_t){ 0, room->height + SM_MM, room->width, 6 * SM_MM }, 11);
  return self->cr;
}

void
sm_paper_judge (
    SmPaper *self, SmLegibility legibility, const char *file, int line, const char *what)
{
  legibility.smallest *= self->scale;
  sm_legibility_warn (&legibility, self->warnings, file, line, what);
}

const SmPaperStyle *
sm_paper_get_style (const SmPaper *self)
{
  return &self->style;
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
  cairo_status_t status;

  finish_sheet (self);
  status = cairo_status (self->cr);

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
