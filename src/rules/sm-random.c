#include "sm-random.h"

#define MULTIPLIER G_GUINT64_CONSTANT (6364136223846793005)

/* Stream 54, so that the algorithm's published sample output checks this code. */
#define INCREMENT 109U

void
sm_random_init (SmRandom *self, guint64 seed)
{
  self->state = (INCREMENT + seed) * MULTIPLIER + INCREMENT;
}

guint64
sm_random_system_seed (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}

guint32
sm_random_next (SmRandom *self)
{
  guint64 old = self->state;
  guint32 mixed = (guint32) ((old >> 18 ^ old) >> 27);
  guint32 turn = (guint32) (old >> 59);

  self->state = old * MULTIPLIER + INCREMENT;
  return mixed >> turn | mixed << (-turn & 31);
}

/* Lemire's method: the division is needed only in the rare case that might be biased. */
guint32
sm_random_below (SmRandom *self, guint32 bound)
{
  for (;;)
    {
      guint64 product = (guint64) sm_random_next (self) * bound;
      guint32 fraction = (guint32) product;

      if (fraction >= bound || fraction >= -bound % bound)
        return (guint32) (product >> 32);
    }
}
