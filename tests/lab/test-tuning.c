#include "sm-survey.h"
#include "sm-test.h"
#include "sm-tuning.h"

#include <math.h>

/* Tunes the variant in the reference pack with @entries added, and loads what is written. */
static SmPack *
tune (const char *entries, const char *options, char **answer)
{
  g_autofree char *xml = sm_test_mod_xml (entries);
  const char *path = sm_test_write ("mod.xml", xml);
  g_auto (SmTestRun) run = sm_test_cli (
      "", "tune --pack '%s' --output tuned.xml --force --format json %s", path, options);
  SmPack *tuned;

  g_assert_cmpstr (run.err, ==, "");
  *answer = g_steal_pointer (&run.out);
  tuned = sm_test_pack (sm_test_scratch ("tuned.xml"));
  g_assert_nonnull (tuned->extends);
  return tuned;
}

static SmOdds
find_odds (const SmPack *pack, const char *variant, int score, int target)
{
  return sm_survey_odds (pack, sm_pack_lookup (pack, SM_KIND_VARIANT, variant), score, target);
}

static void
assert_plays_alike (const SmPack *pack, const char *first, const char *second)
{
  for (int i = 0; i < 25; i++)
    {
      SmOdds a = find_odds (pack, first, 1 + i / 5, 1 + i % 5);
      SmOdds b = find_odds (pack, second, 1 + i / 5, 1 + i % 5);

      g_assert_cmpfloat_with_epsilon (sm_odds_success (&a), sm_odds_success (&b), 1e-12);
    }
}

/* The deck to tune has no card with two ticks, so the search must bring that kind in. */
static void
test_hidden_tick_deck (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = tune (
      "<deck id='ticks'><tick-card ticks='0' copies='20'/><tick-card ticks='1' copies='10'/></deck>"
      "<deck id='hidden'><tick-card ticks='0' copies='13'/><tick-card ticks='1' copies='6'/><tick-card ticks='2' copies='11'/></deck>"
      "<variants><tick-cards id='hidden' deck='hidden'/></variants>",
      "--variant ticks --like hidden", &answer);

  sm_assert_json (answer, "proved_best=true");
  assert_plays_alike (pack, "ticks", "hidden");
  g_assert_cmpuint (sm_deck_size (sm_pack_lookup (pack, SM_KIND_DECK, "ticks")), ==, 30);
}

/* One card decides at score 1: 26 of 40 with a tick, of which 8 are critical. */
static void
test_criticals_and_size (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = tune ("", "--variant ticks --want 1v1=65%/0,2 --size 40", &answer);
  SmOdds odds = find_odds (pack, "ticks", 1, 1);

  sm_assert_json (answer, "proved_best=true");
  sm_assert_odds (odds, 0, 14.0 / 40, 18.0 / 40, 8.0 / 40);
  g_assert_cmpuint (sm_deck_size (sm_pack_lookup (pack, SM_KIND_DECK, "ticks")), ==, 40);
}

/* One card decides at score 1, so 12 of 40 with a tick is nearest to 0.31, and 4 with two to 0.1.
 */
static void
test_card_a_line (void)
{
  g_autoptr (GString) deck = g_string_new ("<deck id='ticks'>");
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = NULL;

  for (int i = 0; i < 40; i++)
    g_string_append_printf (deck, "<tick-card ticks='%d'/>", i % 3);
  pack = tune (g_string_append (deck, "</deck>")->str,
               "--variant ticks --want 1v1=0.31/0 --want 1v2=0.1", &answer);

  sm_assert_json (answer, "proved_best=true");
  sm_assert_contains (answer, "0 ticks: were 14, now 28.");
  sm_assert_odds (find_odds (pack, "ticks", 1, 1), 0, 28.0 / 40, 12.0 / 40, 0);
  sm_assert_odds (find_odds (pack, "ticks", 1, 2), 0, 36.0 / 40, 4.0 / 40, 0);
}

/* Programs write small chances so, and "odds" is one of them. */
static void
test_exponent (void)
{
  g_autoptr (GArray) wishes = g_array_new (FALSE, FALSE, sizeof (SmWish));

  g_assert_true (sm_wishes_parse (wishes, "3v5=2.5e-05/1E-6", NULL));
  g_assert_cmpfloat (g_array_index (wishes, SmWish, 0).success, ==, 0.000025);
  g_assert_cmpfloat (g_array_index (wishes, SmWish, 0).critical, ==, 0.000001);
}

