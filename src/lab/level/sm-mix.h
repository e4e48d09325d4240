/* A die or a deck, seen as kinds of face or card and how many there are of each. */
#pragma once

#include "sm-edit.h"
#include "sm-pack.h"

typedef struct
{
  const SmEntry *part;
  guint n_kinds;
  int *counts;
  int *values; /* of a die that lists its faces; else NULL */
  double
      *ranks; /* from -1 for the worst kind to 1 for the best; rising until the caller sets them */
} SmMix;

SmMix sm_mix_read (const SmEntry *part);
void sm_mix_clear (SmMix *self);

/* As many in all, but @tilt favours the better kinds, and @spread the best and the worst. */
int *sm_mix_reshape (const SmMix *self, double tilt, double spread);

/* Gives the part's @element those @counts, and adds @lift to its numbers on average. */
void
sm_mix_write (const SmMix *self, const int *counts, double lift, SmEdit *edit, xmlNode *element);

/* Whether a lift does anything. */
gboolean sm_mix_has_numbers (const SmMix *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmMix, sm_mix_clear)
