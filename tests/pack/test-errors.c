#include "sm-test.h"

#include <sys/stat.h>

/* Checks that some line of the report starts with @place and has @part. */
static void
assert_problem (const char *report, const char *place, const char *part)
{
  g_auto (GStrv) lines = g_strsplit (report, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    if (g_str_has_prefix (lines[i], place) && strstr (lines[i], part) != NULL)
      return;
  g_error ("Expected “%s … %s” in: %s", place, part, report);
}

static char *
report_on (const char *xml)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sm_pack_parse (xml, strlen (xml), "mod.xml", &error));
  g_assert_error (error, SM_ERROR, SM_ERROR_PACK);
  return g_strdup (error->message);
}

static void
assert_bad_mod (const char *entries, const char *place, const char *part)
{
  g_autofree char *xml = sm_test_mod_xml (entries);
  g_autofree char *report = report_on (xml);

  assert_problem (report, place, part);
}

/* One mistake each. */
static const struct
{
  const char *xml, *remedy;
} mistakes[] = {
  { "<skil id='a'/>", "Did you mean “skill”?" },
  { "<item id='b' heels='1'/>", "Did you mean “heals”?" },
  { "<skill id='c' attribute='vison'/>", "Did you mean “vision”?" },
  { "<item id='d'/><item id='D'/>", "already used on line" },
  { "<item heals='1'/>", "Add id=" },
  { "<item id='two words'/>", "Use a hyphen" },
  { "<skill id='e'/>", "Add attribute=" },
  { "<item id='f' heals='1.5'/>", "whole number from 0 to 999, not “1.5”" },
  { "<item id='g' consumable='ture'/>", "Did you mean “true”?" },
  { "<item id='h' damage='1'/>", "Add against=" },
  { "<item id='i' attribute='vision' against='will'/>", "Add damage=" },
  { "<item id='j' skills='handgun hackng'/>", "Did you mean “hacking”?" },
  { "<item id='k'>A note</item>", "“A note” stands loose" },
  { "<item id='l'><name>Ding</name></item>", "<name xml:lang=" },
  { "<counter id='m'><row/></counter>", "Remove it." },
  { "<enemy id='n' defences='1 2' health='1' attack='1' against='will' damage='1'/>",
    "has 2 numbers and needs 3" },
  { "<enemy id='o' defences='1 2 100' health='1' attack='1' against='will' damage='1'/>",
    "from 0 to 99" },
  { "<die id='p' faces='open opne blank'/>", "Did you mean “open”?" },
  { "<die id='q' faces=''/>", "from 1 to 100 faces" },
  { "<deck id='r'/>", "Add at least one" },
  { "<deck id='s'><tick-card ticks='3'/></deck>", "from 0 to 2" },
  { "<deck id='t'><tick-card ticks='1'/><choice-card results='success'/></deck>", "its own deck" },
  { "<deck id='u'><tick-card ticks='1' copies='1000'/><tick-card ticks='0'/></deck>",
    "the limit is 1000" },
  { "<deck id='v'><profession-card><row profession='scout' values='1 1 1'/></profession-card></deck>",
    "Add <row profession=\"engineer\"" },
  { "<variants><go-first id='w' player-die='player' obstacle-die='player'/></variants>",
    "share the number 1" },
  { "<variants><symbol-dice id='x' die='fate'/></variants>", "blank, open or filled" },
  { "<variants><tick-cards id='y' deck='choices'/></variants>", "Name a deck of <tick-card>" },
  { "<variants><tokens id='z' start='1' refill-die='fate'/></variants>", "faces of 0 or more" },
  { "<variants default='tokns'/>", "Did you mean “tokens”?" },
  { "<mission id='m1'/>", "at least one <scene>" },
  { "<mission id='m2'><scene id='a' text='t'><option text='t' to='b'/></scene></mission>",
    "no <scene> has that id" },
  { "<mission id='m3'><scene id='a' text='t'/><scene id='b' text='t'/></mission>",
    "“b” cannot be reached" },
  { "<mission id='m4'><scene id='a' text='t'><check text='t' target='1' success='a' failure='a'/></scene></mission>",
    "either attribute=" },
};

static void
test_all_in_one_run (void)
{
  g_autoptr (GString) entries = g_string_new (NULL);
  g_autofree char *xml = NULL;
  g_autofree char *report = NULL;
  g_auto (GStrv) lines = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    g_string_append_printf (entries, "%s\n", mistakes[i].xml);
  xml = sm_test_mod_xml (entries->str);
  report = report_on (xml);
  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *place = g_strdup_printf ("mod.xml:%u: ", i + 2);

      assert_problem (report, place, mistakes[i].remedy);
      assert_bad_mod (mistakes[i].xml, "mod.xml:2: ", mistakes[i].remedy);
    }
  lines = g_strsplit (report, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, G_N_ELEMENTS (mistakes));
}

static char *
repeat (const char *before, const char *part, guint times, const char *after)
{
  GString *text = g_string_new (before);

  for (guint i = 0; i < times; i++)
    g_string_append (text, part);
  return g_string_free (g_string_append (text, after), FALSE);
}

static void
test_lines (void)
{
  g_autofree char *far = repeat ("", "\n", 70000, "<skil/>");

  assert_bad_mod ("<item\nid='a'\nheels='1'/>", "mod.xml:2: ", "heels");
  assert_bad_mod (far, "mod.xml:70002: ", "<skil>");
}

