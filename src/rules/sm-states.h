/* A sum of weights for each of many states, where a state is a row of numbers. */
#pragma once

#include <glib.h>

typedef struct
{
  guint width, len;
  int *rows;
  double *weights;

  guint n_slots;
  guint *slots; /* a hash table of positions, from 1 */
} SmStates;

SmStates *sm_states_new (guint width);
void sm_states_free (SmStates *self);
void sm_states_add (SmStates *self, const int *row, double weight);

static inline const int *
sm_states_row (const SmStates *self, guint position)
{
  return self->rows + (gsize) position * self->width;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmStates, sm_states_free)
