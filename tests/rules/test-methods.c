#include "sm-test.h"

#include <math.h>

static SmOdds
odds_of (const SmPack *pack, const char *id, int score, int target)
{
  const SmVariant *variant = sm_pack_lookup (pack, SM_KIND_VARIANT, id);
  SmCheck check = sm_test_check (pack, variant, score, target);

  return sm_variant_odds (variant, &check, NULL);
}

static void
test_odds_sum_to_one (void)
{
  static const int values[] = { 0, 1, 2, 5, 23, 24, 30, 31, 98, 99 };
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint v = 0; v < pack->variants.len; v++)
    for (guint s = 0; s < G_N_ELEMENTS (values); s++)
      for (guint t = 0; t < G_N_ELEMENTS (values); t++)
        {
          SmOdds odds =
              odds_of (pack, ((const SmEntry *) pack->variants.at[v])->id, values[s], values[t]);

          for (guint i = 0; i < SM_N_OUTCOMES; i++)
            g_assert_true (odds.of[i] >= 0 && odds.of[i] <= 1);
          g_assert_cmpfloat_with_epsilon (odds.of[0] + odds.of[1] + odds.of[2] + odds.of[3], 1,
                                          1e-14);
        }
}

static void
test_simulation_fits_the_odds (void)
{
  const guint64 trials = 100000;
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);

  for (guint v = 0; v < pack->variants.len; v++)
    for (int score = 1; score <= 4; score++)
      {
        const SmVariant *variant = pack->variants.at[v];
        SmCheck check = sm_test_check (pack, variant, score, 2);
        SmOdds odds = sm_variant_odds (variant, &check, NULL);
        guint64 counts[SM_N_OUTCOMES] = { 0 };
        SmRandom random = { v };
        SmPile pile;

        if (variant->deck != NULL)
          sm_pile_init (&pile, variant->deck, &random);
        sm_simulate (variant, &check, &random, variant->deck != NULL ? &pile : NULL, trials,
                     counts);
        for (guint i = 0; i < SM_N_OUTCOMES; i++)
          {
            double mean = (double) trials * odds.of[i];

            g_assert_cmpfloat (fabs ((double) counts[i] - mean), <=,
                               5 * sqrt (mean * (1 - odds.of[i])));
          }
      }
}

/* The chance that 99 cards of 1,000 miss all of @marked, drawn one by one. */
static double
miss (int marked)
{
  double chance = 1;

  for (int i = 0; i < 99; i++)
    chance *= (1000.0 - marked - i) / (1000 - i);
  return chance;
}

static void
test_largest_tick_deck (void)
{
  g_autoptr (SmPack) even = sm_test_mod (
      "<deck id='ticks'><tick-card ticks='0' copies='500'/><tick-card ticks='2' copies='500'/></deck>");
  g_autoptr (SmPack) ones = sm_test_mod (
      "<deck id='ticks'><tick-card ticks='1' copies='990'/><tick-card ticks='0' copies='3'/>"
      "<tick-card ticks='1' critical='true' copies='7'/></deck>");

  /* Of 99 cards, one of two equal halves has the majority. */
  sm_assert_odds (odds_of (even, "ticks", 99, 99), 0, 0.5, 0.5, 0);
  sm_assert_odds (odds_of (ones, "ticks", 99, 99), 0, 1 - miss (3), miss (10),
                  miss (3) - miss (10));
}

static void
test_largest_choice_deck (void)
{
  g_autoptr (GString) xml = g_string_new (
      "<deck id='choices'><choice-card results='success' copies='996'/><choice-card copies='4' results='");
  g_autoptr (SmPack) pack = NULL;

  for (int i = 0; i < 99; i++)
    g_string_append (xml, " success");
  pack = sm_test_mod (g_string_append (xml, "'/></deck>")->str);
  sm_assert_odds (odds_of (pack, "choice", 99, 99), 0, miss (4), 1 - miss (4), 0);
}

static void
test_long_odds_are_not_certain (void)
{
  g_autoptr (SmPack) pack = sm_test_mod ("");
  SmOdds symbols = odds_of (pack, "symbols", 99, 99);
  SmOdds go_first = odds_of (pack, "go-first", 99, 1);

  g_assert_cmpfloat_with_epsilon (sm_odds_success (&symbols) / pow (2.0 / 3, 99), 1, 1e-12);
  /* Only 10 and 11 beat five faces of the player's die; the rest adds under a billionth. */
  g_assert_cmpfloat_with_epsilon (sm_odds_failure (&go_first) / (pow (5.0 / 6, 99) / 3), 1, 1e-9);
}

static void
test_no_margin_no_critical (void)
{
  g_autoptr (SmPack) pack =
      sm_test_mod ("<variants><profession-cards id='single' deck='professions'/></variants>");

  sm_assert_odds (odds_of (pack, "single", 0, 0), 0, 0, 1, 0);
}

static void
test_suggested_card (void)
{
  g_autoptr (SmPack) pack = sm_test_mod ("");
  const SmVariant *variant = sm_pack_lookup (pack, SM_KIND_VARIANT, "choice");
  /* At target 2, kind 0 fails, 2 succeeds, 4 succeeds at a cost and 5 is a critical at a cost. */
  static const struct
  {
    SmAnswer hand;
    guint best;
  } cases[] = {
    { { 3, { 0, 4, 2 } }, 2 },
    { { 3, { 2, 4, 0 } }, 0 },
    { { 2, { 0, 4 } }, 1 },
    { { 2, { 2, 5 } }, 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SmCheck check = sm_test_check (pack, variant, 3, 2);
      SmAttempt attempt;

      sm_attempt_begin (&attempt, variant, &check);
      g_assert_true (sm_attempt_answer (&attempt, &cases[i].hand));
      g_assert_cmpuint (sm_attempt_prompt (&attempt)->suggested, ==, cases[i].best);
    }
}

static void
test_revision_follows_numbers_not_names (void)
{
  static const char *const mods[] = { "", "<die id='player' name='Mine' faces='1 4 6 7 9 12'/>",
                                      "<die id='player' faces='1 4 6 7 9 13'/>" };
  g_auto (GStrv) revisions = g_new0 (char *, 4);

  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (SmPack) pack = sm_test_mod (mods[i]);

      revisions[i] = g_strdup (pack->default_variant->revision);
    }
  g_assert_cmpstr (revisions[0], ==, revisions[1]);
  g_assert_cmpstr (revisions[0], !=, revisions[2]);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/rules/methods/odds-sum-to-one", test_odds_sum_to_one);
  g_test_add_func ("/rules/methods/simulation-fits-the-odds", test_simulation_fits_the_odds);
  g_test_add_func ("/rules/methods/largest-tick-deck", test_largest_tick_deck);
  g_test_add_func ("/rules/methods/largest-choice-deck", test_largest_choice_deck);
  g_test_add_func ("/rules/methods/long-odds-are-not-certain", test_long_odds_are_not_certain);
  g_test_add_func ("/rules/methods/no-margin-no-critical", test_no_margin_no_critical);
  g_test_add_func ("/rules/methods/suggested-card", test_suggested_card);
  g_test_add_func ("/rules/methods/revision-follows-numbers-not-names",
                   test_revision_follows_numbers_not_names);
  return g_test_run ();
}
