/* What an output may replace, and what is said when it cannot be written. */
#include "sm-file.h"
#include "sm-test.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define TUNE "tune --variant symbols --want 3v2=0.5"

static void
assert_spared (const char *command, const char *output, const char *cause)
{
  g_autoptr (GBytes) before = sm_test_read (sm_test_scratch (output));
  g_auto (SmTestRun) run = sm_test_cli (NULL, "%s --output %s", command, output);
  g_autoptr (GBytes) after = sm_test_read (sm_test_scratch (output));

  g_assert_cmpint (run.status, ==, 1);
  sm_assert_contains (run.err, cause);
  sm_assert_contains (run.err, output);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_saved_game (void)
{
  sm_game_free (sm_test_saved_game (SM_TEST_PARTY));
  g_assert_no_errno (symlink ("game", sm_test_scratch ("link")));
  assert_spared ("print --game game", "game", "saved game");
  assert_spared ("print", "link", "saved game");
  assert_spared (TUNE, "game", "saved game");
  g_assert_false (sm_file_write (sm_test_scratch ("game"), "x", 1, NULL));
  g_assert_true (sm_file_check_writable (sm_test_scratch ("game"), NULL));
}

static void
test_pack_files (void)
{
  g_auto (SmTestRun) game = { 0 };
  g_auto (SmTestRun) in_place = { 0 };

  sm_test_write ("base.xml", "<pack format='1' id='a' extends='shipmate'/>");
  sm_test_write ("mod.xml", "<pack format='1' id='b' extends='base.xml'/>");
  g_assert_no_errno (symlink ("base.xml", sm_test_scratch ("link")));
  game = sm_test_cli ("hero add Ada scout\n", "play game --pack mod.xml");

  assert_spared ("print --pack mod.xml", "mod.xml", "is a pack");
  assert_spared ("print --pack mod.xml", "link", "is a pack");
  assert_spared ("print --game game", "base.xml", "is a pack");
  assert_spared (TUNE " --pack mod.xml --force", "base.xml", "is read from");
  assert_spared (TUNE " --pack mod.xml", "link", "is read from");

  in_place = sm_test_cli (NULL, TUNE " --pack mod.xml --output mod.xml");
  g_assert_cmpint (in_place.status, ==, 0);
}

#define IMPORT "import sheet.csv --table enemies"

static void
assert_done (const char *command, const char *output)
{
  g_auto (SmTestRun) run = sm_test_cli (NULL, "%s --output %s", command, output);

  g_assert_cmpstr (run.err, ==, "");
  g_assert_cmpint (run.status, ==, 0);
}

static void
test_forgotten_pack (void)
{
  static const char *const packs[] = { "<pack format='1' id='a' extends='shipmate'/>",
                                       "<!-- Mine -->\n<pack format='1' name='Nuts & bolts'>" };
  static const char *const writers[] = { IMPORT, TUNE };

  sm_test_write ("sheet.csv", "name,health\nDrone,9\n");
  for (guint i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      g_autofree char *forced = g_strconcat (writers[i], " --force", NULL);

      sm_test_write ("mine", packs[i]);
      assert_spared (IMPORT, "mine", "--force");
      assert_spared (TUNE, "mine", "--force");
      assert_spared ("export --table enemies", "mine", "is a pack");
      assert_spared ("print", "mine", "is a pack");

      assert_done (forced, "mine");
      assert_done (writers[i], "mine");
    }
  for (int i = 0; i < 2; i++)
    assert_done ("export --table enemies", "sheet.xml");
}

static void
test_mod_stays_a_mod (void)
{
  g_autoptr (SmPack) tuned = NULL;
  g_autofree char *text = NULL;

  g_assert_no_errno (g_mkdir (sm_test_scratch ("out"), 0700));
  sm_test_write ("base.xml", "<pack format='1' id='a' extends='shipmate'/>");
  sm_test_write ("mod.xml", "<pack format='1' id='b' extends='base.xml'>\n<!-- Mine -->\n</pack>");
  assert_done (TUNE " --pack mod.xml", "out/tuned.xml");

  tuned = sm_test_pack (sm_test_scratch ("out/tuned.xml"));
  text = sm_test_read_text (tuned->origin);
  g_assert_true (g_str_has_suffix (tuned->extends, "/base.xml"));
  sm_assert_contains (text, "<!-- Mine -->");
  sm_assert_contains (text, "<die ");
  g_assert_null (strstr (text, "<enemy "));
}

static void
test_read_only (void)
{
  g_assert_no_errno (g_chmod (sm_test_write ("kept", "old"), 0444));
  assert_spared ("print", "kept", "read-only");
  assert_spared (TUNE, "kept", "read-only");
}

static void
assert_unwritable (const char *name, const char *cause)
{
  g_autofree char *path = g_build_filename (sm_test_scratch ("."), name, NULL);
  g_autofree char *quoted = g_strdup_printf ("“%s”", path);
  g_autoptr (GError) error = NULL;

  g_assert_false (sm_file_write (path, "text", 4, &error));
  g_assert_error (error, SM_ERROR, SM_ERROR_FILE);
  sm_assert_contains (error->message, quoted);
  sm_assert_contains (error->message, cause);
}

static void
test_causes (void)
{
  g_assert_no_errno (g_mkdir (sm_test_scratch ("locked"), 0555));
  sm_test_write ("file", "");
  assert_unwritable ("locked/x.pdf", "is read-only");
  assert_unwritable ("gone/x.pdf", "does not exist");
  assert_unwritable ("file/x.pdf", "Not a directory");
}

static void
test_no_room (void)
{
  struct rlimit usual;
  g_autoptr (GError) error = NULL;
  const char *path = sm_test_scratch ("x.pdf");

  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1, usual.rlim_max }));
  sm_file_write (path, "text", 4, &error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_error (error, SM_ERROR, SM_ERROR_FILE);
  sm_assert_contains (error->message, "x.pdf”: File too large.");
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/outputs/saved-game", test_saved_game);
  g_test_add_func ("/outputs/pack-files", test_pack_files);
  g_test_add_func ("/outputs/forgotten-pack", test_forgotten_pack);
  g_test_add_func ("/outputs/mod-stays-a-mod", test_mod_stays_a_mod);
  g_test_add_func ("/outputs/read-only", test_read_only);
  g_test_add_func ("/outputs/causes", test_causes);
  g_test_add_func ("/outputs/no-room", test_no_room);
  return g_test_run ();
}
