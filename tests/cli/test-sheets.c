/* export and import. */
#include "sm-test.h"

#include <glib/gstdio.h>

static void
run (const char *line, const char *part)
{
  g_auto (SmTestRun) run = sm_test_cli (NULL, "%s", line);

  g_assert_cmpstr (run.err, ==, "");
  sm_assert_contains (run.out, part);
}

/* Imports @sheet into a mod of the reference pack that has @entries. */
static SmTestRun
import (const char *entries, const char *subject, const char *sheet)
{
  g_autofree char *xml = sm_test_mod_xml (entries);

  sm_test_write ("mod.xml", xml);
  sm_test_write ("sheet.csv", sheet);
  g_unlink (sm_test_scratch ("out.xml"));
  return sm_test_cli (NULL, "import sheet.csv --pack mod.xml %s --output out.xml", subject);
}

static char *
import_text (const char *entries, const char *subject, const char *sheet)
{
  g_auto (SmTestRun) run = import (entries, subject, sheet);

  g_assert_cmpstr (run.err, ==, "");
  return sm_test_read_text (sm_test_scratch ("out.xml"));
}

static void
test_round_trip (void)
{
  static const char *const subjects[] = { "--table professions", "--table enemies",
                                          "--table items",       "--deck ticks",
                                          "--deck choices",      "--deck professions",
                                          "--deck salvage" };
  g_autofree char *original = sm_test_read_text (sm_test_source ("data/packs/ideas.xml"));

  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      g_autofree char *export =
          g_strdup_printf ("export --pack ideas %s --output a.csv", subjects[i]);
      g_autofree char *back =
          g_strdup_printf ("import a.csv --pack ideas %s --output a.xml", subjects[i]);
      g_autofree char *written = NULL;

      run (export, "a.csv");
      run (back, "changes nothing");
      written = sm_test_read_text (sm_test_scratch ("a.xml"));
      g_assert_cmpstr (written, ==, original);
    }
}

static void
test_text_stays_text (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<item id='a' name='=1+1'/><item id='b' name=\"'-x, &quot;y&quot;\" attribute='vision' modifier='-2'/>");
  g_autofree char *csv = NULL;

  sm_test_write ("mod.xml", xml);
  run ("export --pack mod.xml --table items --output a.csv", "a.csv");
  csv = sm_test_read_text (sm_test_scratch ("a.csv"));
  g_assert_true (g_str_has_prefix (csv, "\uFEFFid,name,"));
  sm_assert_contains (csv, "\na,'=1+1,");
  sm_assert_contains (csv, "\nb,\"''-x, \"\"y\"\"\",vision,,,-2,");
  run ("import a.csv --pack mod.xml --table items --output a.xml", "changes nothing");
}

static void
test_as_people_save (void)
{
  static const char *const sheets[] = {
    "name,health,Fortitude,reflex,will,attack,against,damage\nBig rat,7,1,2,3,2,reflex,1\n",
    "\uFEFFMy enemies;;\r\n;;\r\n;NAME;Health;;Will;Reflex;Fortitude;Attack;Against;Damage\r\n\r\n;Big rat;7,00;;3;2;1;2;Reflex;1\r\n;;;\r\n",
    "name\thealth\tfortitude\treflex\twill\tattack\tagainst\tdamage\r\" Big\nrat \"\t7.0\t1\t2\t+3\t2\treflex\t1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      g_autofree char *text = import_text ("", "--table enemies", sheets[i]);
      g_autoptr (SmPack) pack = sm_test_pack (sm_test_scratch ("out.xml"));
      const SmEnemyKind *rat = sm_pack_lookup (pack, SM_KIND_ENEMY, "big-rat");

      g_assert_cmpstr (rat->entry.name, ==, "Big rat");
      g_assert_cmpint (rat->health, ==, 7);
      g_assert_cmpmem (rat->defences.at, 3 * sizeof (int), ((int[]){ 1, 2, 3 }), 3 * sizeof (int));
      g_assert_null (strstr (text, "drone"));
    }
}

static void
test_the_rest_stays (void)
{
  g_autofree char *text = import_text (
      "<!-- Mine --><item name='Tonic' heals='2' consumable='true'><name xml:lang='de'>Trank</name><boost amount='1'/></item>",
      "--table items", "id,name,heals,consumable\ntonic,Elixir,,TRUE\n");
  g_autofree char *deck = import_text (
      "<deck id='d'><choice-card results='success' drawback='Ouch'><damage amount='1'/></choice-card><choice-card results='failure'/></deck>",
      "--deck d", "results,drawback,qty\nsuccess success,,4\nSuccess,Ouch,2\n");
  g_autofree char *party = import_text (
      "", "--table professions",
      "name,physique,vision,intelligence,fortitude,reflex,will,health,items\nCook,1,2,3,1,1,1,5,\"Pistol, wrench\"\n");

  sm_assert_contains (
      text,
      "<!-- Mine --><item name=\"Elixir\" consumable=\"true\" id=\"tonic\"><name xml:lang=\"de\">Trank</name><boost amount=\"1\"/></item>");
  sm_assert_contains (
      deck,
      "<choice-card results=\"success success\" copies=\"4\"/><choice-card results=\"success\" drawback=\"Ouch\" copies=\"2\"><damage");
  g_assert_null (strstr (deck, "failure"));
  sm_assert_contains (party, "items=\"pistol wrench\"");
  sm_assert_contains (party, "<row profession=\"cook\" values=\"1 2 3\"/>");
}

