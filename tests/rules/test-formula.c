#include "sm-formula.h"
#include "sm-test.h"

/* "seven" is 7 and "length(WORD)" the length of that word. */
static gboolean
look_up (const char *word, const char *argument, SmName *name, gpointer data, GError **error)
{
  name->kind = argument != NULL ? (int) strlen (argument) : 7;
  return g_str_equal (word, argument != NULL ? "length" : "seven") ||
         sm_refuse (error, "Unknown: %s.", word);
}

static int
read_name (const SmName *name, gconstpointer data)
{
  return name->kind;
}

static void
test_values (void)
{
  static const struct
  {
    const char *text;
    int value;
  } cases[] = {
    { "2 + 3 * 4", 14 },
    { "(2 + 3) * 4", 20 },
    { "10 - 3 - 2", 5 },
    { "24 / 4 / 2", 3 },
    { "7 / 2", 3 },
    { "-7 / 2", -4 },
    { "7 / -2", -4 },
    { "-7 / -2", 3 },
    { "5 / 0", 0 },
    { "2 * -3", -6 },
    { "−2 – 1", -3 },
    { "+4", 4 },
    { "1 + 1 = 2", 1 },
    { "1 == 2", 0 },
    { "1 != 2", 1 },
    { "2 ≥ 2", 1 },
    { "3 ≤ 2", 0 },
    { "2 > 2", 0 },
    { "1 < 2", 1 },
    { "2 >= 3", 0 },
    { "2 <= 2", 1 },
    { "5 and 3", 1 },
    { "0 or -2", 1 },
    { "1 or 1 and 0", 1 },
    { "not 0 and 0", 0 },
    { "not 1 = 2", 1 },
    { "NOT not 9", 1 },
    { "min(3, max(1, 2))", 2 },
    { "MAX(Seven, 2)", 7 },
    { "seven-1", 6 },
    { "length(health-pack) * 2", 22 },
    { "1000000000 + 5 - 5", 999999995 },
    { "-99999 * 99999 * 99999", -1000000000 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree SmFormula *formula = sm_formula_parse (cases[i].text, look_up, NULL, &error);

      g_test_message ("%s", cases[i].text);
      g_assert_no_error (error);
      g_assert_cmpint (sm_formula_evaluate (formula, read_name, NULL), ==, cases[i].value);
    }
}

static void
assert_slip (const char *text, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_test_message ("%s", text);
  g_assert_null (sm_formula_parse (text, look_up, NULL, &error));
  sm_assert_contains (error->message, part);
}

static void
test_slips (void)
{
  g_autofree char *deep = g_strnfill (SM_MAX_FORMULA_LENGTH, '(');
  g_autofree char *too_long = g_strnfill (SM_MAX_FORMULA_LENGTH + 1, '1');

  assert_slip ("1 +", "character 4");
  assert_slip ("(1", "character 3");
  assert_slip ("1 2", "character 3");
  assert_slip ("1 < 2 < 3", "and");
  assert_slip ("− − eight", "character 5");
  assert_slip ("2 + eight", "Unknown: eight.");
  assert_slip ("min(1)", "character 6");
  assert_slip ("1.5", "Numbers are whole");
  assert_slip (deep, "character");
  assert_slip (too_long, "500");
}

static void
test_noise (void)
{
  static const char *const parts[] = { "1", "0", "999999999", "seven", "length(", "min(", "(",
                                       ")", ")", ",",         "+",     "-",       "*",    "/",
                                       "=", "<", "≥",         " and ", "not ",    " ",    "é" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_read = 0;

  for (guint i = 0; i < 20000; i++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GError) error = NULL;
      g_autofree SmFormula *formula = NULL;

      for (int n = g_rand_int_range (rand, 0, 9); n > 0; n--)
        g_string_append (text, parts[g_rand_int (rand) % G_N_ELEMENTS (parts)]);
      formula = sm_formula_parse (text->str, look_up, NULL, &error);
      n_read += formula != NULL;
      if (formula != NULL)
        g_assert_cmpint (ABS (sm_formula_evaluate (formula, read_name, NULL)), <=, SM_MAX_VALUE);
      else
        g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  g_assert_cmpuint (n_read, >, 200);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/rules/formula/values", test_values);
  g_test_add_func ("/rules/formula/slips", test_slips);
  g_test_add_func ("/rules/formula/noise", test_noise);
  return g_test_run ();
}
