/* Formulas in a player's words. */
#include "sm-test.h"

#include "sm-wording.h"

/* The formula stands as both the amount and the "if" of an effect. */
static void
assert_worded (const char *formula,
               char *(*word) (const SmFormula *, gconstpointer),
               const char *expected)
{
  g_autofree char *entries = g_markup_printf_escaped (
      "<counter id='air' name='Air'/><ability id='a'><heal amount='%s'/></ability>", formula);
  g_autofree char *xml = sm_test_mod_xml (entries);
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_write ("mod.xml", xml));
  const SmEffect *effect =
      ((const SmAbility *) sm_pack_lookup (pack, SM_KIND_ABILITY, "a"))->effects.at[0];
  g_autofree char *words = word (effect->amount, effect);

  g_assert_cmpstr (words, ==, expected);
}

static void
test_numbers (void)
{
  static const char *const cases[][2] = {
    { "2 * 3 - 7", "−1" },
    { "heroes", "1 for each hero" },
    { "1 + 2 * heroes", "1 plus 2 for each hero" },
    { "heroes - 1", "the number of heroes minus 1" },
    { "2 * heroes - 3", "3 less than 2 times the number of heroes" },
    { "(heroes + 1) / 2", "1, 1, 2, 2, 3 or 3 with 1 to 6 heroes" },
    { "air + round - 1", "Air plus the round's number minus 1" },
    { "air - (round - 1)", "Air minus (the round's number minus 1)" },
    { "(air + 1) * 2", "(Air plus 1) times 2" },
    { "full / 2", "half of the user's full health" },
    { "min(air, 3)", "the lower of Air and 3" },
    { "2 + (air > 3)", "2 plus (1 if Air is at least 4, else 0)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_worded (cases[i][0], sm_word_number, cases[i][1]);
}

static void
test_conditions (void)
{
  static const char *const cases[][2] = {
    { "enemies(drone) = 0", "no Drone is in play" },
    { "not enemies", "no enemy is in play" },
    { "3 > air", "Air is at most 2" },
    { "not air < 3", "Air is at least 3" },
    { "air != 0", "Air is above 0" },
    { "air = 1", "Air is 1" },
    { "has(pistol) >= 1", "Pistol is carried" },
    { "full / 2 >= health", "the user's health is at most half of the user's full health" },
    { "full > health", "health is not full" },
    { "2 > distance", "a hero is within 1 link" },
    { "distance > 2", "no hero is within 2 links" },
    { "heroes > 0 and standing = 0", "no hero stands" },
    { "heroes > 0 or air", "" },
    { "not (air and enemies)", "Air is 0 or no enemy is in play" },
    { "air or enemies and round = 2",
      "Air is above 0 or (an enemy is in play and the round's number is 2)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_worded (cases[i][0], sm_word_condition, cases[i][1]);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/wording/numbers", test_numbers);
  g_test_add_func ("/pack/wording/conditions", test_conditions);
  return g_test_run ();
}
