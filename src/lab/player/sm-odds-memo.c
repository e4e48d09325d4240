#include "sm-odds-memo.h"

#include "sm-mechanic.h"
#include "sm-state-key.h"

#include <string.h>

enum
{
  N_SAMPLES = 256
};

SmOdds
sm_variant_guess_odds (const SmVariant *variant, const SmCheck *check, const SmPile *pile)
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

void
sm_odds_memo_clear (SmOddsMemo *self)
{
  for (guint i = 0; i < SM_ODDS_MEMO_SIZE; i++)
    g_clear_pointer (&self->entries[i].side_effects, g_array_unref);
}

static guint
find_place (SmOddsMemo *self, const SmVariant *variant, const SmCheck *check)
{
  guint place =
      sm_key_mix (GPOINTER_TO_SIZE (check->profession) + GPOINTER_TO_SIZE (check->attribute),
                  (guint) check->modifier << 16 ^ (guint) check->pools[0] << 24 ^
                      (guint) (check->target << 8 ^ check->base << 1 ^ check->defending)) %
      SM_ODDS_MEMO_SIZE;

  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding could only cost a miss */
  if (memcmp (&self->entries[place].check, check, sizeof *check) != 0)
    {
      self->entries[place].check = *check;
      self->entries[place].odds = sm_variant_guess_odds (variant, check, NULL);
      g_clear_pointer (&self->entries[place].side_effects, g_array_unref);
    }
  return place;
}

SmOdds
sm_odds_memo_get (SmOddsMemo *self,
                  const SmVariant *variant,
                  const SmCheck *check,
                  const SmPile *pile)
{
  return pile != NULL ? sm_variant_guess_odds (variant, check, pile)
                      : self->entries[find_place (self, variant, check)].odds;
}

static gboolean
has_side_effect (const SmVerdict *verdict)
{
  return verdict->health != 0 || (verdict->effects != NULL && verdict->effects->len > 0) ||
         (verdict->result != NULL && verdict->result->effects.len > 0);
}

static void
count_side_effect (GArray *found, const SmAttempt *attempt)
{
  const SmVerdict *verdict = &attempt->verdict;

  for (guint i = 0; i < found->len; i++)
    {
      const SmVerdict *other = &g_array_index (found, SmSideEffect, i).sample.verdict;

      if (other->outcome == verdict->outcome && other->health == verdict->health &&
          other->effects == verdict->effects && other->result == verdict->result)
        {
          g_array_index (found, SmSideEffect, i).share++;
          return;
        }
    }
  g_array_append_vals (found, &(SmSideEffect){ 1, *attempt }, 1);
}

static GArray *
sample_side_effects (const SmVariant *variant, const SmCheck *check)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (SmSideEffect));
  guint counts[SM_N_OUTCOMES] = { 0 };
  SmAttempt attempt;
  SmRandom random;
  SmPile fresh;
  SmPile *pile;

  sm_random_init (&random, 1);
  pile = sm_variant_deal (variant, &fresh, &random);
  /* Only a card or a mechanic's result can have one. */
  for (guint i = 0; i < N_SAMPLES && (pile != NULL || sm_variant_as_mechanic (variant) != NULL);
       i++)
    {
      sm_attempt_begin (&attempt, variant, check);
      sm_attempt_play_out (&attempt, &random, pile);
      counts[attempt.verdict.outcome]++;
      if (has_side_effect (&attempt.verdict))
        count_side_effect (found, &attempt);
    }
  for (guint i = 0; i < found->len; i++)
    g_array_index (found, SmSideEffect, i).share /=
        counts[g_array_index (found, SmSideEffect, i).sample.verdict.outcome];
  return found;
}

GArray *
sm_odds_memo_list_side_effects (SmOddsMemo *self, const SmVariant *variant, const SmCheck *check)
{
  guint place = find_place (self, variant, check);

  if (self->entries[place].side_effects == NULL)
    self->entries[place].side_effects = sample_side_effects (variant, check);
  return g_array_ref (self->entries[place].side_effects);
}
