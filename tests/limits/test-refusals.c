/* The terminal program at each limit, just past it and far past it, with 256 MB of memory. */
#include "sm-test.h"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define MOD "<pack format='1' id='mod' extends='shipmate'>"
#define MEGABYTE ((gsize) 1024 * 1024)

/* @times copies of @part, with each # as the copy's number, between @head and @tail. */
static char *
repeat (const char *head, const char *part, gsize times, const char *tail)
{
  GString *text = g_string_new (head);

  for (gsize i = 0; i < times; i++)
    for (const char *p = part; *p != '\0'; p++)
      if (*p == '#')
        g_string_append_printf (text, "%zu", i);
      else
        g_string_append_c (text, *p);
  return g_string_free (g_string_append (text, tail), FALSE);
}

/* A NULL @refusal means that the command must succeed. */
static void
assert_command (const char *command, const char *refusal)
{
  g_auto (SmTestRun) run = sm_test_cli (NULL, "%s", command);

  if (refusal != NULL)
    sm_assert_contains (run.err, refusal);
  else
    g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, refusal != NULL);
}

static void
assert_pack (const char *head, const char *part, gsize times, const char *tail, const char *refusal)
{
  g_autofree char *xml = repeat (head, part, times, tail);

  sm_test_write ("mod.xml", xml);
  assert_command ("check mod.xml", refusal);
}

