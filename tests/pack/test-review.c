#include "sm-review.h"
#include "sm-test.h"

#define MISSION(scenes) "<item id='key'/><mission id='m'>" scenes "</mission>"
#define SCENE(id, more, ways) "\n<scene id='" id "' text='t' " more ">" ways "</scene>"
#define TO(id) "<option text='t' to='" id "'/>"
#define LOCKED(id, item) "<option text='t' to='" id "' needs='" item "'/>"
#define END SCENE ("end", "", "")
#define KEY "items='key'"
#define FOE(rules)                                                                                 \
  "<enemy id='e' defences='1 1 1' health='1' attack='1' against='will' damage='1'>\n" rules        \
  "</enemy>"

/* The lines that earn a warning, each of which must have @part. */
static char *
find_lines (const SmPack *pack, const char *part)
{
  g_autoptr (SmProblems) problems = sm_pack_review (pack);
  const GArray *warnings = sm_problems_list (problems, SM_SEVERITY_WARNING);
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < warnings->len; i++)
    {
      sm_assert_contains (g_array_index (warnings, SmProblem, i).text, part);
      g_string_append_printf (lines, " %d", g_array_index (warnings, SmProblem, i).line);
    }
  return g_strchug (g_string_free (lines, FALSE));
}

/* A mission's first scene is on line 3. */
static void
test_kinds (void)
{
  /* clang-format off */
  static const char *const cases[][3] = {
    { "4", "No ending",
      MISSION (SCENE ("a", "", TO ("pit") TO ("end")) SCENE ("pit", "", TO ("pit")) END) },
    { "", "",
      MISSION (SCENE ("a", "", "<check text='t' attribute='vision' target='1' success='a' failure='a' critical-success='end'/>") END) },

    { "3", "every visit", MISSION (SCENE ("a", KEY, TO ("a") TO ("end")) END) },
    { "5", "every visit",
      MISSION (SCENE ("a", "", TO ("b")) SCENE ("b", "", TO ("c") TO ("end")) SCENE ("c", KEY, TO ("a")) END) },
    /* Between two loops, but on neither. */
    { "", "",
      MISSION (SCENE ("a", "", TO ("a") TO ("b")) SCENE ("b", KEY, TO ("c")) SCENE ("c", "", TO ("c") TO ("end")) END) },

    { "3", "Nobody can hold “key”",
      MISSION (SCENE ("a", "", "<check text='t' needs='key' attribute='vision' target='1' success='b' failure='end'/>") SCENE ("b", "", "") END) },
    /* Behind its own door, too late, and down another branch. */
    { "3", "Nobody", MISSION (SCENE ("a", "", LOCKED ("b", "key")) SCENE ("b", KEY, LOCKED ("end", "key")) END) },
    { "3", "Nobody", MISSION (SCENE ("a", "", LOCKED ("end", "key") TO ("b")) SCENE ("b", KEY, TO ("end")) END) },
    { "5", "Nobody",
      MISSION (SCENE ("a", "", TO ("b") TO ("c")) SCENE ("b", KEY, TO ("end")) SCENE ("c", "", LOCKED ("end", "key")) END) },
    { "", "", MISSION (SCENE ("a", "", LOCKED ("end", "pistol")) END) },
    { "", "", MISSION (SCENE ("a", KEY, LOCKED ("end", "key")) END) },
    { "", "",
      MISSION (SCENE ("a", "", TO ("c") TO ("b")) SCENE ("c", "", LOCKED ("end", "key")) SCENE ("b", KEY, TO ("c")) END) },
    { "", "",
      MISSION (SCENE ("a", "", LOCKED ("end", "key")) END) "<mission id='n'>" SCENE ("a", KEY, "") "</mission>" },

    { "3", "No check with a score and a target from 0 to 10", "<variants><custom id='c'><pool id='p' die='fate' count='score'/>"
      "<result outcome='success' if='p = 20'/>\n<result outcome='success' if='p.high > 2'/>\n<result outcome='failure'/></custom></variants>" },
    { "2", "whom it is aimed at", "<ability id='a' aim='hero'><heal amount='1'/></ability>" },
    { "2", "whom it is aimed at", "<item id='a' aim='enemy'><damage amount='1'/></item>" },
    { "", "", "<ability id='a' aim='hero'><place section='other'/></ability><item id='a' aim='hero' heals='1'/>" },
    { "3", "asks the enemy", FOE ("<on event='hit' if='not has(pistol)'><heal amount='1'/></on>") },
    { "3", "only for a hero", FOE ("<on event='defeated'><give item='pistol'/></on>") },
    { "", "", FOE ("<on event='defeated'><give who='other' item='pistol'/></on>") },
    { "4", "Every ending", MISSION (SCENE ("a", "", TO ("b")) SCENE ("b", "ending='lost'", "")) },
    { "", "", MISSION (SCENE ("a", "", TO ("b") TO ("end")) SCENE ("b", "ending='lost'", "") END) },
    { "2", "only destroys", "<item id='a' attribute='vision' modifier='1' consumable='true'/>" },
    { "", "", "<item id='a' attribute='vision' modifier='1' consumable='true' against='will' damage='1'/>" },
    { "", "", "<item id='a' attribute='vision' modifier='1'/><item id='b' heals='1' consumable='true'/>" },
  };
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SmPack) pack = sm_test_mod (cases[i][2]);
      g_autofree char *lines = find_lines (pack, cases[i][1]);

      g_test_message ("case %u", i);
      g_assert_cmpstr (lines, ==, cases[i][0]);
      g_assert_cmpuint (sm_problems_count (pack->problems, SM_SEVERITY_WARNING), ==, 0);
    }
}

