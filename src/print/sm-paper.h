/* A PDF of things to cut out, in grids with cut marks in the margins, and of text to read. */
#pragma once

#include "sm-artwork.h"

typedef enum
{
  SM_PAPER_A4,
  SM_PAPER_LETTER
} SmPaperSize;

typedef struct
{
  SmPaperSize size;
  int sticker;        /* its side, in millimetres */
  gboolean is_large;  /* all but the stickers */
  gboolean has_backs; /* each sheet to cut is followed by its back, for turning on the long edge */
  double shift_right, shift_down; /* of the backs, in millimetres, against a printer's drift */
  gboolean as_images;             /* a folder of pictures takes the place of the paper */
} SmPaperStyle;

typedef struct SmPaper SmPaper;

/* The spellings of the sizes, NULL-terminated. */
extern const char *const sm_paper_ids[];

/* What will be hard to read is noted in @warnings, unless that is NULL. */
SmPaper *sm_paper_new (SmPaperStyle style, const char *title, SmProblems *warnings);
void sm_paper_free (SmPaper *self);

const SmPaperStyle *sm_paper_get_style (const SmPaper *self);

/* The present page, from 1. */
int sm_paper_get_page (const SmPaper *self);

/* The cells that follow have these measures, in millimetres, and begin on a new page. Large print
 * enlarges them, unless they must be @exact. */
void sm_paper_begin_grid (SmPaper *self, double cell_width, double cell_height, gboolean exact);

/* Moves the origin to the next cell, and returns what to draw on, in points and in black. @back is
 * the word on its back, or NULL; it must outlast the page. */
cairo_t *sm_paper_next_cell (SmPaper *self, const char *back);

/* Lays out all copies of each SmArtwork. Those of one size that follow each other share pages. */
void sm_paper_add_artworks (SmPaper *self, const GPtrArray *artworks);

/* Makes the next cell the first of a row. */
void sm_paper_end_row (SmPaper *self);

/* Starts a page of text, with the origin at the corner of the room that it sets. */
cairo_t *sm_paper_next_page (SmPaper *self, cairo_rectangle_t *room);

/* Warns of what was amiss with @what, which is written at that place. */
void sm_paper_judge (
    SmPaper *self, SmLegibility legibility, const char *file, int line, const char *what);

gboolean sm_paper_save (SmPaper *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmPaper, sm_paper_free)
