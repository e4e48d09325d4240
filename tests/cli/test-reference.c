/* The tables of right answers in tests/reference, through the real program. */
#include "sm-test.h"

static GStrv
read_rows (const char *relative)
{
  g_autofree char *text = sm_test_read_text (sm_test_source (relative));

  return g_strsplit (g_strchomp (text), "\n", -1);
}

static SmOdds
parse_odds (GStrv cells)
{
  SmOdds odds;

  g_assert_cmpuint (g_strv_length (cells), ==, 9);
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    odds.of[i] = g_ascii_strtod (cells[5 + i], NULL);
  return odds;
}

static void
test_odds (void)
{
  g_auto (GStrv) rows = read_rows ("tests/reference/odds.csv");
  g_auto (SmTestRun) run = { 0 };
  g_autofree char *variant = NULL;

  g_assert_cmpuint (g_strv_length (rows), ==, 386);
  for (guint i = 1; rows[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (rows[i], ",", -1);
      g_autofree char *key =
          g_strdup_printf ("\n%s,%s,%s,%s,%s,", cells[0], cells[1], cells[2], cells[3], cells[4]);
      SmOdds expected = parse_odds (cells);
      g_autofree char *row = NULL;
      g_auto (GStrv) found = NULL;
      const char *start;

      if (g_strcmp0 (variant, cells[0]) != 0)
        {
          g_free (variant);
          variant = g_strdup (cells[0]);
          sm_test_run_clear (&run);
          run = sm_test_cli (
              NULL, "odds --pack '%s' --variant %s --score 0-20 --target 0-20 --format csv",
              SM_TEST_REFERENCE, variant);
          g_assert_true (g_str_has_prefix (run.out, rows[0]));
        }
      sm_assert_contains (run.out, key);
      start = g_strstr_len (run.out, -1, key) + 1;
      row = g_strndup (start, strcspn (start, "\n"));
      found = g_strsplit (row, ",", -1);
      sm_assert_odds (parse_odds (found), expected.of[0], expected.of[1], expected.of[2],
                      expected.of[3]);
    }
}

static void
test_resolutions (void)
{
  static const char *const options[] = { "variant", "score", "target", "dc", "spend", "rolled" };
  g_auto (GStrv) rows = read_rows ("tests/reference/resolutions.csv");

  g_assert_cmpuint (g_strv_length (rows), ==, 41);
  for (guint i = 1; rows[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (rows[i], ",", -1);
      g_autoptr (GString) args = g_string_new (NULL);
      g_autofree char *claim = g_strconcat ("outcome=", cells[6], NULL);
      g_auto (SmTestRun) run = { 0 };

      for (guint j = 0; j < G_N_ELEMENTS (options); j++)
        if (*cells[j] != '\0')
          g_string_append_printf (args, " --%s '%s'", options[j], cells[j]);
      run =
          sm_test_cli (NULL, "resolve --pack '%s' --format json %s", SM_TEST_REFERENCE, args->str);
      g_assert_cmpstr (run.err, ==, "");
      g_assert_cmpint (run.status, ==, 0);
      sm_assert_json (run.out, claim);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/reference/odds", test_odds);
  g_test_add_func ("/cli/reference/resolutions", test_resolutions);
  return g_test_run ();
}