static void
test_score_and_target (void)
{
  static const char *const commands[] = { "odds", "resolve", "simulate --trials 1" };
  static const char *const cases[][2] = {
    { "--score 99 --target 99", NULL }, { "--score 0 --target 0", NULL },
    { "--score 100 --target 1", "99" }, { "--score 1 --target 100", "99" },
    { "--score -1 --target 1", "99" },  { "--score 1 --target 88888888888888888888", "99" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    for (guint j = 0; j < G_N_ELEMENTS (cases); j++)
      {
        g_autofree char *command = g_strjoin (" ", commands[i], cases[j][0], NULL);

        assert_command (command, cases[j][1]);
      }
  assert_command ("odds --score 0-2000000000", "99");
}

static void
test_faces (void)
{
  assert_pack (MOD "<die id='big' faces='", "1 ", 100, "'/></pack>", NULL);
  assert_pack (MOD "<die id='big' faces='", "1 ", 101, "'/></pack>", "100");
  assert_pack (MOD "<die id='big' faces='", "1 ", 2000000, "'/></pack>", "100");
}

static void
test_cards (void)
{
  static const char card[] = "<tick-card ticks='1'/>";

  assert_pack (MOD "<deck id='big'>", card, 1000, "</deck></pack>", NULL);
  assert_pack (MOD "<deck id='big'>", card, 1001, "</deck></pack>", "limit is 1000");
  assert_pack (MOD "<deck id='big'>", card, 180000, "</deck></pack>", "limit is 1000");
  assert_pack (MOD "<deck id='big'>", "<tick-card ticks='1' copies='2147483647'/>", 3,
               "</deck></pack>", "1000");
  assert_command ("tune --variant ticks --like go-first --size 1001 --output out.xml", "1000");
}

static void
test_pack_size (void)
{
  gsize room = 4 * MEGABYTE - strlen (MOD "</pack>");

  assert_pack (MOD, " ", room, "</pack>", NULL);
  assert_pack (MOD, " ", room + 1, "</pack>", "4 MB");
  g_assert_no_errno (truncate (sm_test_scratch ("mod.xml"), (off_t) (1024 * MEGABYTE)));
  assert_command ("check mod.xml", "4 MB");
}

static void
assert_seats (const char *game, const char *line, guint limit, const char *refusal)
{
  g_autofree char *script = repeat ("", line, limit + 1, "");
  g_auto (SmTestRun) run =
      sm_test_cli (script, "play %s --pack '%s' --format json", game, SM_TEST_REFERENCE);
  g_auto (GStrv) replies = g_strsplit (run.out, "\n", -1);

  g_assert_cmpuint (g_strv_length (replies), ==, limit + 2);
  for (guint i = 0; i <= limit; i++)
    sm_assert_json (replies[i], i < limit ? "ok=true" : "ok=false");
  sm_assert_contains (replies[limit], refusal);
}

static void
test_figures (void)
{
  assert_seats ("heroes", "hero add Hero# scout\n", 12, "12 heroes");
  assert_seats ("enemies", "enemy add drone\n", 26, "26 enemies");
}

static void
test_entity_bombs (void)
{
  g_autoptr (GString) bomb = g_string_new ("<!DOCTYPE pack [<!ENTITY e0 'ha'>");
  g_autofree char *wide = repeat ("<!DOCTYPE pack [<!ENTITY e '", "a", MEGABYTE, "'>]>" MOD);

  for (int i = 0; i < 40; i++)
    g_string_append_printf (bomb, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
  assert_pack (bomb->str, "", 0, "]>" MOD "&e40;</pack>", "DOCTYPE");
  assert_pack (wide, "&e;", 500000, "</pack>", "DOCTYPE");
}

/* Opening the pipe would block for good, so an answer proves that it was left alone. */
static void
test_external_entities (void)
{
  g_assert_no_errno (mkfifo (sm_test_scratch ("pipe"), 0600));
  assert_pack ("<!DOCTYPE pack SYSTEM 'pipe'>", "", 0, MOD "</pack>", "DOCTYPE");
  assert_pack ("<!DOCTYPE pack [<!ENTITY e SYSTEM 'pipe'>]>", "", 0, MOD "&e;</pack>", "DOCTYPE");
  assert_pack ("<!DOCTYPE pack [<!ENTITY % e SYSTEM 'pipe'>%e;]>", "", 0, MOD "</pack>", "DOCTYPE");
  assert_pack (MOD, "", 0, "<include xmlns='http://www.w3.org/2001/XInclude' href='pipe'/></pack>",
               "does not belong");
}

static void
test_deep_nesting (void)
{
  g_autofree char *closing = repeat ("", "</a>", 250000, "</pack>");

  assert_pack (MOD, "<a>", 250000, closing, "depth");
}

static void
test_many_attributes (void)
{
  assert_pack (MOD "\n<die", " a#=''", 200, "/></pack>", "has no attribute");
  assert_pack (MOD "\n<die", "\na# = \"\"", 100000, "/></pack>", "mod.xml:2: The limit is 200");
  assert_pack (MOD "\n<die", " xmlns:a#='b'", 100000, "/></pack>", "mod.xml:2: The limit is 200");
  assert_pack (MOD "<!-- ", "=", 1000, " --></pack>", NULL);
}

static void
test_many_elements (void)
{
  assert_pack (MOD, "<a/>x", 599000, "</pack>", "Only the first 500");
  assert_pack (MOD, "<a/>x", 830000, "</pack>", "limit is 600000");
}

static void
test_extends (void)
{
  static const char *const bases[] = { "/dev/zero", ".", "pipe" };

  g_assert_no_errno (mkfifo (sm_test_scratch ("pipe"), 0600));
  for (guint i = 0; i < G_N_ELEMENTS (bases); i++)
    assert_pack ("<pack format='1' id='mod' extends='", bases[i], 1, "'/>", "folder or a device");
}

static void
test_many_slips (void)
{
  assert_pack (MOD, "&", 4000000, "</pack>", "&amp;");
  assert_pack (MOD "<a", " b#=1", 400000, "/></pack>", "not in straight quotes");
  assert_pack (MOD, "<a>", 500000, "</b></pack>", "depth");
}

static void
test_formulas (void)
{
  static const char head[] = MOD "<ability id='a' if='";

  assert_pack (head, "-", 499, "1'/></pack>", NULL);
  assert_pack (head, "-", 500, "1'/></pack>", "500 characters");
  assert_pack (head, "(", 4000000, "1'/></pack>", "500 characters");
}

static void
test_counters (void)
{
  static const char head[] =
      "<pack format='1' id='mod'><variants><d20 id='d' bonus-per-point='1' dc-base='1' dc-per-target='1'/></variants>";

  assert_pack (head, "<counter id='c#'/>", 100, "</pack>", NULL);
  assert_pack (head, "<counter id='c#'/>", 101, "</pack>", "100 counters");
  assert_pack (head, "<counter id='c#'/>", 100000, "</pack>", "100 counters");
}

static void
test_effects (void)
{
  static const gsize counts[] = { 1000, 1001, 200000 };

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *xml = repeat (MOD "<mission id='m'><scene id='s' text='S'>",
                                     "<say text='A'/>", counts[i], "</scene></mission></pack>");
      g_auto (SmTestRun) run = { 0 };

      sm_test_write ("mod.xml", xml);
      run = sm_test_cli ("mission m", "play game%u --pack mod.xml --format json", i);
      sm_assert_contains (run.out, i == 0 ? "\"ok\":true" : "more than 1000 effects");
    }
}

#define CUSTOM MOD "<die id='d' faces='1 2'/><variants><custom id='c'>"
#define END_OF_CUSTOM "<result outcome='success'/></custom></variants></pack>"

static void
test_mechanics (void)
{
  static const char pool[] = "<pool id='p#' die='d' count='1'/>";

  assert_pack (CUSTOM, pool, 6, END_OF_CUSTOM, NULL);
  assert_pack (CUSTOM, pool, 7, END_OF_CUSTOM, "6 pools");
  assert_pack (CUSTOM, pool, 80000, END_OF_CUSTOM, "6 pools");
  assert_pack (MOD "<die id='d'>", "<face marks='m#'/>", 16, "</die></pack>", NULL);
  assert_pack (MOD "<die id='d'>", "<face marks='m#'/>", 17, "</die></pack>", "16 kinds");
  assert_pack (MOD "<deck id='d'><card marks='", "m# ", 400000, "'/></deck></pack>",
               "1 to 99 words");
}

static void
test_states (void)
{
  assert_pack (
      MOD "<die id='d'>", "<face marks='m#'/>", 6,
      "</die><variants><custom id='c'><pool id='p' die='d' count='score'/>"
      "<result outcome='success' if='p.m0 * p.m1 * p.m2 > p.m3 * p.m4 * p.m5'/><result outcome='failure'/></custom></variants></pack>",
      NULL);
  assert_command ("odds --pack mod.xml --variant c --score 20 --target 1", NULL);
  assert_command ("odds --pack mod.xml --variant c --score 99 --target 1", "1,000,000 states");
}

static void
assert_sheet (const char *row, gsize times, const char *refusal)
{
  g_autofree char *csv = repeat ("id,name\n", row, times, "");

  sm_test_write ("items.csv", csv);
  assert_command ("import items.csv --pack mod.xml --table items --output out.xml --force",
                  refusal);
}

static void
test_sheets (void)
{
  sm_test_write ("mod.xml", MOD "</pack>");
  assert_sheet ("i#,Item #\n", 24999, NULL);
  assert_sheet ("i#,Item #\n", 25000, "25000 lines");
  assert_sheet ("\n", 4000000, "25000 lines");
  assert_sheet (",", 999999, NULL);
  assert_sheet (",", 4000000, "1000000 cells");
  assert_sheet (" ", 4 * MEGABYTE, "4 MB");
}

#define MAP                                                                                        \
  MOD "<mission id='m' actions='1'><scene id='s' text='t' map='p' ending='won'/><map id='p'>"
#define FOE MOD "<enemy id='e' defences='1 1 1' health='1' attack='1' against='will' damage='1'"

static void
test_maps (void)
{
  assert_pack (MAP, "<section id='s#'/>", 61, "</map></mission></pack>", "60");
  assert_pack (MAP, "<section id='s#'/>", 150000, "</map></mission></pack>", "60");
  assert_pack (MAP "<section id='a'/><section id='b'/>", "<link from='a' to='b'/>", 150000,
               "</map></mission></pack>", "200");
  assert_pack (MAP "<section id='a' x='", "9", 1000, "'/></map></mission></pack>", "99");
  assert_pack (FOE ">", "<tactic id='t#'/>", 16, "</enemy></pack>", NULL);
  assert_pack (FOE ">", "<tactic id='t#'/>", 17, "</enemy></pack>", "16");
  assert_pack (FOE ">", "<tactic id='t#'/>", 150000, "</enemy></pack>", "16");
  assert_pack (FOE " speed='1", "0", 1, "'/></pack>", "9");
  assert_pack (MOD "<deck id='d'>", "<story-card name='#'/>", 1000, "</deck></pack>", NULL);
  assert_pack (MOD "<deck id='d'>", "<story-card name='#'/>", 100000, "</deck></pack>", "1000");
}

/* Ten times the usual sections, links and enemies, which is all that there may be. */
static void
test_the_largest_map (void)
{
  g_autofree char *xml = sm_test_grid_xml (10, 6, 26);
  g_autofree char *script =
      repeat ("", "hero add H# scout\n", 12,
              "enemies auto-hit\nmission m\nmap\nmap H0\nround\nround\nround\n");
  g_auto (SmTestRun) run = { 0 };

  sm_test_write ("mod.xml", xml);
  run = sm_test_cli (script, "play game --pack mod.xml");
  g_assert_cmpstr (run.err, ==, "");
  sm_assert_contains (run.out, "Round 4 begins.");
  assert_command ("print --pack mod.xml --maps --output maps.pdf", NULL);
  assert_command (
      "balance --pack mod.xml --mission m --variant go-first --player careless --games 10 --threads 1",
      NULL);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  if (!g_strv_contains ((const char *const *) argv, "--uncapped"))
    g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ 256 * MEGABYTE, 256 * MEGABYTE }));

  g_test_add_func ("/limits/score-and-target", test_score_and_target);
  g_test_add_func ("/limits/faces", test_faces);
  g_test_add_func ("/limits/cards", test_cards);
  g_test_add_func ("/limits/pack-size", test_pack_size);
  g_test_add_func ("/limits/figures", test_figures);
  g_test_add_func ("/limits/entity-bombs", test_entity_bombs);
  g_test_add_func ("/limits/external-entities", test_external_entities);
  g_test_add_func ("/limits/deep-nesting", test_deep_nesting);
  g_test_add_func ("/limits/many-attributes", test_many_attributes);
  g_test_add_func ("/limits/many-elements", test_many_elements);
  g_test_add_func ("/limits/extends", test_extends);
  g_test_add_func ("/limits/many-slips", test_many_slips);
  g_test_add_func ("/limits/formulas", test_formulas);
  g_test_add_func ("/limits/counters", test_counters);
  g_test_add_func ("/limits/effects", test_effects);
  g_test_add_func ("/limits/mechanics", test_mechanics);
  g_test_add_func ("/limits/states", test_states);
  g_test_add_func ("/limits/sheets", test_sheets);
  g_test_add_func ("/limits/maps", test_maps);
  g_test_add_func ("/limits/the-largest-map", test_the_largest_map);
  return g_test_run ();
}
