#include "sm-report.h"
#include "sm-test.h"

#include <math.h>
#include <unistd.h>

/* Ada's Physique of 2 gives +4 against DC 15, so half of these checks succeed. */
#define EVEN_CHECK "check Ada physique 2"
#define REAL_D20 SM_TEST_PARTY "; variant d20; resolver table"

static void
run_at (SmGame *game, double seconds, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", -1);

  g_assert_true (sm_game_run (
      game,
      &(SmCommand){ (const char *const *) words, .time = (gint64) (seconds * G_TIME_SPAN_SECOND) },
      NULL));
}

static void
play_checks (SmGame *game, guint count, const char *outcome)
{
  for (guint i = 0; i < count; i++)
    {
      sm_test_play (game, EVEN_CHECK);
      sm_test_play (game, outcome);
    }
}

static SmReport *
report_on (SmGame *game)
{
  SmReport *report = sm_report_new ();

  g_assert_true (sm_report_add_game (report, game, NULL));
  return report;
}

static void
test_medians_ignore_a_break (void)
{
  static const double times[][2] = { { 10, 14 }, { 20, 26 }, { 1026, 1031 }, { 1039, 2000 } };
  g_autoptr (SmGame) game = sm_test_game ("", REAL_D20);
  g_autoptr (SmReport) report = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    {
      run_at (game, times[i][0], EVEN_CHECK);
      run_at (game, times[i][1], "choose success");
    }
  report = report_on (game);
  g_assert_cmpuint (sm_report_get (report, 0)->n_checks, ==, 4);
  g_assert_cmpfloat (sm_report_get (report, 0)->seconds_to_verdict, ==, 5.5);
  g_assert_cmpfloat (sm_report_get (report, 0)->seconds_between, ==, 8);
}

/* Of 20 fair tosses, 5 or fewer heads come 2.07 times in 100, and 6 or fewer 5.77 times. */
static void
test_luck (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", REAL_D20);
  g_autoptr (SmReport) early = NULL;
  g_autoptr (SmReport) report = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  play_checks (game, 4, "choose failure");
  play_checks (game, 5, "choose success");
  play_checks (game, 10, "choose critical-failure");
  early = report_on (game);
  before = sm_report_format (early, SM_FORMAT_TEXT);
  sm_assert_contains (before, "too little data");

  play_checks (game, 1, "choose failure");
  report = report_on (game);
  after = sm_report_format (report, SM_FORMAT_JSON);
  sm_assert_json (
      after,
      "0.checks=20 0.critical_failure=10 0.failure=5 0.success=5 0.usual_low=6 0.usual_high=14 0.luck=low 0.losing_streak=11");
  g_assert_cmpfloat_with_epsilon (sm_report_get (report, 0)->expected[SM_CRITICAL_SUCCESS], 1,
                                  1e-12);
}

static void
test_groups_and_undo (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", SM_TEST_PARTY "; variant d20; " EVEN_CHECK "; " EVEN_CHECK
                        "; undo; resolver dice; " EVEN_CHECK "; roll 7; resolver app");
  g_autoptr (SmPack) harder = sm_test_mod (
      "<variants><d20 id='d20' bonus-per-point='2' dc-base='12' dc-per-target='2'/></variants>");
  g_autoptr (SmReport) report = NULL;
  g_autofree char *json = NULL;

  g_assert_true (sm_game_run (
      game, &(SmCommand){ (const char *const[]){ "adopt", NULL }, .pack = harder }, NULL));
  sm_test_play (game, EVEN_CHECK "; " EVEN_CHECK "; " EVEN_CHECK);
  g_assert_true (sm_game_rate (game, 5, 2, "quick", NULL));
  g_assert_true (sm_game_rate (game, 4, 3, "", NULL));
  sm_test_play (game, "undo");

  report = report_on (game);
  json = sm_report_format (report, SM_FORMAT_JSON);
  sm_assert_json (
      json,
      "0.resolver=app 0.checks=1 0.speed=null 1.resolver=dice 1.checks=1 1.failure=1 2.resolver=app 2.checks=2 2.ratings=2 2.notes=quick 3=absent");
  g_assert_cmpstr (sm_report_get (report, 0)->revision, ==, sm_report_get (report, 1)->revision);
  g_assert_cmpstr (sm_report_get (report, 0)->revision, !=, sm_report_get (report, 2)->revision);
  g_assert_cmpfloat (sm_report_get (report, 2)->speed, ==, 4.5);
}