static void
test_problems (void)
{
  static const char *const cases[][3] = {
    { "--table enemies --column=HP=helth", "name,HP\nDrone,3\n",
      "sheet.csv:1: HP: “helth” is no field. Did you mean “health”?" },
    { "--table enemies --column=HP=health", "name,Hits\nDrone,3\n",
      "sheet.csv:1: HP: The sheet has no such" },
    { "--table enemies --column=HP", "name,HP\nDrone,3\n", "HEADING=FIELD" },
    { "--table enemies --encoding runes", "name\nDrone\n", "no encoding “runes”" },
    { "--table enemies", "PK\3\4[Content_Types].xml", "This is a workbook" },
    { "--table enemies", "Monster,HP\nDrone,3\n", "sheet.csv:1: No row has the headings" },
    { "--table enemies", "Title\r\n\r\nname,Health\r\n\"Dro\nne\",3\r\nDrone,lots\r\n",
      "sheet.csv:5: Health: " },
    { "--table enemies", "name,health\nDrone,1.000\n", "sheet.csv:2: health: " },
    { "--table enemies", "name,will\nDrone,\n", "sheet.csv:2: will: This is needed" },
    { "--table enemies", "name,health\nRat,2\n",
      "sheet.csv:1: attack: The sheet lacks this column" },
    { "--table enemies", "name,against\n\nDrone,reflx\n", "sheet.csv:3: against: " },
    { "--table enemies", "name,health\nDrone,2\ndrone,3\n",
      "sheet.csv:3: name: Row 2 is about the same entry" },
    { "--table enemies", "name,health\nDrone,2,9\n", "sheet.csv:2: column 3: " },
    { "--table enemies", "name,health\n,2\n", "sheet.csv:2: name: The row needs a name" },
    { "--table enemies", "name,health\nDr\xf6ne,2\n", "sheet.csv:2: This is not UTF-8" },
    { "--table enemies", "name,health\n\"Drone,2\n", "sheet.csv:2: A cell begins with a quote" },
    { "--table enemies", "", "sheet.csv:1: No row has the headings" },
    { "--deck ticks", "ticks,copies,count\n1,1,1\n",
      "sheet.csv:1: count: The sheet has this column twice" },
    { "--deck ticks", "ticks,copies\n", "The deck has no cards" },
    { "--deck tiks", "", "“ticks”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (SmTestRun) run = import ("", cases[i][0], cases[i][1]);

      sm_assert_contains (run.err, cases[i][2]);
      g_assert_cmpint (run.status, ==, 1);
      g_assert_false (g_file_test (sm_test_scratch ("out.xml"), G_FILE_TEST_EXISTS));
    }
}

static void
test_strange_columns (void)
{
  static const char sheet[] = "Name\nName,HP,Damge,Notes,\nDrone,9,3,Buzzes,1\n";
  g_auto (SmTestRun) plain = import ("", "--table enemies", sheet);
  g_auto (SmTestRun) matched =
      import ("", "--table enemies --column=hp=Health --column=Notes=", sheet);

  g_assert_cmpint (plain.status, ==, 0);
  sm_assert_contains (plain.out, "changes nothing");
  sm_assert_contains (plain.err,
                      "sheet.csv:2: warning: HP: This column is no field, and is skipped.\n");
  sm_assert_contains (plain.err,
                      "Damge: This column is no field, and is skipped. Did you mean “damage”?");
  sm_assert_contains (plain.err, "Column 5 has no heading");
  sm_assert_contains (matched.out, "Drone: HP 5 → 9\n");
  g_assert_null (strstr (matched.err, "Notes"));
}

static void
test_story_cards (void)
{
  g_auto (SmTestRun) run = import (
      "<deck id='d'><story-card name='Air' text='A bubble' once='true'><heal amount='1'/></story-card>"
      "<story-card name='Eel'><damage amount='1'/></story-card></deck>",
      "--deck d", "name,text\nAir,A big bubble\n");
  g_autofree char *text = sm_test_read_text (sm_test_scratch ("out.xml"));

  sm_assert_contains (text, "text=\"A big bubble\" once=\"true\"><heal amount=\"1\"/>");
  sm_assert_contains (run.out, "“Eel” is removed with its effects.");
}

static void
test_missing_column (void)
{
  g_autoptr (GString) sheet = g_string_new ("name,health,fortitude,reflex,will,against,damage\n");
  g_auto (SmTestRun) run = { 0 };

  for (int i = 0; i < 229; i++)
    g_string_append_printf (sheet, "Rat %d,1,1,1,1,will,1\n", i);
  run = import ("", "--table enemies", sheet->str);
  sm_assert_contains (run.err, "attack: The sheet lacks this column");
  g_assert_null (strchr (g_strchomp (run.err), '\n'));
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "Windows-1252", "UTF-16" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *sheet = g_convert ("name\theals\r\nKräuter €\t2\r\n", -1, encodings[i],
                                          "UTF-8", NULL, &length, NULL);
      g_autofree char *line = g_strdup_printf (
          "import old.csv --table items --encoding %s --output %u.xml", encodings[i], i);

      g_assert_true (
          g_file_set_contents (sm_test_scratch ("old.csv"), sheet, (gssize) length, NULL));
      run (line, "New: Kräuter € (heals 2)");
    }
}

