#include "sm-test.h"

static SmTestRun
play (const char *game, const char *script)
{
  return sm_test_cli (script, "play %s --pack '%s' --seed 1 --format json", game,
                      SM_TEST_REFERENCE);
}

static void
test_replies (void)
{
  static const char *const steps[][2] = {
    { "hero add Ada scout", "ok=true step=1" },
    { "enemy add drone", "step=2 label=A" },
    { "nonsense", "ok=false step=absent" },
    { "variant d20", "step=3" },
    { "odds Ada physique 2", "step=3 odds.3=0.050000000000000003 odds.4=absent" },
    { "variant tokens", "step=4" },
    { "attack ada a pistol", "step=5 outcome=absent choices.2.amount=1 choices.3=absent" },
    { "round", "ok=false" },
    { "odds Ada vision 5", "ok=true step=5 cost=1" },
    { "spend 1", "step=6 outcome=critical-success choices=absent" },
    { "undo", "step=5 choices.1.suggested=true" },
    { "redo", "step=6" },
    { "defend Ada A", "step=7 choices.2=absent" },
    { "choose 1", "step=8 outcome=failure" },
    { "enemies auto-hit", "step=9" },
    { "defend Ada A", "step=10 outcome=absent" },
    { "give Ada wrench", "step=11" },
    { "condition Ada add weakened", "step=12" },
    { "rest Ada", "step=13" },
    { "round", "step=14" },
    { "variant ticks", "step=15" },
    { "check Ada vision 9", "step=16 outcome=failure" },
  };
  g_autoptr (GString) script = g_string_new (NULL);
  g_auto (SmTestRun) run = { 0 };
  g_auto (SmTestRun) shown = { 0 };
  g_auto (GStrv) lines = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_string_append_printf (script, "%s\n", steps[i][0]);
  run = play ("game", script->str);
  lines = g_strsplit (run.out, "\n", -1);
  g_assert_cmpint (run.status, ==, 0);
  g_assert_cmpuint (g_strv_length (lines), ==, G_N_ELEMENTS (steps) + 1);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    sm_assert_json (lines[i], steps[i][1]);
  shown = sm_test_cli (NULL, "show game --format json");
  sm_assert_json (
      shown.out,
      "step=16 variant=ticks scene=null heroes.0.name=Ada heroes.0.health=6 heroes.0.tokens=10 "
      "enemies.0.label=A enemies.0.health=1 decks.ticks={draw:26,hand:0,discard:4,known:0} generator=absent");
}

static void
test_keeps_its_own (void)
{
  g_auto (SmTestRun) first = play ("game", "mission shaft");
  g_auto (SmTestRun) second = sm_test_cli ("option 1", "play game --pack lighthouse --format json");

  g_assert_cmpstr (first.err, ==, "");
  sm_assert_contains (second.err, "keeps its own");
  sm_assert_json (second.out, "ok=true step=2");
}

static void
test_typed_scripts (void)
{
  static const char *const scripts[] = {
    "\uFEFFhero add \"Zoë Ek\" scout\r\ncheck \"Zoë Ek\" vision 3 -1\r\n",
    "\n# The party\n  HERO\tAdd 'Zoë Ek' Scout  # late\n\ncheck zoë\\ ek VISION 3 -1",
    "hero\u00A0add “Zoë Ek” scout\ncheck „Zoë Ek“ vision 3 −1\n",
    "# Classic Mac\rhero add 'Zoë Ek' scout\r\rcheck 'Zoë Ek' vision 3 -1\r",
    "hero add ‘Zoë Ek’ scout\ncheck ‘Zoë Ek’ vision 3 -1\n",
  };
  g_auto (SmTestRun) plain =
      play ("plain", "hero add 'Zoë Ek' scout\ncheck 'Zoë Ek' vision 3 -1\n");

  sm_assert_contains (plain.out, "\"step\":2");
  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autofree char *name = g_strdup_printf ("game-%u", i);
      g_auto (SmTestRun) run = play (name, scripts[i]);

      g_assert_cmpstr (run.out, ==, plain.out);
    }
}

static void
test_curly_apostrophe_stays (void)
{
  g_auto (SmTestRun) run = play ("game", "hero add O’Neil scout");

  sm_assert_contains (run.out, "O’Neil joins");
}

static void
test_hard_space_in_a_name (void)
{
  g_auto (SmTestRun) run = play ("game", "hero add 'Bo\u00A0Li' scout\nrest 'bo li'");

  sm_assert_contains (run.out, "\"step\":2");
}

static void
test_other_encoding (void)
{
  g_auto (SmTestRun) run = play ("game", "hero add Zo\xeb scout\n");

  sm_assert_json (run.out, "ok=false");
  sm_assert_contains (run.out, "UTF-8");
}

static void
test_for_people (void)
{
  static const char *const parts[] = {
    "1 · <b>R&D</b> 'x' %s joins as Scout",
    "Seat a hero",
    "engineer",
    "Physique 2, Vision 4",
    "Draw pile: 36",
    "1: Override the lock",
    "The rating is saved",
    "A copy is saved",
    "   2  The mission begins",
    "step 0",
  };
  g_auto (SmTestRun) run = sm_test_cli (
      "hero add \"<b>R&D</b> 'x' %s\" scout\nhelp\nlist professions\nshow\npiles ticks\nmission halcyon\n"
      "rate 5 4 Good\ncopy other\nlog\nundoo\nsequel next\nquit\nround\n",
      "play game");

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    sm_assert_contains (run.out, parts[i]);
  g_assert_null (strstr (run.out, "Round 2"));
  g_assert_cmpstr (run.err, ==, "Line 10: There is no command “undoo”. Did you mean “undo”?\n");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/play/replies", test_replies);
  g_test_add_func ("/cli/play/keeps-its-own", test_keeps_its_own);
  g_test_add_func ("/cli/play/typed-scripts", test_typed_scripts);
  g_test_add_func ("/cli/play/curly-apostrophe-stays", test_curly_apostrophe_stays);
  g_test_add_func ("/cli/play/other-encoding", test_other_encoding);
  g_test_add_func ("/cli/play/for-people", test_for_people);
  g_test_add_func ("/cli/play/hard-space-in-a-name", test_hard_space_in_a_name);
  return g_test_run ();
}
