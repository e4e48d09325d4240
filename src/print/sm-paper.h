/* A PDF of things to cut out: cells in a grid, page after page, with cut marks in the margins. */
#pragma once

#include "sm-painter.h"

#define SM_MM (72 / 25.4) /* in points */

typedef enum
{
  SM_PAPER_A4,
  SM_PAPER_LETTER
} SmPaperSize;

typedef struct SmPaper SmPaper;

/* The spellings of the sizes, NULL-terminated. */
extern const char *const sm_paper_ids[];

SmPaper *sm_paper_new (SmPaperSize size, const char *title);
void sm_paper_free (SmPaper *self);

/* The cells that follow have these measures, in millimetres, and begin on a new page. */
void sm_paper_begin_grid (SmPaper *self, double cell_width, double cell_height);

/* Moves the origin to the next cell, and returns what to draw on, in points and in black. */
cairo_t *sm_paper_next_cell (SmPaper *self);
PangoContext *sm_paper_get_fonts (const SmPaper *self);

/* Of the present cell, from 1. */
int sm_paper_get_page (const SmPaper *self);

/* Makes the next cell the first of a row. */
void sm_paper_end_row (SmPaper *self);
gboolean sm_paper_save (SmPaper *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmPaper, sm_paper_free)
