#include "sm-odds-memo.h"

#include "sm-sight.h"

#include <string.h>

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
    return sm_variant_odds (variant, check, pile);
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding could only cost a miss */
  if (memcmp (&self->checks[place], check, sizeof *check) != 0)
    {
      self->checks[place] = *check;
      self->odds[place] = sm_variant_odds (variant, check, NULL);
    }
  return self->odds[place];
}
