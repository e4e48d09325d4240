/* `level`, on missions of one check, whose share of wins `odds` gives exactly. */
#include "sm-test.h"

#define LEAP(id, target)                                                                           \
  "<mission id='" id "'><scene id='a' text='t'>"                                                   \
  "<check text='t' attribute='vision' target='" target "' success='won' failure='lost'/></scene>"  \
  "<scene id='won' text='t' ending='won'/><scene id='lost' text='t' ending='lost'/></mission>"
#define LEVEL "level --pack mod.xml --party scout --seed 1 --output level.xml "

static void
write_mod (const char *entries)
{
  g_autofree char *xml = sm_test_mod_xml (entries);

  sm_test_write ("mod.xml", xml);
}

/* Of the scout's check against @target in the levelled pack. */
static double
find_chance (const char *variant, int target)
{
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_scratch ("level.xml"));
  const SmVariant *found = sm_pack_lookup (pack, SM_KIND_VARIANT, variant);
  const SmMission *mission = sm_pack_lookup (pack, SM_KIND_MISSION, "m");
  SmCheck check = sm_variant_plain_check (
      found, 4, target + (mission->shifts != NULL ? mission->shifts[found->entry.index] : 0),
      pack->professions.at[0], pack->attributes.at[1]);
  SmOdds odds = sm_variant_odds (found, &check, NULL);

  return sm_odds_success (&odds);
}

static void
test_like (void)
{
  static const char *const variants[] = { "symbols", "ticks", "choice", "single", "d20" };
  g_auto (SmTestRun) run =
      (write_mod (LEAP ("m", "4")),
       sm_test_cli (
           NULL, LEVEL
           "--mission m --like go-first --variant symbols,ticks,choice,single,d20 --format json"));
  g_autofree char *xml = sm_test_read_text (sm_test_scratch ("level.xml"));
  g_autoptr (SmPack) pack = sm_test_pack (sm_test_scratch ("level.xml"));

  sm_assert_json (
      run.out,
      "0.variant=go-first 0.changes= 1.reached=true 5.variant=d20 5.reached=true 6=absent");
  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    g_assert_cmpfloat_with_epsilon (find_chance (variants[i], 4), find_chance ("go-first", 4), 0.1);
  g_assert_cmpuint (
      ((const SmDie *) sm_pack_lookup (pack, SM_KIND_DIE, "symbol"))->faces.values.len, ==, 6);
  sm_assert_contains (xml, "extends=");
  g_assert_null (strstr (xml, "go-first"));
}

/* Its die is also a condition's, which must keep it as it is. */
static void
test_own_mechanic (void)
{
  g_auto (SmTestRun) run = { 0 };
  g_autoptr (SmPack) pack = NULL;

  write_mod (LEAP (
      "m",
      "2") "<condition id='itch' change='fate'/><variants><custom id='own'><pool id='p' die='fate' count='score'/>"
           "<result outcome='success' if='p >= target'/><result outcome='failure'/></custom></variants>");
  run = sm_test_cli (NULL, LEVEL "--mission m --aim 75 --variant own");
  sm_assert_contains (run.out, "The aim is to win 75% of games.");
  g_assert_cmpfloat_with_epsilon (find_chance ("own", 2), 0.75, 0.08);
  pack = sm_test_pack (sm_test_scratch ("level.xml"));
  g_assert_cmpint (sm_die_count (sm_pack_lookup (pack, SM_KIND_DIE, "fate"), 0, 0), ==, 3);
}

/* The second mission is far harder, and was shifted already. */
static void
test_each_mission_has_its_shift (void)
{
  g_auto (SmTestRun) run = { 0 };
  g_autoptr (SmPack) pack = NULL;
  const SmMission *easy;
  const SmMission *hard;
  guint d20;

  write_mod (LEAP ("m", "1") LEAP ("n", "5") "<under mission='n' variant='d20' targets='2'/>");
  run = sm_test_cli (NULL, LEVEL "--mission m,n --aim 50 --variant d20");
  g_assert_cmpstr (run.err, ==, "");
  pack = sm_test_pack (sm_test_scratch ("level.xml"));
  easy = sm_pack_lookup (pack, SM_KIND_MISSION, "m");
  hard = sm_pack_lookup (pack, SM_KIND_MISSION, "n");
  d20 = ((const SmEntry *) sm_pack_lookup (pack, SM_KIND_VARIANT, "d20"))->index;
  g_assert_cmpint (hard->shifts[d20] - easy->shifts[d20], <, 2);
}

static void
test_out_of_reach (void)
{
  g_auto (SmTestRun) idle = { 0 };
  g_auto (SmTestRun) fated = { 0 };

  write_mod (
      "<mission id='m'><scene id='a' text='t' ending='won'/></mission>"
      "<mission id='n'><scene id='a' text='t'><check text='t' attribute='vision' target='1' success='b' failure='b'/></scene>"
      "<scene id='b' text='t' ending='lost'/></mission>");
  idle = sm_test_cli (NULL, LEVEL "--mission m --aim 50 --variant ticks");
  fated = sm_test_cli (NULL, LEVEL "--mission n --aim 50 --variant ticks --format json");
  sm_assert_contains (idle.out, "It does not reach the aim. No check is made");
  sm_assert_json (fated.out, "0.reached=false 0.won_after=0 0.changes=");
  sm_assert_contains (fated.out, "make no difference");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "--mission m", "Give either --like or --aim" },
    { "--mission m --aim 100", "from 1 to 99" },
    { "--mission m --like go-frist", "“go-first”" },
    { "--mission m --aim 50 --variant ticks,tocks", "“tocks”" },
    { "--mission m,shat --aim 50", "“shaft”" },
    { "--mission , --aim 50", "--mission needs ids" },
  };

  write_mod (LEAP ("m", "1"));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SmTestRun) run = sm_test_cli (NULL, LEVEL "%s", cases[i][0]);

      sm_assert_contains (run.err, cases[i][1]);
      g_assert_false (g_file_test (sm_test_scratch ("level.xml"), G_FILE_TEST_EXISTS));
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/level/like", test_like);
  g_test_add_func ("/cli/level/own-mechanic", test_own_mechanic);
  g_test_add_func ("/cli/level/each-mission-has-its-shift", test_each_mission_has_its_shift);
  g_test_add_func ("/cli/level/out-of-reach", test_out_of_reach);
  g_test_add_func ("/cli/level/refusals", test_refusals);
  return g_test_run ();
}
