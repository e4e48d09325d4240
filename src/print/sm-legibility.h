/* What would keep painted text from being read on paper. */
#pragma once

#include "sm-problems.h"

#include <pango/pango.h>

enum
{
  SM_MOST_MISSING = 8
};

/* All zero when nothing is amiss. */
typedef struct
{
  double smallest; /* the size of the smallest text, or 0 if there is none */
  guint n_missing;
  gunichar missing[SM_MOST_MISSING]; /* characters that no font has */
} SmLegibility;

void sm_legibility_note_missing (SmLegibility *self, gunichar character);

/* Takes account of @layout, which was painted at @size. */
void sm_legibility_note_layout (SmLegibility *self, PangoLayout *layout, double size);
void sm_legibility_merge (SmLegibility *self, SmLegibility other);

/* Adds to @warnings, unless that is NULL. @what is the card, die or board. Sizes are in points. */
void sm_legibility_warn (
    const SmLegibility *self, SmProblems *warnings, const char *file, int line, const char *what);