static void
test_not_a_pack (void)
{
  static const char *const cases[][2] = {
    { "", "not a pack" },
    { "<html/>", "not a pack" },
    { "<pack id='R&D'/>", "write & as &amp;" },
    { "<pack id=“a”/>", "straight quotes" },
    { "<pack id='\xe4'/>", "save as UTF-8" },
    { "<pack format='2' id='a'/>", "newer Shipmate" },
    { "<pack format='1' id='a'/>", "Add <variants>" },
    { "<!DOCTYPE pack><pack format='1' id='a' extends='shipmate'/>", "DOCTYPE" },
    { "<!DOCTYPE pack SYSTEM 'pack.dtd'><pack/>", "DOCTYPE" },
    { "<!DOCTYPE pack [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;&b;'>]><pack id='&b;'/>", "DOCTYPE" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *report = report_on (cases[i][0]);

      assert_problem (report, "mod.xml:1: ", cases[i][1]);
    }
}

static void
test_deep_nesting (void)
{
  g_autofree char *closing = repeat ("", "</deck>", 100000, "");
  g_autofree char *nest = repeat ("", "<deck>", 100000, closing);

  assert_bad_mod (nest, "mod.xml:2: ", "depth");
}

static void
test_limits (void)
{
  g_autofree char *full = repeat ("<die id='a' faces='", "1 ", 100, "'/>");
  g_autofree char *over = repeat ("<die id='a' faces='", "1 ", 101, "'/>");
  g_autofree char *many = repeat ("", "<skil/>\n", 20000, "");
  g_autofree char *huge = g_strnfill (SM_MAX_PACK_BYTES + 1, ' ');
  g_autoptr (SmPack) pack = sm_test_mod (full);
  g_autoptr (GString) attributes = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (((const SmDie *) sm_pack_lookup (pack, SM_KIND_DIE, "a"))->faces.values.len, ==,
                    100);
  assert_bad_mod (over, "mod.xml:2: ", "100 faces, not 101");
  assert_bad_mod (many, "Only the first", "500");
  for (int i = 0; i < 14; i++)
    g_string_append_printf (attributes, "<attribute id='a%d'/>\n", i);
  assert_bad_mod (attributes->str, "mod.xml:15: ", "limit is 16");
  g_assert_null (sm_pack_load (sm_test_write ("huge.xml", huge), &error));
  sm_assert_contains (error->message, "4 MB");
}

static void
test_extends_no_file (void)
{
  const char *const cases[][2] = {
    { "/dev/null", "folder or a device" },
    { sm_test_scratch ("."), "folder or a device" },
    { sm_test_scratch ("pipe.xml"), "folder or a device" },
    { sm_test_scratch ("gone.xml"), "No such file" },
    { "shipmat", "Did you mean “shipmate”?" },
  };

  g_assert_no_errno (mkfifo (sm_test_scratch ("pipe.xml"), 0600));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml =
          g_strdup_printf ("<pack format='1' id='a' extends='%s'/>", cases[i][0]);
      g_autofree char *report = report_on (xml);

      assert_problem (report, "mod.xml:1: ", cases[i][1]);
    }
}

/* One slip each, in a text that is not XML. */
static const char *const slips[][2] = {
  { "<item id='a' name='Nuts & bolts'/>", "write & as &amp;" },
  { "<item id='a' name='R&D'/>", "write & as &amp;" },
  { "<item id='a' name=“Long rope” heals='1'/>", "without curly quotes" },
  { "<item id='a' name=\"Rope” heals=\"1\"/>", "missing, curly or one too many" },
  { "<item id='a' heals=2/>", "not in straight quotes" },
  { "<item id='a' name='x < 3'/>", "turn the comparison round" },
  { "<item id='a'>", "<item> on line 2 is not closed" },
  { "<die id='a' <die/>", "has no end" },
  { "<deck id='a'></dekc>", "add </deck>" },
  { "<deck id='a'></deck <deck/>", "has no end" },
  { "<mission id='a'><scene id='b'></mission></scene>", "<scene> on line 2 is not closed" },
  { "<skill id='a name='b'/>", "A quote is missing" },
  { "<skill id='a' name='b' id='c'/>", "an attribute twice" },
  { "<skill id='a', name='b'/>", "with spaces between them" },
  { "<skill id='a' name='Ada's own'/>", "&apos;" },
  { "<!-- a -- b -- c -->", "two hyphens" },
  { "<skill id='a' name='a&nbsp;b'/>", "&nbsp; is &#160;" },
  { "<skill id='a' name='a\vb'/>", "control character" },
  { "</pack><skill id='a'/>", "outside the pack" },
  { "<skill id='a' name='S\xe4ge \xd6l'/>", "save as UTF-8" },
};

static guint
count_lines (const char *report)
{
  g_auto (GStrv) lines = g_strsplit (report, "\n", -1);

  return g_strv_length (lines);
}

static void
test_slips (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *xml = sm_test_mod_xml (slips[i][0]);
      g_autofree char *report = report_on (xml);

      assert_problem (report, "mod.xml:2: ", slips[i][1]);
      g_assert_cmpuint (count_lines (report), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/pack/errors/all-in-one-run", test_all_in_one_run);
  g_test_add_func ("/pack/errors/lines", test_lines);
  g_test_add_func ("/pack/errors/not-a-pack", test_not_a_pack);
  g_test_add_func ("/pack/errors/deep-nesting", test_deep_nesting);
  g_test_add_func ("/pack/errors/limits", test_limits);
  g_test_add_func ("/pack/errors/extends-no-file", test_extends_no_file);
  g_test_add_func ("/pack/errors/slips", test_slips);
  return g_test_run ();
}
