/* What `check` says of a map. */
#include "sm-review.h"
#include "sm-test.h"

/* The mistake goes on line 3. */
#define MISSION(more, map, scene)                                                                  \
  "<mission id='m' " more                                                                          \
  "><map id='p'><section id='a' x='0' y='0' width='2'/><section id='hall'/>"                       \
  "<link from='a' to='hall'/>" map "</map><scene id='s' text='t' map='p'>" scene                   \
  "<option text='t' to='end'/></scene><scene id='end' text='t' ending='won'/></mission>"
#define IN_MAP(xml) MISSION ("actions='1'", "\n" xml, "")
#define IN_SCENE(xml) MISSION ("actions='1'", "", "\n" xml)
#define ENEMY(xml)                                                                                 \
  "<enemy id='e' defences='1 1 1' health='1' attack='1' against='will' damage='1'>\n" xml "</enemy>"

static void
assert_error (const char *entries, const char *part)
{
  g_autofree char *xml = sm_test_mod_xml (entries);
  g_autoptr (GError) error = NULL;

  g_assert_null (sm_pack_parse (xml, strlen (xml), "mod.xml", &error));
  sm_assert_contains (error->message, part);
  sm_assert_contains (error->message, "mod.xml:3: ");
  g_assert_null (strstr (error->message, "mod.xml:2: "));
}

static void
test_errors (void)
{
  static const char *const cases[][2] = {
    { "\n" MISSION ("", "", ""), "Add actions=" },
    { IN_MAP ("<link from='a' to='hal'/>"), "Did you mean “hall”?" },
    { IN_MAP ("<section id='Hall'/>"), "already used on line 2" },
    { IN_MAP ("<section id='c' x='1' y='0'/>"), "overlaps “a” on line 2" },
    { IN_MAP ("<link from='a' to='a'/>"), "itself" },
    { IN_MAP ("<link from='hall' to='a'/>"), "Line 2 links" },
    { IN_MAP ("<section id='c'/><link from='a' to='c' attribute='vision'/>"), "target=" },
    { IN_MAP ("</map><map id='q'><section id='a'/>"), "already used on line 2" },
    { IN_MAP ("</map><map id='q'><section id='c' hidden='true'/>"), "first section" },
    { IN_MAP ("</map><map id='q'><section id='c'/><link from='c' to='a'/>"), "its own map" },
    { IN_SCENE (
          "<option text='t' to='x'/></scene><scene id='x' text='t'><option text='t' at='a' to='end'/>"),
      "Give the scene map=\"p\"" },
    { IN_SCENE ("<open link='door'/>"), "“door”" },
    { IN_SCENE ("<draw deck='ticks'/>"), "story" },
    { IN_SCENE ("<damage amount='heroes_at(hal)'/>"), "Did you mean “hall”?" },
    { IN_SCENE ("<raise trait='vison' by='1'/>"), "Did you mean “vision”?" },
    { ENEMY ("<tactic id='t' speed='10'/>"), "from 0 to 9" },
    { ENEMY ("<tactic id='t' toward='gaol'/>"), "Did you mean “goal”?" },
    { "\n<mission id='m'><deck id='ticks'><story-card name='n'/></deck><scene id='s' text='t'/></mission>",
      "“ticks”" },
    { "\n<under mission='shaft' variant='tick' targets='1'/>", "Did you mean “ticks”?" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_error (cases[i][0], cases[i][1]);
}

static void
test_limits (void)
{
  g_autoptr (GString) sections = g_string_new (NULL);
  g_autoptr (GString) tactics = g_string_new (NULL);
  g_autofree char *mission = NULL;
  g_autofree char *enemy = NULL;

  for (int i = 0; i < 59; i++)
    g_string_append_printf (sections, "<section id='s%d'/>", i);
  for (int i = 0; i < 17; i++)
    g_string_append_printf (tactics, "<tactic id='t%d'/>", i);
  mission = g_strdup_printf ("\n" MISSION ("actions='1'", "%s", ""), sections->str);
  enemy = g_strdup_printf (
      "\n<enemy id='e' defences='1 1 1' health='1' attack='1' against='will' damage='1'>%s</enemy>",
      tactics->str);
  assert_error (mission, "60");
  assert_error (enemy, "16");
}

static void
test_warnings (void)
{
  static const char *const cases[][2] = {
    { IN_MAP (""), NULL },
    { IN_MAP ("<section id='c'/>"), "can ever reach the section “c”" },
    { IN_MAP ("<section id='c'/><link from='a' to='c' for='enemies'/>"), "can ever reach" },
    { MISSION ("actions='1'", "<section id='c'/>", "<place section='c'/>"), NULL },
    { MISSION ("actions='1'", "\n<section id='c'/>", "<option text='t' at='c' to='end'/>"),
      "No hero can ever take this" },
    { IN_MAP ("<section id='c'/><link from='a' to='c'/><link from='hall' to='c' closed='true'/>"),
      "Nothing opens" },
    { MISSION ("actions='1'", "<section id='c'/><link id='l' from='a' to='c' closed='true'/>",
               "<open link='l'/>"),
      NULL },
    { IN_MAP ("<section id='c' sight='bay'/><link from='a' to='c'/>"),
      "No other section has “bay”" },
    { ENEMY ("<tactic id='t' toward='goal'/>"), "no map has a goal" },
    { IN_MAP ("</map><map id='q'><section id='c'/>"), "No scene is played on the map" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SmPack) pack = sm_test_mod (cases[i][0]);
      g_autoptr (SmProblems) problems = sm_pack_review (pack);
      const GArray *warnings = sm_problems_list (problems, SM_SEVERITY_WARNING);
      g_autoptr (GString) all = g_string_new (NULL);

      for (guint k = 0; k < warnings->len; k++)
        {
          g_assert_cmpint (g_array_index (warnings, SmProblem, k).line, ==, 3);
          g_string_append (all, g_array_index (warnings, SmProblem, k).text);
        }
      if (cases[i][1] != NULL)
        sm_assert_contains (all->str, cases[i][1]);
      else
        g_assert_cmpstr (all->str, ==, "");
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/maps/errors", test_errors);
  g_test_add_func ("/pack/maps/limits", test_limits);
  g_test_add_func ("/pack/maps/warnings", test_warnings);
  return g_test_run ();
}