/* Only critical cards without ticks could make target 0 always critical and target 1 hopeless. */
static void
test_no_blank_criticals (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = tune ("", "--variant ticks --want 1v0=1/1 --want 1v1=0", &answer);

  g_assert_cmpfloat_with_epsilon (find_odds (pack, "ticks", 1, 0).of[SM_CRITICAL_SUCCESS],
                                  find_odds (pack, "ticks", 1, 1).of[SM_CRITICAL_SUCCESS], 1e-12);
}

/* Two symbols among three dice, with k marked faces of six, is 3p² − 2p³. For 0.7, k = 4 is best.
 */
static void
test_die (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = tune ("<die id='symbol' faces='blank blank blank blank blank open'/>",
                                  "--variant symbols --want 3v2=0.7", &answer);
  g_autoptr (JsonNode) root = json_from_string (answer, NULL);

  sm_assert_json (answer, "proved_best=true");
  g_assert_cmpint (
      sm_die_count (sm_pack_lookup (pack, SM_KIND_DIE, "symbol"), SM_SYMBOL_BLANK, SM_SYMBOL_BLANK),
      ==, 2);
  g_assert_cmpfloat_with_epsilon (json_node_get_double (sm_test_member (root, "error_before")),
                                  pow (0.7 - 2.0 / 27, 2), 1e-12);
  g_assert_cmpfloat_with_epsilon (json_node_get_double (sm_test_member (root, "error_after")),
                                  pow (20.0 / 27 - 0.7, 2), 1e-12);
}

static void
test_choice_deck (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack =
      tune ("", "--variant choice --want 1v1=0.5 --want 1v3=0.25 --size 100", &answer);
  SmOdds easy = find_odds (pack, "choice", 1, 1);
  SmOdds hard = find_odds (pack, "choice", 1, 3);

  g_assert_cmpfloat_with_epsilon (sm_odds_success (&easy), 0.5, 1e-12);
  g_assert_cmpfloat_with_epsilon (sm_odds_success (&hard), 0.25, 1e-12);
}

static void
test_cancel (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);
  g_autoptr (SmDraft) draft = sm_draft_new (pack, NULL);
  g_autoptr (GArray) wishes = g_array_new (FALSE, FALSE, sizeof (SmWish));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SmTuning) tuning = NULL;

  g_assert_true (
      sm_wishes_add_like (wishes, pack, pack->default_variant, pack->default_variant, FALSE, NULL));
  tuning = sm_tuning_new (draft, sm_pack_lookup (sm_draft_pack (draft), SM_KIND_VARIANT, "ticks"),
                          wishes, 0, NULL);
  g_cancellable_cancel (cancellable);
  sm_tuning_run (tuning, cancellable, NULL);
  g_assert_false (sm_tuning_get_result (tuning).is_proved_best);
  g_assert_cmpfloat (sm_tuning_get_result (tuning).error_after, <=,
                     sm_tuning_get_result (tuning).error_before);
  g_assert_false (sm_draft_is_dirty (draft));
}