/* Each scene gives the key to its own door, but for one, whose key comes a scene late. */
static void
test_long_mission (void)
{
  g_autoptr (GString) xml = g_string_new (NULL);
  g_autoptr (SmPack) pack = NULL;
  g_autofree char *lines = NULL;
  const int length = 20000;

  for (int i = 0; i < length; i++)
    g_string_append_printf (xml, "<item id='k%d'/>", i);
  g_string_append (xml, "<mission id='m'>");
  for (int i = 0; i < length; i++)
    g_string_append_printf (xml, SCENE ("s%d", "items='k%d'", LOCKED ("s%d", "k%d") TO ("s%d")), i,
                            i, i + 1, i + (i == 997), i + 1);
  g_string_append_printf (xml, SCENE ("s%d", "", "") "</mission>", length);
  pack = sm_test_mod (xml->str);
  lines = find_lines (pack, "“k998”");
  g_assert_cmpstr (lines, ==, "1000");
}

static void
test_shipped (void)
{
  for (const char *const *id = (const char *const[]){ "shipmate", "lighthouse", NULL }; *id != NULL;
       id++)
    {
      g_autoptr (SmPack) pack = sm_test_pack (*id);
      g_autofree char *lines = find_lines (pack, "");

      g_assert_cmpstr (lines, ==, "");
    }
}

static void
test_command (void)
{
  const char *path = sm_test_source ("tests/faults/missions.xml");
  g_auto (SmTestRun) text = sm_test_cli (NULL, "check '%s'", path);
  g_auto (SmTestRun) json = sm_test_cli (NULL, "check '%s' --format json", path);

  g_assert_cmpint (text.status, ==, 0);
  sm_assert_contains (text.err, "missions.xml:4: warning: No ending");
  sm_assert_contains (text.err, "missions.xml:9: warning: The scene “armoury”");
  sm_assert_contains (text.err, "missions.xml:13: warning: Nobody can hold “Key”");
  sm_assert_contains (text.out, "has 4 warnings.");
  g_assert_cmpstr (json.err, ==, text.err);
  sm_assert_json (json.out, "0.kind=attribute 0.count=3");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/review/kinds", test_kinds);
  g_test_add_func ("/pack/review/long-mission", test_long_mission);
  g_test_add_func ("/pack/review/shipped", test_shipped);
  g_test_add_func ("/pack/review/command", test_command);
  return g_test_run ();
}
