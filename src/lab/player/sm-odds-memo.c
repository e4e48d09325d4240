#include "sm-odds-memo.h"

#include "sm-sight.h"

#include "sm-attempt.h"
#include <string.h>

enum
{
  N_SAMPLES = 256
};

/* Odds that are too many to count are guessed, from a fresh deck. */
static SmOdds
count_or_guess (const SmVariant *variant, const SmCheck *check, const SmPile *pile)
{
  SmOdds odds = sm_variant_odds (variant, check, pile);
  guint64 counts[SM_N_OUTCOMES] = { 0 };
  SmRandom random;
  SmPile fresh;

  if (sm_odds_are_known (&odds))
    return odds;

  sm_random_init (&random, 1);
  sm_simulate (variant, check, &random, sm_variant_deal (variant, &fresh, &random), N_SAMPLES,
               counts);
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    odds.of[i] = (double) counts[i] / N_SAMPLES;
  return odds;
}

SmOdds
sm_odds_memo_get (SmOddsMemo *self,
                  const SmVariant *variant,
                  const SmCheck *check,
                  const SmPile *pile)
{
  guint place =
      sm_key_mix (GPOINTER_TO_SIZE (check->profession) + GPOINTER_TO_SIZE (check->attribute),
                  (guint) check->modifier << 16 ^
                      (guint) (check->target << 8 ^ check->base << 1 ^ check->defending)) %
      SM_ODDS_MEMO_SIZE;

  if (pile != NULL)
    return count_or_guess (variant, check, pile);
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding could only cost a miss */
  if (memcmp (&self->checks[place], check, sizeof *check) != 0)
    {
      self->checks[place] = *check;
      self->odds[place] = count_or_guess (variant, check, NULL);
    }
  return self->odds[place];
}