/* A coin that cannot be critical, beside one whose every success is. */
static void
test_criticals (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<deck id='bag' bag='true'><card value='2'/><card value='1' copies='0'/><card value='0' copies='3'/></deck>"
      "<die id='coin' faces='0 1'/><variants>"
      "<custom id='own'><pool id='p' deck='bag' count='1'/><result outcome='critical-success' if='p > 1'/>"
      "<result outcome='success' if='p > 0'/><result outcome='failure'/></custom>"
      "<custom id='plain'><pool id='p' die='coin' count='1'/><result outcome='success' if='p > 0'/>"
      "<result outcome='failure'/></custom></variants>");
  const char *path = sm_test_write ("mod.xml", xml);
  g_auto (SmTestRun) minded = sm_test_cli (
      NULL, "tune --pack '%s' --variant own --like plain --criticals --output a.xml", path);
  g_auto (SmTestRun) left =
      sm_test_cli (NULL, "tune --pack '%s' --variant own --want 1v1=0 --output b.xml", path);

  sm_assert_contains (minded.out, "Criticals: wanted 0.0, were 25.0, now 0.0 percent.");
  sm_assert_contains (minded.out, "wanted 50.0, was 25.0, now 50.0 percent.");
  g_assert_null (strstr (minded.out, "Take care"));
  sm_assert_contains (left.out, "go from 25.0 to 0.0 percent.");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *options, *cause;
    int status;
  } cases[] = {
    { "--variant d20 --like ticks", "cannot be tuned", 1 },
    { "--variant ticks", "--like", 2 },
    { "--variant ticks --want 3v2=0.5 --criticals", "3v2=0.65/0.2", 2 },
    { "--variant ticks --want 3v2=65", "percent sign", 2 },
    { "--variant ticks --want 3v2", "3v2=0.65", 2 },
    { "--variant ticks --want 3v2=0.1/0.5", "cannot be more", 1 },
    { "--variant ticks --want 100v2=0.5", "99", 1 },
    { "--variant symbols --like ticks --size 101", "100 faces", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SmTestRun) run = sm_test_cli ("", "tune --output tuned.xml %s", cases[i].options);

      g_assert_cmpint (run.status, ==, cases[i].status);
      sm_assert_contains (run.err, cases[i].cause);
      g_assert_false (g_file_test (sm_test_scratch ("tuned.xml"), G_FILE_TEST_EXISTS));
    }
}

/* One card decides at score 1, and only a card with two ticks, which the deck lacks, beats 2. */
static void
test_thousand_lines (void)
{
  g_autoptr (GString) deck = g_string_new ("<deck id='ticks'>");
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = NULL;

  for (int i = 0; i < SM_MAX_CARDS; i++)
    g_string_append_printf (deck, "<tick-card ticks='%d'/>", i % 2);
  pack =
      tune (g_string_append (deck, "</deck>")->str, "--variant ticks --want 1v2=0.25/0", &answer);
  sm_assert_odds (find_odds (pack, "ticks", 1, 2), 0, 0.75, 0.25, 0);
}

static struct
{
  guint count;
  double last;
} reports;

static void
note_progress (double fraction)
{
  g_assert_cmpfloat (fraction, >=, reports.last);
  g_assert_cmpfloat (fraction, <=, reports.count++ == 0 ? 0 : reports.last + 0.02);
  reports.last = fraction;
}

/* No mix of 360 cards gives 1 in 7, so the search uses its whole budget. The nearest is 51. */
static void
test_many_kinds (void)
{
  g_autoptr (GString) deck = g_string_new ("<deck id='choices'>");
  g_autoptr (GArray) wishes = g_array_new (FALSE, FALSE, sizeof (SmWish));
  g_autoptr (SmPack) pack = NULL;
  g_autoptr (SmDraft) draft = NULL;
  g_autoptr (SmTuning) tuning = NULL;

  for (int i = 0; i < 360; i++)
    g_string_append_printf (deck, "<choice-card results='%s' drawback='%d'/>",
                            sm_outcome_ids[i % SM_N_OUTCOMES], i);
  pack = sm_test_mod (g_string_append (deck, "</deck>")->str);
  draft = sm_draft_new_as_written (pack);
  g_array_append_vals (wishes, &(SmWish){ 1, 1, 1.0 / 7, NAN }, 1);
  tuning = sm_tuning_new (draft, sm_pack_lookup (sm_draft_pack (draft), SM_KIND_VARIANT, "choice"),
                          wishes, 0, NULL);
  sm_tuning_run (tuning, NULL, note_progress);

  g_assert_cmpfloat (reports.last, ==, 1);
  g_assert_cmpfloat_with_epsilon (sm_tuning_get_result (tuning).error_after,
                                  pow (51.0 / 360 - 1.0 / 7, 2), 1e-15);
}

#define OWN(source)                                                                                \
  "<variants><custom id='own'><pool id='p' " source                                                \
  " count='1'/><result outcome='success' if='p >= target'/><result outcome='failure'/></custom></variants>"

