/* What the lab makes of a run, from rows whose counts are written out here. */
#include "sm-test.h"

#include "sm-advice.h"
#include "sm-balance-charts.h"
#include "sm-profile.h"

/* Of 1,000 games with 10 checks each. */
typedef struct
{
  const char *variant;
  guint won;
  double pieces, foregone;
  const char *snag;
} Figures;

static GPtrArray *
make_rows (SmPack *pack, const Figures *figures)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func (g_free);

  for (; figures->variant != NULL; figures++)
    {
      SmBalanceRow row = { SM_ROW_MAIN,
                           { pack, pack->missions.at[0],
                             sm_pack_lookup (pack, SM_KIND_VARIANT, figures->variant) },
                           .value = SM_UNSET,
                           .snag = figures->snag };

      row.totals.counts[SM_COUNT_GAMES] = 1000;
      row.totals.counts[SM_COUNT_WON] = figures->won;
      row.totals.counts[SM_COUNT_CHECKS] = 10000;
      row.totals.counts[SM_COUNT_PIECES] = (guint64) (10000 * figures->pieces);
      row.totals.counts[SM_COUNT_FOREGONE] = (guint64) (10000 * figures->foregone);
      g_ptr_array_add (rows, g_memdup2 (&row, sizeof row));
    }
  return rows;
}

static void
test_answers (void)
{
  static const struct
  {
    Figures figures[4];
    const char *headline, *part;
  } cases[] = {
    { { { "single", 750, 1, 0.5 }, { "symbols", 740, 3.5, 0.125 } },
      "Use Symbolic dice",
      "Single card, is quicker, with one die or card to read, but 50% are foregone" },
    { { { "go-first", 750, 6, 0 }, { "symbols", 740, 3.5, 0.125 } },
      "Use Symbolic dice",
      "Go First dice, has 6.0 dice or cards to read, but is harder to foresee" },
    { { { "ticks", 750, 3.6, 0.135 }, { "symbols", 740, 3.5, 0.125 } },
      "Use Symbolic dice",
      "Tick cards, is as good" },
    { { { "go-first", 750, 6, 0 }, { "d20", 740, 1, 0 } }, "Use d20", "does nothing better" },
    { { { "tokens", 750, 0, 1 }, { "single", 740, 1, 0.5 } },
      "Use Single card",
      "That is predictable" },
    { { { "go-first", 750, 6, 0 }, { "d20", 200, 1, 0 } },
      "No variant can be recommended yet",
      "Under d20, 20% of games are won" },
    { { { "go-first", 750, 6, 0 }, { "d20", 200, 1, 0, "Snag." }, { "symbols", 740, 3.5, 0.125 } },
      "Use Symbolic dice",
      "no numbers made it as hard: d20." },
    { { { "d20", 200, 1, 0, "Snag." } }, "No variant can be recommended yet", "Snag." },
    { { { "d20", 200, 1, 0 } }, "d20 wins 20%", "A check has one die" },
  };
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) rows = make_rows (pack, cases[i].figures);
      g_auto (SmAdvice) advice = sm_balance_rows_advise (rows, NULL);

      g_assert_cmpstr (advice.headline, ==, cases[i].headline);
      sm_assert_contains (advice.reason, cases[i].part);
      g_assert_cmpint (advice.favourite != NULL, ==, g_str_has_prefix (advice.headline, "Use"));
    }
}

/* Thirty checks, each of which takes that long. */
static void
play_timed (SmGame *game, const char *variant, int seconds)
{
  sm_game_run (game, &(SmCommand){ (const char *[]){ "variant", variant, NULL } }, NULL);
  for (int i = 0; i < 30; i++)
    {
      gint64 time = (sm_game_step (game) + 1) * G_TIME_SPAN_MINUTE;

      g_assert_true (
          sm_game_run (game,
                       &(SmCommand){ (const char *[]){ "check", "Ada", "vision", "2", NULL }, time,
                                     .begun = time - seconds * G_TIME_SPAN_SECOND },
                       NULL));
    }
}

/* At this table the six dice are read sooner than the one. */
static void
test_measured_seconds (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
  SmPack *pack = sm_game_state (game)->pack;
  g_autoptr (GPtrArray) rows = make_rows (
      pack, (const Figures[]){ { "go-first", 750, 6, 0 }, { "d20", 740, 1, 0 }, { NULL } });
  SmBalancePlan plan = { { pack, pack->missions.at[0] } };

  for (int n_timed = 1; n_timed <= 2; n_timed++)
    {
      g_autoptr (SmReport) report = sm_report_new ();
      g_autoptr (SmChart) chart = NULL;
      g_auto (SmAdvice) advice = { NULL };

      play_timed (game, n_timed == 1 ? "d20" : "go-first", n_timed == 1 ? 5 : 2);
      g_assert_true (sm_report_add_game (report, game, NULL));
      advice = sm_balance_rows_advise (rows, report);
      chart = sm_balance_rows_chart_aims (rows, &plan, report, NULL);
      g_assert_cmpstr (advice.headline, ==, n_timed == 1 ? "Use d20" : "Use Go First dice");
      sm_assert_contains (advice.reason, n_timed == 1 ? "one die" : "2.0 seconds");
      sm_assert_contains (chart->spoken->str, n_timed == 1 ? "d20: to read 1.0, foregone 0%."
                                                           : "d20: to read 5.0 seconds");
      g_assert_cmpfloat (
          g_array_index (((SmSeries *) chart->series->pdata[0])->points, SmChartPoint, 0).x, ==,
          n_timed);
    }
}

/* With a score of 1, a target of 3 costs two tokens. */
static void
test_costs_have_no_scale (void)
{
  g_autoptr (SmPack) pack = sm_test_pack (SM_TEST_REFERENCE);
  g_autoptr (SmProfile) tokens =
      sm_profile_new (pack, sm_pack_lookup (pack, SM_KIND_VARIANT, "tokens"), NULL);
  g_autoptr (SmProfile) dice = sm_profile_new (pack, pack->default_variant, NULL);
  g_autoptr (SmChart) map = sm_profile_chart (tokens, NULL, SM_UNSET);
  g_autoptr (SmChart) curves =
      sm_profiles_chart_curves (&(GPtrArray){ (gpointer[]){ tokens, dice }, 2 }, NULL, 3, SM_UNSET);

  g_assert_cmpstr (g_array_index (map->cells, SmHeatCell, 9).text, ==, "2");
  for (guint i = 0; i < map->cells->len; i++)
    g_assert_cmpint (g_array_index (map->cells, SmHeatCell, i).band, <, 0);
  g_assert_cmpuint (curves->series->len, ==, 1);
  sm_assert_contains (curves->spoken->str, "Go First dice: 75, 62, 54, 49, 47.");
  sm_assert_contains (curves->caption, "Tokens");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/lab/advice/answers", test_answers);
  g_test_add_func ("/lab/advice/measured-seconds", test_measured_seconds);
  g_test_add_func ("/lab/advice/costs-have-no-scale", test_costs_have_no_scale);
  return g_test_run ();
}
