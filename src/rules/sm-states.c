#include "sm-states.h"

enum
{
  FIRST_SIZE = 32
};

static guint *
find_slot (const SmStates *self, const int *row)
{
  guint64 hash = 0;
  guint slot;

  for (guint i = 0; i < self->width; i++)
    hash = (hash + (guint) row[i]) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  slot = (guint) (hash >> 40) & (self->n_slots - 1);
  while (self->slots[slot] != 0 &&
         memcmp (sm_states_row (self, self->slots[slot] - 1), row, self->width * sizeof *row) != 0)
    slot = (slot + 1) & (self->n_slots - 1);
  return &self->slots[slot];
}

/* There is room for half as many rows as slots. */
static void
resize (SmStates *self, guint n_slots)
{
  g_free (self->slots);
  self->n_slots = n_slots;
  self->slots = g_new0 (guint, n_slots);
  self->rows = g_renew (int, self->rows, (gsize) n_slots / 2 * self->width + 1);
  self->weights = g_renew (double, self->weights, n_slots / 2);
  for (guint i = 0; i < self->len; i++)
    *find_slot (self, sm_states_row (self, i)) = i + 1;
}

SmStates *
sm_states_new (guint width)
{
  SmStates *self = g_new0 (SmStates, 1);

  self->width = width;
  resize (self, FIRST_SIZE);
  return self;
}

void
sm_states_free (SmStates *self)
{
  if (self == NULL)
    return;
  g_free (self->rows);
  g_free (self->weights);
  g_free (self->slots);
  g_free (self);
}

void
sm_states_add (SmStates *self, const int *row, double weight)
{
  guint *slot = find_slot (self, row);

  if (*slot != 0)
    {
      self->weights[*slot - 1] += weight;
      return;
    }
  memcpy (self->rows + (gsize) self->len * self->width, row, self->width * sizeof *row);
  self->weights[self->len++] = weight;
  *slot = self->len;
  if (2 * self->len == self->n_slots)
    resize (self, 2 * self->n_slots);
}