/* One piece decides, so each wish says how many pieces reach its target. */
static void
test_own_mechanics (void)
{
  static const char *const mods[] = {
    "<die id='d' faces='1 2 3 3'/>" OWN ("die='d'"),
    "<die id='d'><face value='1'/><face value='2' marks='x'/><face value='3' copies='0'/></die>" OWN (
        "die='d'"),
    "<deck id='d' bag='true'><card value='1'/><card value='2'/><card value='3' name='Best'/></deck>" OWN (
        "deck='d'"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (mods); i++)
    {
      g_autofree char *answer = NULL;
      g_autoptr (SmPack) pack =
          tune (mods[i], "--variant own --want 1v2=0.7 --want 1v3=0.2 --size 10", &answer);

      sm_assert_json (answer, "proved_best=true better_size=null");
      sm_assert_odds (find_odds (pack, "own", 1, 2), 0, 0.3, 0.7, 0);
      sm_assert_odds (find_odds (pack, "own", 1, 3), 0, 0.8, 0.2, 0);
    }
}

/* A quarter is 8 points from any sixth, and is two eighths. */
static void
test_better_size (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = tune ("", "--variant symbols --want 1v1=0.25", &answer);

  sm_assert_json (answer, "better_size=8");
  sm_assert_contains (answer, "One with 8 faces would");
}

/* Every chance is within half a card of the model's. */
static void
test_single_card (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = tune ("", "--variant single --like go-first --size 24", &answer);
  const SmVariant *single = sm_pack_lookup (pack, SM_KIND_VARIANT, "single");
  g_autoptr (GHashTable) cards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < single->deck->cards.len; i++)
    {
      g_autoptr (SmPiece) piece = sm_deck_to_piece (single->deck, i, NULL);

      g_hash_table_add (cards, g_strdup (piece->spoken));
    }
  g_assert_cmpuint (sm_deck_size (single->deck), ==, 24);
  g_assert_cmpuint (g_hash_table_size (cards), ==, 24);

  for (guint i = 0; i < pack->professions.len * pack->attributes.len * 5; i++)
    {
      const SmProfession *profession = pack->professions.at[i / 5 / pack->attributes.len];
      const SmEntry *attribute = pack->attributes.at[i / 5 % pack->attributes.len];
      int score = profession->attributes.at[attribute->index];
      SmCheck check =
          sm_variant_plain_check (single, score, (int) (i % 5) + 1, &profession->entry, attribute);
      SmOdds odds = sm_variant_odds (single, &check, NULL);
      SmOdds model = find_odds (pack, "go-first", score, check.target);

      g_assert_cmpfloat_with_epsilon (sm_odds_success (&odds), sm_odds_success (&model),
                                      0.5 / 24 + 1e-9);
    }
}

/* In this model the score plays no part, so the odds alone would make every column alike. */
static void
test_strengths_are_kept (void)
{
  g_autofree char *answer = NULL;
  g_autoptr (SmPack) pack = tune ("<die id='d' faces='1 2 3 4'/>" OWN ("die='d'"),
                                  "--variant single --like own", &answer);
  const SmVariant *single = sm_pack_lookup (pack, SM_KIND_VARIANT, "single");
  const SmEntry *scout = sm_pack_lookup (pack, SM_KIND_PROFESSION, "scout");

  g_assert_cmpint (sm_variant_method (single)->grade (single, scout, pack->attributes.at[0]), ==,
                   SM_GRADE_WEAK);
  g_assert_cmpint (sm_variant_method (single)->grade (single, scout, pack->attributes.at[1]), ==,
                   SM_GRADE_EXCELLENT);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/tuning/hidden-tick-deck", test_hidden_tick_deck);
  g_test_add_func ("/tuning/criticals-and-size", test_criticals_and_size);
  g_test_add_func ("/tuning/card-a-line", test_card_a_line);
  g_test_add_func ("/tuning/exponent", test_exponent);
  g_test_add_func ("/tuning/no-blank-criticals", test_no_blank_criticals);
  g_test_add_func ("/tuning/die", test_die);
  g_test_add_func ("/tuning/choice-deck", test_choice_deck);
  g_test_add_func ("/tuning/cancel", test_cancel);
  g_test_add_func ("/tuning/criticals", test_criticals);
  g_test_add_func ("/tuning/refusals", test_refusals);
  g_test_add_func ("/tuning/thousand-lines", test_thousand_lines);
  g_test_add_func ("/tuning/many-kinds", test_many_kinds);
  g_test_add_func ("/tuning/own-mechanics", test_own_mechanics);
  g_test_add_func ("/tuning/better-size", test_better_size);
  g_test_add_func ("/tuning/single-card", test_single_card);
  g_test_add_func ("/tuning/strengths-are-kept", test_strengths_are_kept);
  return g_test_run ();
}
