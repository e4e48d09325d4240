/* The PCG32 generator (XSH RR). GRand's state cannot be saved; this one's is a single number. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} SmRandom;

void sm_random_init (SmRandom *self, guint64 seed);
guint64 sm_random_system_seed (void);
guint32 sm_random_next (SmRandom *self);

/* An unbiased draw from 0 to @bound - 1. */
guint32 sm_random_below (SmRandom *self, guint32 bound);