/* An enemy's successes are the heroes' losses. */
static void
test_streak_is_the_heroes (void)
{
  g_autoptr (SmGame) game = sm_test_game (
      "", REAL_D20
      "; enemies enemy-acts; enemy add drone; defend Ada A; choose success; defend Ada A; choose success; defend Ada A; choose failure");
  g_autoptr (SmReport) report = report_on (game);

  g_assert_cmpuint (sm_report_get (report, 0)->losing_streak, ==, 2);
}

/* Checks that pass within an enemy turn take no time, and would drag the median to nothing. */
static void
test_enemy_turn_is_not_timed (void)
{
  g_autoptr (SmGame) game =
      sm_test_game ("", SM_TEST_PARTY "; enemy add drone; enemy add drone; enemies attack");
  g_autoptr (SmReport) report = report_on (game);

  g_assert_cmpuint (sm_report_get (report, 0)->n_checks, ==, 2);
  g_assert_true (isnan (sm_report_get (report, 0)->seconds_to_verdict));
}

static void
test_cells_stay_text (void)
{
  static const char *const cases[][2] = {
    { "=1+1", "'=1+1" },
    { "+1", "'+1" },
    { "-1", "'-1" },
    { "@x", "'@x" },
    { "a, \"b\"", "\"a, \"\"b\"\"\"" },
    { "=a,b", "\"'=a,b\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SmSheet) sheet =
          sm_sheet_new_with_header ((const char *const[]){ "note", "number", NULL });
      g_autofree char *expected = g_strdup_printf ("note,number\n%s,-0.5\n", cases[i][1]);
      g_autofree char *csv = NULL;

      sm_sheet_add_text (sheet, cases[i][0]);
      sm_sheet_add_double (sheet, -0.5);
      csv = sm_sheet_format (sheet, SM_FORMAT_CSV);
      g_assert_cmpstr (csv, ==, expected);
    }
}

static void
test_several_games (void)
{
  const char *script =
      "hero add Ada scout\ncheck Ada vision 2\ncheck Ada vision 3\nrate 5 4 '=SUM(A1)'\n";
  g_auto (SmTestRun) first = sm_test_cli (script, "play first");
  g_auto (SmTestRun) second = sm_test_cli (script, "play second");
  int linked = symlink ("first", sm_test_scratch ("latest"));
  g_auto (SmTestRun) json = sm_test_cli ("", "report first second ./first latest --format json");
  g_auto (SmTestRun) csv = sm_test_cli ("", "report first --format csv");
  g_auto (SmTestRun) missing = sm_test_cli ("", "report first third");

  g_assert_cmpint (linked, ==, 0);
  sm_assert_json (
      json.out,
      "0.variant=go-first 0.checks=4 0.ratings=2 0.speed=5 0.luck=too-little-data 1=absent");
  sm_assert_contains (csv.out, ",'=SUM(A1)\n");
  g_assert_cmpint (missing.status, ==, 1);
  sm_assert_contains (missing.err, "third");
}

static void
test_a_copy_counts_once (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", REAL_D20);
  g_autoptr (SmGame) stranger = sm_test_game ("", REAL_D20);
  g_autoptr (SmGame) copy = NULL;
  g_autoptr (SmReport) report = NULL;

  play_checks (game, 3, "choose failure");
  g_assert_true (sm_game_rate (game, 1, 1, "Shared", NULL));
  g_assert_true (sm_game_save_copy (game, sm_test_scratch ("copy"), NULL));
  copy = sm_test_open (sm_test_scratch ("copy"));
  play_checks (copy, 2, "choose failure");
  g_assert_true (sm_game_rate (copy, 1, 1, "Own", NULL));
  play_checks (stranger, 3, "choose failure");

  report = report_on (game);
  g_assert_true (sm_report_add_game (report, copy, NULL));
  g_assert_cmpuint (sm_report_get (report, 0)->n_checks, ==, 5);
  g_assert_cmpuint (sm_report_get (report, 0)->losing_streak, ==, 5);
  g_assert_cmpstr (sm_report_get (report, 0)->notes->str, ==, "Shared | Own");
  g_assert_true (sm_report_add_game (report, stranger, NULL));
  g_assert_cmpuint (sm_report_get (report, 0)->n_checks, ==, 8);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/report/medians-ignore-a-break", test_medians_ignore_a_break);
  g_test_add_func ("/report/luck", test_luck);
  g_test_add_func ("/report/groups-and-undo", test_groups_and_undo);
  g_test_add_func ("/report/streak-is-the-heroes", test_streak_is_the_heroes);
  g_test_add_func ("/report/enemy-turn-is-not-timed", test_enemy_turn_is_not_timed);
  g_test_add_func ("/report/cells-stay-text", test_cells_stay_text);
  g_test_add_func ("/report/several-games", test_several_games);
  g_test_add_func ("/report/a-copy-counts-once", test_a_copy_counts_once);
  return g_test_run ();
}
