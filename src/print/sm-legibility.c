#include "sm-legibility.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  LEAST_POINTS = 9
};

void
sm_legibility_note_missing (SmLegibility *self, gunichar character)
{
  for (guint i = 0; i < self->n_missing; i++)
    if (self->missing[i] == character)
      return;
  if (self->n_missing < SM_MOST_MISSING)
    self->missing[self->n_missing++] = character;
}

static void
note_size (SmLegibility *self, double size)
{
  if (size > 0 && (self->smallest == 0 || size < self->smallest))
    self->smallest = size;
}

void
sm_legibility_note_layout (SmLegibility *self, PangoLayout *layout, double size)
{
  note_size (self, size);
  for (const GSList *line = pango_layout_get_lines_readonly (layout); line != NULL;
       line = line->next)
    for (const GSList *run = ((PangoLayoutLine *) line->data)->runs; run != NULL; run = run->next)
      {
        const PangoGlyphString *glyphs = ((PangoLayoutRun *) run->data)->glyphs;

        for (int i = 0; i < glyphs->num_glyphs; i++)
          if ((glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
            sm_legibility_note_missing (self, glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
      }
}

void
sm_legibility_merge (SmLegibility *self, SmLegibility other)
{
  note_size (self, other.smallest);
  for (guint i = 0; i < other.n_missing; i++)
    sm_legibility_note_missing (self, other.missing[i]);
}

void
sm_legibility_warn (
    const SmLegibility *self, SmProblems *warnings, const char *file, int line, const char *what)
{
  if (warnings == NULL)
    return;

  if (self->smallest > 0 && self->smallest < LEAST_POINTS)
    sm_problems_warn (
        warnings, file, line,
        _("%s: its text shrinks to %.1f pt, and less than %d pt is hard to read. Put less on it or, for stickers, choose a larger size."),
        what, floor (self->smallest * 10) / 10, LEAST_POINTS);
  for (guint i = 0; i < self->n_missing; i++)
    sm_problems_warn (
        warnings, file, line,
        _("%s: no installed font has the character U+%04X. Use another character, or install a font that has it."),
        what, self->missing[i]);
}