static void
test_pasted (void)
{
  g_autofree char *sheet = sm_test_read_text (sm_test_source ("tests/faults/pasted.tsv"));
  g_auto (SmTestRun) run =
      import ("<item id='card' name=\"Captain's keycard\"/>", "--table items", sheet);

  g_assert_cmpstr (
      run.out, ==,
      "Captain's keycard: Heals – → 2\nNew: 12\" splint (Heals 1)\nNew: \"Lucky\" coin (Heals 1)\n"
      "The pack is saved in “out.xml”.\n");
}

static void
test_mod_in_another_folder (void)
{
  g_autofree char *base = sm_test_read_text (SM_TEST_REFERENCE);
  g_auto (SmTestRun) clash = { 0 };

  sm_test_write ("base.xml", base);
  sm_test_write ("mod.xml", "<pack format='1' id='mod' extends='base.xml'/>");
  sm_test_write ("a.csv", "name,health\nDrone,9\n");
  g_assert_no_errno (g_mkdir (sm_test_scratch ("else"), 0700));
  run ("import a.csv --pack mod.xml --table enemies --output else/mod.xml", "Drone: health 5 → 9");
  run ("check else/mod.xml", "no problems");
  clash = sm_test_cli (NULL, "import a.csv --pack mod.xml --table enemies --output base.xml");
  sm_assert_contains (clash.err, "was not replaced");
}

static void
test_words (void)
{
  g_autofree char *items =
      import_text ("", "--table items", "Name\tHeals\n\"Lucky\" coin\t2\nKit\t3\nPipe 12\"\t4\n");
  g_autofree char *kit = import_text ("<item id='b' name='Bandage, large'/>", "--table professions",
                                      "name,items\nSCOUT,\"Bandage, large\"\n");
  g_autofree char *deck = import_text (
      "<deck id='d'><choice-card results='success' drawback='Ouch'><drawback xml:lang='de'>Au</drawback></choice-card>"
      "<!-- Bad --><choice-card results='failure'/></deck>",
      "--deck d", "results,drawback,health\nsuccess,Ouch,-2\nfailure,,1\n");

  sm_assert_contains (items,
                      "<item id=\"lucky-coin\" name=\"&quot;Lucky&quot; coin\" heals=\"2\"/>");
  sm_assert_contains (items, "<item id=\"pipe-12\"");
  sm_assert_contains (kit, "name=\"Scout\"");
  sm_assert_contains (kit, "items=\"b\"");
  sm_assert_contains (
      deck,
      "health=\"-2\"><drawback xml:lang=\"de\">Au</drawback></choice-card><!-- Bad --><choice-card results=\"failure\" health=\"1\"/>");
}

static void
test_long_utf_16 (void)
{
  g_autoptr (GString) sheet = g_string_new ("name\tdamage\n");
  g_autofree char *wide = NULL;
  gsize size;

  for (int i = 0; i < 600; i++)
    g_string_append_printf (sheet, "An item whose name is as long as this, number %d\t\n", i);
  wide = g_convert (sheet->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
  g_assert_true (g_file_set_contents (sm_test_scratch ("a.txt"), wide, (gssize) size, NULL));
  run ("import a.txt --encoding UTF-16 --table items --output a.xml", "number 599");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/cli/sheets/round-trip", test_round_trip);
  g_test_add_func ("/cli/sheets/text-stays-text", test_text_stays_text);
  g_test_add_func ("/cli/sheets/as-people-save", test_as_people_save);
  g_test_add_func ("/cli/sheets/the-rest-stays", test_the_rest_stays);
  g_test_add_func ("/cli/sheets/problems", test_problems);
  g_test_add_func ("/cli/sheets/mod-in-another-folder", test_mod_in_another_folder);
  g_test_add_func ("/cli/sheets/strange-columns", test_strange_columns);
  g_test_add_func ("/cli/sheets/missing-column", test_missing_column);
  g_test_add_func ("/cli/sheets/story-cards", test_story_cards);
  g_test_add_func ("/cli/sheets/encodings", test_encodings);
  g_test_add_func ("/cli/sheets/pasted", test_pasted);
  g_test_add_func ("/cli/sheets/words", test_words);
  g_test_add_func ("/sheets/long-utf-16", test_long_utf_16);
  return g_test_run ();
}
