/* The PDFs are read back with Poppler's tools. */
#include "sm-test.h"

#include <sys/stat.h>
#include <unistd.h>

enum
{
  PIXELS_PER_MM = 10
};

typedef struct
{
  GBytes *file;
  const guint8 *grey;
  int width;
} Page;

static GBytes *
run_tool (const char *line)
{
  g_autoptr (GSubprocessLauncher) launcher = sm_test_launcher (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocess) tool =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) words, NULL);
  GBytes *output;

  g_assert_true (g_subprocess_communicate (tool, NULL, NULL, &output, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (tool));
  return output;
}

static char *
read_tool (const char *line)
{
  g_autoptr (GBytes) output = run_tool (line);

  return g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output));
}

static void
print (const char *options)
{
  g_auto (SmTestRun) run =
      sm_test_cli ("", "print --pack '%s' --output out.pdf %s", SM_TEST_REFERENCE, options);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

static guint
count_in_text (const char *part)
{
  g_autofree char *text = read_tool ("pdftotext out.pdf -");
  guint count = 0;

  for (const char *p = text; (p = strstr (p, part)) != NULL; p++)
    count++;
  return count;
}

/* The first page, as a PGM: three lines of header, and then a byte a pixel. */
static Page
render (void)
{
  Page page = { .file = run_tool ("pdftoppm -gray -r 254 -f 1 -l 1 out.pdf") };
  const char *text = g_bytes_get_data (page.file, NULL);

  page.width = (int) g_ascii_strtoll (text + strlen ("P5\n"), NULL, 10);
  for (int line = 0; line < 3; line++)
    text = strchr (text, '\n') + 1;
  page.grey = (const guint8 *) text;
  return page;
}

static gboolean
is_inked (const Page *page, double x, double y)
{
  return page->grey[(int) (y * PIXELS_PER_MM) * page->width + (int) (x * PIXELS_PER_MM)] < 160;
}

static void
test_maps (void)
{
  g_autofree char *grid = sm_test_grid_xml (10, 6, 1);
  g_autofree char *maps = g_strdup_printf ("--maps --pack '%s'", SM_TEST_MAPS);
  g_autofree char *text = NULL;

  print (maps);
  g_assert_cmpuint (count_in_text ("\f"), ==, 2 + 1);
  g_assert_cmpuint (count_in_text ("Nest"), ==, 1);
  g_assert_cmpuint (count_in_text ("Unexplored"), ==, 1);
  g_assert_cmpuint (count_in_text ("Physique 2"), >, 0);

  sm_test_write ("grid.xml", grid);
  print ("--maps --pack grid.xml");
  g_assert_cmpuint (count_in_text ("\f"), ==, 15);
  g_assert_cmpuint (count_in_text ("Room"), ==, 60);

  /* Weights of 2, 1 and 1. */
  print ("--all --pack grid.xml");
  text = read_tool ("pdftotext -raw out.pdf -");
  sm_assert_contains (text, "d4");
  sm_assert_contains (text, "1–2 Charge.");
  sm_assert_contains (text, "4 Flee.");
}

static void
test_cards (void)
{
  g_autofree char *info = NULL;
  Page page;

  print ("--variant ticks");
  info = read_tool ("pdfinfo out.pdf");
  sm_assert_contains (info, "(A4)");
  sm_assert_contains (info, "Pages:           4\n");
  g_assert_cmpuint (count_in_text ("CRITICAL"), ==, 4);
  g_assert_cmpuint (count_in_text ("✓"), ==, 12 + 2 * 9);

  /* Three cards of 63 by 88 are centred each way on 210 by 297. */
  page = render ();
  for (int line = 0; line <= 3; line++)
    {
      g_assert_true (is_inked (&page, 10.5 + 63 * line, 14));
      g_assert_false (is_inked (&page, 11.5 + 63 * line, 14));
      g_assert_true (is_inked (&page, 7, 16.5 + 88 * line));
      g_assert_false (is_inked (&page, 7, 17.5 + 88 * line));
    }
  g_bytes_unref (page.file);
}

static void
test_letter (void)
{
  g_autofree char *info = NULL;

  print ("--variant choice --paper Letter");
  info = read_tool ("pdfinfo out.pdf");
  sm_assert_contains (info, "(letter)");
  sm_assert_contains (info, "Pages:           3\n");
  g_assert_cmpuint (count_in_text ("jams"), ==, 2);
}

/* Common printers leave 12.7 mm blank at the top and the bottom, and 6.4 mm at the sides. */
static void
test_within_reach (gconstpointer paper)
{
  g_autofree char *options = g_strdup_printf (
      "--all --backs --variant ticks --pack '%s' --paper %s", SM_TEST_MAPS, (const char *) paper);
  g_autofree char *boxes = NULL;
  g_auto (GStrv) pages = NULL;

  print (options);
  g_bytes_unref (run_tool ("pdftoppm -gray -r 127 out.pdf page"));
  boxes = read_tool ("identify -format %w,%h,%@\\n page-*.pgm");
  pages = g_strsplit (g_strchomp (boxes), "\n", -1);
  g_assert_cmpuint (g_strv_length (pages), >, 10);
  for (guint i = 0; pages[i] != NULL; i++)
    {
      g_auto (GStrv) parts = g_strsplit_set (pages[i], ",x+", -1);
      double mm[6]; /* the page's size, the ink's, and its corner */

      for (guint j = 0; j < G_N_ELEMENTS (mm); j++)
        mm[j] = g_ascii_strtod (parts[j], NULL) / 5;
      if (mm[2] == 0)
        continue;
      g_assert_cmpfloat (MIN (mm[4], mm[0] - mm[4] - mm[2]), >=, 6.2);
      g_assert_cmpfloat (MIN (mm[5], mm[1] - mm[5] - mm[3]), >=, 12.4);
    }
}

/* Eleven stickers of 16 mm by sixteen are centred on the page. The first six are 1 4 6 7 9 12,
 * white on black. */
static void
test_stickers (void)
{
  Page page;

  print ("--variant go-first");
  g_assert_cmpuint (count_in_text ("12"), ==, 5);
  page = render ();
  for (int face = 0; face < 6; face++)
    {
      double left = 17 + 16 * face;

      g_assert_true (is_inked (&page, left + 1, 20.5 + 8));
      g_assert_cmpint (is_inked (&page, left + 8, 20.5 + 13.2), ==, face != 2 && face != 4);
    }
  g_assert_false (is_inked (&page, 17 + 16 * 6 + 1, 20.5 + 8));
  g_bytes_unref (page.file);
}

static void
test_signed_stickers (void)
{
  g_autofree char *xml = sm_test_mod_xml ("<die id='fate' faces='-9 -1 +6 +16'/>");
  Page page;

  sm_test_write ("mod.xml", xml);
  print ("--pack mod.xml --variant tracks");
  page = render ();
  for (int face = 0; face < 4; face++)
    g_assert_cmpint (is_inked (&page, 17 + 16 * face + 8, 20.5 + 13.2), ==, face % 2 == 1);
  g_bytes_unref (page.file);
}

static void
test_headings_differ (void)
{
  g_autofree char *text = NULL;

  sm_test_write (
      "alike.xml",
      "<pack format='1' id='alike'><attribute id='Strength'/><attribute id='Stamina'/><attribute id='Wit'/>"
      "<profession id='SecurityChief' attributes='1 1 1' defences='' health='1'/>"
      "<profession id='SecurityGuard' attributes='1 1 1' defences='' health='1'/>"
      "<deck id='d'><profession-card><row profession='SecurityChief' values='1 2 3'/>"
      "<row profession='SecurityGuard' values='4 5 6'/></profession-card></deck>"
      "<variants><profession-cards id='single' deck='d'/></variants></pack>");
  print ("--pack alike.xml");
  text = read_tool ("pdftotext -raw out.pdf -");
  sm_assert_contains (text, "Str Sta W\nSecurityC 1 2 3\nSecurityG 4 5 6");
}

static void
test_boards (void)
{
  g_auto (SmTestRun) game = sm_test_cli ("hero add \"<b>R&D</b> 'x' %s\" scout\n", "play game");
  g_auto (SmTestRun) tokens = sm_test_cli ("", "print --variant tokens --output out.pdf");

  g_assert_cmpint (tokens.status, ==, 1);
  sm_assert_contains (tokens.err, "no cards or dice");

  print ("--variant tokens --boards");
  g_assert_cmpuint (count_in_text ("Engineer"), ==, 1);
  g_assert_cmpuint (count_in_text ("Tokens"), ==, 2);

  print ("--game game");
  g_assert_cmpuint (count_in_text ("<b>R&D</b> 'x' %s"), ==, 1);
}

static void
test_only_files_are_replaced (void)
{
  g_auto (SmTestRun) run = { 0 };

  g_assert_cmpint (mkfifo (sm_test_scratch ("pipe"), 0600), ==, 0);
  run = sm_test_cli ("", "print --output pipe");
  g_assert_cmpint (run.status, ==, 1);
  g_assert_false (g_file_test (sm_test_scratch ("pipe"), G_FILE_TEST_IS_REGULAR));

  g_assert_cmpint (symlink (sm_test_write ("real.pdf", "old"), sm_test_scratch ("out.pdf")), ==, 0);
  print ("--variant go-first");
  g_assert_true (g_file_test (sm_test_scratch ("out.pdf"), G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpuint (count_in_text ("12"), ==, 5);
}

static void
assert_warned (const char *options, const char *start, const char *cause)
{
  g_auto (SmTestRun) run = sm_test_cli ("", "print --output out.pdf %s", options);
  const char *line = strstr (run.err, start);
  g_autofree char *warning = line != NULL ? g_strndup (line, strcspn (line, "\n")) : NULL;

  g_assert_cmpint (run.status, ==, 0);
  sm_assert_contains (run.err, start);
  sm_assert_contains (warning, cause);
}

static void
write_mod (const char *entries)
{
  g_autofree char *xml = sm_test_mod_xml (entries);

  sm_test_write ("mod.xml", xml);
}

static void
test_hard_cards (void)
{
  const char *path = sm_test_source ("tests/faults/cards.xml");
  g_autofree char *options = g_strdup_printf ("--pack '%s' --variant choice", path);
  g_autoptr (SmPack) pack = sm_test_pack (path);
  g_autoptr (SmPiece) choice = sm_deck_to_piece (sm_pack_lookup (pack, SM_KIND_DECK, "choices"), 2,
                                                 &(SmCheck){ .target = 1 });

  assert_warned (options, "cards.xml:5: warning: Card 1 ", "less than 9 pt");
  assert_warned (options, "cards.xml:7: warning: Card 2 ", "U+F8F0");
  g_assert_cmpuint (count_in_text ("−2"), ==, 1);
  g_assert_cmpstr (choice->spoken, ==, "Success, You stumble, Health −2");
}

static void
test_hard_stickers_and_boards (void)
{
  g_auto (SmTestRun) game = sm_test_cli ("hero add A\uF8F0 scout\n", "play game");

  write_mod (
      "<die id='fate' faces='-99 1'/>\n"
      "<profession id='scout' name='&#xF8F0;' attributes='1 1 1' defences='1 1 1' health='40'/>");
  assert_warned ("--pack mod.xml --variant tracks --sticker 8", "mod.xml:2: warning: A sticker",
                 "9 pt");
  assert_warned ("--pack mod.xml --boards", "mod.xml:3: warning: The board", "U+F8F0");
  assert_warned ("--game game", "out.pdf:1: warning: The board", "U+F8F0");
}

static void
test_noncharacters (void)
{
  write_mod (
      "<deck id='choices' name='A&#xFDD0;'><choice-card results='success' drawback='Ouch&#x1FFFF;'/></deck>");
  assert_warned ("--pack mod.xml --variant choice", "mod.xml:2: warning: ", "U+1FFFF");
  g_assert_cmpuint (count_in_text ("Ouch"), ==, 1);
}

/* Where the word starts on the page. */
static double
find_left_edge (const char *word)
{
  g_autofree char *boxes = read_tool ("pdftotext -bbox out.pdf -");
  g_autofree char *content = g_strdup_printf (">%s<", word);

  sm_assert_contains (boxes, content);
  return g_ascii_strtod (
      g_strrstr_len (boxes, strstr (boxes, content) - boxes, "xMin=") + strlen ("xMin='"), NULL);
}

static void
test_directions (void)
{
  /* An override, an isolate that is never closed, and a Hebrew letter. */
  static const gunichar initials[] = { 0x202E, 0x2067, 0x5E9 };
  g_autoptr (SmPack) pack = sm_test_pack (SM_DEFAULT_PACK);

  for (guint i = 0; i < G_N_ELEMENTS (initials); i++)
    {
      g_autofree char *initial = g_ucs4_to_utf8 (&initials[i], 1, NULL, NULL, NULL);
      g_autofree char *name = g_strconcat (initial, "Ada", NULL);
      g_autofree char *options = g_strdup_printf ("--game game%u", i);
      SmState *state = sm_state_new (pack, 1);

      /* No command seats such a name any more, but an old game may hold one. */
      sm_state_add_hero (state, name, pack->professions.at[0]);
      sm_game_free (sm_game_create (sm_test_scratch (strchr (options, ' ') + 1), state, NULL));
      print (options);
      g_assert_cmpfloat (find_left_edge ("·"), <, find_left_edge ("Scout"));
    }
}

static void
test_shipped_is_legible (void)
{
  static const char *const packs[] = { "shipmate", "lighthouse" };
  static const char *const languages[] = { "en", "de" };

  for (guint i = 0; i < G_N_ELEMENTS (packs) * G_N_ELEMENTS (languages); i++)
    {
      g_autoptr (SmPack) pack = sm_test_pack (packs[i / 2]);

      for (guint j = 0; j < 2 * pack->variants.len; j++)
        {
          g_auto (SmTestRun) run = sm_test_cli (
              "", "LANGUAGE=%s print --output out.pdf --pack %s --variant %s %s", languages[i % 2],
              packs[i / 2], ((const SmEntry *) pack->variants.at[j / 2])->id,
              j % 2 == 1 ? "--boards" : "");

          g_test_message ("%s", run.err);
          g_assert_null (strstr (run.err, "warning"));
        }
    }
}

static void
test_prototype (void)
{
  g_auto (SmTestRun) run =
      sm_test_cli ("", "print --pack ideas --variant drift --all --backs --output out.pdf");
  g_autofree char *text = read_tool ("pdftotext -raw out.pdf -");
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);
  guint cards = 0;

  g_assert_cmpstr (run.err, ==, "");
  sm_assert_contains (pages[0], "1. If “card” shows “jam”: Failure (Jammed).");
  sm_assert_contains (pages[0], "in order: 1 × ");
  sm_assert_contains (pages[1], "The silence of the Halcyon");
  sm_assert_contains (text, "Quick reflexes: Make the check");
  while (strstr (pages[cards], "Attack 3") == NULL)
    cards++;
  g_assert_cmpuint (cards % 2, ==, 0);
  g_assert_true (g_str_has_prefix (pages[cards + 1], "Enemy"));
  sm_assert_contains (text, "Bullseye");
  sm_assert_contains (text, "6. Airless");
  sm_assert_contains (text, "As soon as Air is 0: On to Airless (scene 6)");
}

static void
test_players_words (void)
{
  g_autofree char *options =
      g_strdup_printf ("--all --pack '%s'", sm_test_source ("tests/faults/unmeant.xml"));
  g_autofree char *text = NULL;

  print (options);
  text = g_strdelimit (read_tool ("pdftotext -raw out.pdf -"), "\n", ' ');
  sm_assert_contains (text, "Pick becomes a roll of Three-sided die");
  sm_assert_contains (text, "As soon as no Lurker is in play");
  sm_assert_contains (text, "X × Lurker, where X is 1 for each hero");
  g_assert_false (g_regex_match_simple ("critical failure|[a-z][(_]|[=<>*]", text, 0, 0));
  g_assert_false (g_regex_match_simple ("\f *\f", text, 0, 0));
}

static void
test_shifted_backs (void)
{
  g_auto (SmTestRun) far = sm_test_cli ("", "print --shift-backs 11,0 --output out.pdf");
  double left;

  sm_assert_contains (far.err, "“11,0”");
  write_mod (
      "<deck id='choices' name='Back'><choice-card results='success' drawback='Front'/></deck>");
  print ("--pack mod.xml --variant choice --backs");
  left = find_left_edge ("Back") + find_left_edge ("Front");
  print ("--pack mod.xml --variant choice --shift-backs=-2.54,1");
  g_assert_cmpfloat_with_epsilon (find_left_edge ("Back") + find_left_edge ("Front"), left - 7.2,
                                  0.01);
}

/* 69 by 94 mm with the bleed, and a board of 190 by 125 without. */
static void
test_images (void)
{
  g_auto (SmTestRun) run =
      sm_test_cli ("", "print --pack '%s' --variant ticks --images new/pictures", SM_TEST_MAPS);
  g_auto (SmTestRun) both = sm_test_cli ("", "print --images pictures --output out.pdf");
  g_auto (SmTestRun) file = sm_test_cli ("", "print --images '%s'", sm_test_write ("file", "kept"));
  g_autofree char *sizes =
      read_tool ("identify -units PixelsPerInch -format %f:%wx%h:%x\\n new/pictures/*.png");

  g_assert_cmpstr (run.err, ==, "");
  sm_assert_contains (sizes, "item-pistol.png:815x1110:300\n");
  sm_assert_contains (sizes, "deck-ticks-1.png:815x1110:300\n");
  sm_assert_contains (sizes, "profession-scout.png:2244x1476:300\n");
  sm_assert_contains (sizes, "mission-pump-");
  sm_assert_contains (both.err, "either --images or --output");
  sm_assert_contains (file.err, "cannot be made");
}

static void
test_large_summary (void)
{
  g_auto (SmTestRun) run = sm_test_cli ("", "print --all --large --output out.pdf");
  g_autofree char *text = read_tool ("pdftotext -raw out.pdf -");
  g_auto (GStrv) pages = g_strsplit (text, "\f", -1);

  g_assert_cmpstr (run.err, ==, "");
  sm_assert_contains (pages[0], "A check: Go First dice");
  sm_assert_contains (pages[1], "Cracked mask");
}

static void
test_long_tracks (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<profession id='scout' attributes='1 1 1' defences='1 1 1' health='77'/>"
      "<profession id='engineer' attributes='1 1 1' defences='1 1 1' health='850'/>");
  g_auto (SmTestRun) run = sm_test_cli ("", "print --pack '%s' --boards --large --output out.pdf",
                                        sm_test_write ("mod.xml", xml));
  g_autofree char *info = read_tool ("pdfinfo out.pdf");

  g_assert_cmpstr (run.err, ==, "");
  g_assert_true (g_regex_match_simple ("Pages: +2\n", info, 0, 0));
  g_assert_cmpuint (count_in_text ("76"), ==, 1);
  g_assert_cmpuint (count_in_text ("800"), ==, 1);
  g_assert_cmpuint (count_in_text ("900"), ==, 0);
}

static void
test_one_mission (void)
{
  print ("--pack shipmate --mission breakers-yard");
  g_assert_cmpuint (count_in_text ("Yardmaster"), >, 0);
  g_assert_cmpuint (count_in_text ("Thermite cell"), >, 0);
  g_assert_cmpuint (count_in_text ("Smeltery"), >, 0);
  g_assert_cmpuint (count_in_text ("Bolt nipper") + count_in_text ("Night orderly") +
                        count_in_text ("Promenade"),
                    ==, 0);
}

/* Weights of 3, 2 and 2 leave the last face of a d8. */
static void
test_every_face_has_a_row (void)
{
  g_autofree char *xml = sm_test_mod_xml (
      "<enemy id='e' defences='1 1 1' health='1' attack='1' against='will' damage='1'><tactic id='a' weight='3'/><tactic id='b' weight='2'/><tactic id='c' weight='2'/></enemy>");

  sm_test_write ("mod.xml", xml);
  print ("--pack mod.xml --all");
  g_assert_cmpuint (count_in_text ("roll a d8"), ==, 1);
  g_assert_cmpuint (count_in_text ("Roll again."), ==, 1);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/print/cards", test_cards);
  g_test_add_func ("/print/maps", test_maps);
  g_test_add_func ("/print/letter", test_letter);
  g_test_add_func ("/print/stickers", test_stickers);
  g_test_add_func ("/print/signed-stickers", test_signed_stickers);
  g_test_add_func ("/print/headings-differ", test_headings_differ);
  g_test_add_func ("/print/boards", test_boards);
  g_test_add_func ("/print/only-files-are-replaced", test_only_files_are_replaced);
  g_test_add_func ("/print/hard-cards", test_hard_cards);
  g_test_add_func ("/print/hard-stickers-and-boards", test_hard_stickers_and_boards);
  g_test_add_func ("/print/noncharacters", test_noncharacters);
  g_test_add_func ("/print/directions", test_directions);
  g_test_add_func ("/print/shipped-is-legible", test_shipped_is_legible);
  g_test_add_func ("/print/prototype", test_prototype);
  g_test_add_func ("/print/players-words", test_players_words);
  g_test_add_func ("/print/shifted-backs", test_shifted_backs);
  g_test_add_func ("/print/images", test_images);
  g_test_add_data_func ("/print/within-reach/a4", "a4", test_within_reach);
  g_test_add_data_func ("/print/within-reach/letter", "letter", test_within_reach);
  g_test_add_func ("/print/large-summary", test_large_summary);
  g_test_add_func ("/print/long-tracks", test_long_tracks);
  g_test_add_func ("/print/one-mission", test_one_mission);
  g_test_add_func ("/print/every-face-has-a-row", test_every_face_has_a_row);
  return g_test_run ();
}
