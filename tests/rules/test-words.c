#include "sm-test.h"
#include "sm-text.h"

static void
assert_phrase (SmPhrase *phrase, const char *expected)
{
  g_autofree char *text = sm_phrase_format (phrase);

  g_assert_cmpstr (text, ==, expected);
  sm_phrase_free (phrase);
}

static void
test_phrases (void)
{
  assert_phrase (sm_phrase_new ("{a} beats {b}.", "7", SM_NUMBER (-2), NULL), "7 beats −2.");
  assert_phrase (sm_phrase_new ("{a} and {b}", "{b} %s %n", "x", NULL), "{b} %s %n and x");
  assert_phrase (sm_phrase_new ("{a} and {b} {", "one", NULL), "one and  {");
  assert_phrase (sm_phrase_new ("", NULL), "");
}

static void
test_plurals (void)
{
  const char *id = NP_("{who}: one card", "{who}: {count} cards");

  assert_phrase (sm_phrase_new (id, "Ada", SM_NUMBER (0), NULL), "Ada: 0 cards");
  assert_phrase (sm_phrase_new (id, "Ada", SM_NUMBER (1), NULL), "Ada: one card");
  assert_phrase (sm_phrase_new (id, "1", SM_NUMBER (2), NULL), "1: 2 cards");
}

static void
test_only_certainty_is_round (void)
{
  static const struct
  {
    double failure, success;
    const char *text;
  } cases[] = {
    { 1, 0, "0%" },          { 0, 1, "100%" },         { 1, 1e-200, "<1%" },
    { 1e-200, 1, ">99%" },   { 0.004, 0.996, ">99%" }, { 0.006, 0.994, "99%" },
    { 0.375, 0.625, "63%" }, { 0.995, 0.005, "1%" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      SmOdds odds = { { 0, cases[i].failure, cases[i].success, 0 } };
      g_autofree char *any = sm_odds_to_percent (&odds);
      g_autofree char *plain = sm_odds_outcome_to_percent (&odds, SM_SUCCESS);

      g_assert_cmpstr (any, ==, cases[i].text);
      g_assert_cmpstr (plain, ==, cases[i].text);
    }
}

static void
test_numbers (void)
{
  static const char *const minus_two[] = { "-2", "−2", "–2", "\u00A0-02 " };
  static const char *const no_numbers[] = { "",   "-",   "--2", "+-2",       "2.0",
                                            "2x", "1 2", "0x2", "4294967298" };
  int value = 0;

  for (guint i = 0; i < G_N_ELEMENTS (minus_two); i++)
    {
      g_assert_true (sm_text_to_int (minus_two[i], &value));
      g_assert_cmpint (value, ==, -2);
    }
  for (guint i = 0; i < G_N_ELEMENTS (no_numbers); i++)
    g_assert_false (sm_text_to_int (no_numbers[i], &value));
}

static void
test_names (void)
{
  const char *const known[] = { "scout", "engineer", NULL };
  g_autofree char *near = sm_text_suggest ("Enigneer", known);
  g_autofree char *far = sm_text_suggest ("pilot", known);

  g_assert_true (sm_text_equal (" ZOË", "zoe\u0308"));
  g_assert_false (sm_text_equal ("Zoë", "Zoe"));
  g_assert_cmpstr (near, ==, "Did you mean “engineer”?");
  g_assert_cmpstr (far, ==, "Use one of: scout, engineer.");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/rules/words/phrases", test_phrases);
  g_test_add_func ("/rules/words/plurals", test_plurals);
  g_test_add_func ("/rules/words/only-certainty-is-round", test_only_certainty_is_round);
  g_test_add_func ("/rules/words/numbers", test_numbers);
  g_test_add_func ("/rules/words/names", test_names);
  return g_test_run ();
}
