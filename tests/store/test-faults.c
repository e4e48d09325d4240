/* Crashes, full disks and files that are not what they should be. */
#include "sm-test.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#define GAME sm_test_scratch ("game")

/* Has the program play rounds until it is killed. Returns the last step that it acknowledged. */
static gint64
play_until_killed (const char *script, guint n_replies, gulong microseconds)
{
  g_autoptr (GSubprocessLauncher) launcher = sm_test_launcher (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GSubprocess) child = NULL;
  g_autoptr (GDataInputStream) replies = NULL;
  gint64 step = 0;

  g_subprocess_launcher_set_stdin_file_path (launcher, script);
  child = g_subprocess_launcher_spawn (launcher, NULL, sm_test_cli_program (), "play", "game",
                                       "--format", "json", NULL);
  replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (child));
  for (guint i = 0;; i++)
    {
      g_autofree char *line = NULL;
      g_autoptr (JsonNode) reply = NULL;

      if (i == n_replies)
        {
          g_usleep (microseconds);
          g_subprocess_force_exit (child);
        }
      line = g_data_input_stream_read_line (replies, NULL, NULL, NULL);
      if (line == NULL)
        break;
      sm_assert_json (line, "ok=true");
      reply = json_from_string (line, NULL);
      step = json_node_get_int (sm_test_member (reply, "step"));
    }
  g_assert_true (g_subprocess_wait (child, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (child));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);
  return step;
}

static void
test_killed (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) rounds = g_string_new (NULL);
  const char *script;
  gint64 known = 0;

  for (int i = 0; i < 100000; i++)
    g_string_append (rounds, "round\n");
  script = sm_test_write ("script", rounds->str);
  for (int i = 0; i < (g_test_slow () ? 500 : 40); i++)
    {
      /* Every fifth kill aims at a game that is still being created. */
      gboolean is_new = i % 5 == 0;
      g_autoptr (SmGame) game = NULL;
      g_autoptr (GError) error = NULL;
      gint64 acknowledged;

      if (is_new)
        {
          (void) g_remove (GAME);
          known = 0;
        }
      acknowledged =
          play_until_killed (script, !is_new, (gulong) g_rand_int_range (rand, 0, 20000));
      known = MAX (known, acknowledged);
      /* With nothing acknowledged there may be no game yet; the next run must cope with what is
       * left. */
      if (known == 0)
        continue;
      game = sm_test_open (GAME);
      g_assert_cmpint (sm_game_step (game), >=, known);
      g_assert_cmpint (sm_game_step (game), <=, known + 1);
      known = sm_game_step (game);
      g_assert_cmpint (sm_game_state (game)->round, ==, known + 1);
      g_assert_true (sm_game_read_log (game, 0, known, NULL, NULL, &error));
    }
}

/* A creation that is cut short leaves pages in the file and a journal that takes them back. */
static void
test_killed_while_creating (void)
{
  g_auto (SmTestRun) run = { 0 };
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (sm_test_scratch ("half"), &database), ==, SQLITE_OK);
  g_assert_cmpint (
      sqlite3_exec (
          database,
          "PRAGMA cache_size = 1; BEGIN; CREATE TABLE t (a); INSERT INTO t VALUES (zeroblob(200000))",
          NULL, NULL, NULL),
      ==, SQLITE_OK);
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GBytes) bytes = sm_test_read (sm_test_scratch (i == 0 ? "half" : "half-journal"));

      g_assert_cmpuint (g_bytes_get_size (bytes), >, 0);
      g_assert_true (g_file_set_contents (sm_test_scratch (i == 0 ? "game" : "game-journal"),
                                          g_bytes_get_data (bytes, NULL),
                                          (gssize) g_bytes_get_size (bytes), NULL));
    }
  sqlite3_close (database);
  run = sm_test_cli ("round", "play game --format json");
  g_assert_cmpstr (run.err, ==, "");
  sm_assert_json (run.out, "ok=true step=1");
}

static void
test_full_disk (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
  g_autoptr (SmGame) reopened = NULL;
  g_autoptr (GError) error = NULL;
  struct rlimit usual;
  int rounds = 0;

  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 70000, usual.rlim_max }));
  while (rounds < 1000 && sm_test_try (game, "round", &error))
    rounds++;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_error (error, SM_ERROR, SM_ERROR_FILE);
  sm_assert_contains (error->message, "nothing was changed");
  sm_assert_contains (error->message, "may be full");
  reopened = sm_test_open (GAME);
  g_assert_cmpint (sm_game_step (reopened), ==, 2 + rounds);
  sm_test_play (game, "round");
  g_assert_cmpint (sm_game_state (game)->round, ==, 2 + rounds);
}

/* Root ignores a file's mode until it sets its powers aside. For anyone else this does nothing. */
static void
obey_modes (gboolean obey)
{
  struct __user_cap_header_struct header = { .version = _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct powers[2];

  g_assert_no_errno ((int) syscall (SYS_capget, &header, powers));
  powers[0].effective = obey ? 0 : powers[0].permitted;
  g_assert_no_errno ((int) syscall (SYS_capset, &header, powers));
}

static void
test_read_only (void)
{
  const char *const paths[] = { GAME, sm_test_scratch (".") };

  sm_game_free (sm_test_saved_game (SM_TEST_PARTY));
  obey_modes (TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GBytes) before = sm_test_read (GAME);
      g_autoptr (GBytes) after = NULL;
      g_autoptr (SmGame) game = NULL;

      g_assert_no_errno (g_chmod (paths[i], 0500));
      game = sm_test_open (GAME);
      sm_assert_refused (game, "round", "read-only");
      sm_assert_refused (game, "undo", "read-only");
      after = sm_test_read (GAME);
      g_assert_true (g_bytes_equal (before, after));
      g_assert_no_errno (g_chmod (paths[i], 0700));
    }
  obey_modes (FALSE);
}

static void
test_deleted_under_the_game (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
  g_autoptr (SmGame) copy = NULL;

  g_assert_no_errno (g_remove (GAME));
  sm_assert_refused (game, "round", "moved or deleted");
  g_assert_true (sm_game_save_copy (game, GAME, NULL));
  copy = sm_test_open (GAME);
  sm_assert_state (copy, "heroes.1.name=Bo");
}

static void
assert_left_alone (const char *cause)
{
  g_autoptr (GBytes) before = sm_test_read (GAME);
  g_auto (SmTestRun) run = sm_test_cli ("round", "play game");
  g_autoptr (GBytes) after = sm_test_read (GAME);

  g_assert_cmpint (run.status, ==, 1);
  sm_assert_contains (run.err, cause);
  g_assert_true (g_bytes_equal (before, after));
  g_assert_no_errno (g_remove (GAME));
}

static void
test_altered (void)
{
  static const char *const cases[][2] = {
    { "PRAGMA user_version = 4", "newer Shipmate" },
    { "PRAGMA user_version = 0", "damaged" },
    { "PRAGMA application_id = 0", "not a Shipmate game" },
    { "PRAGMA application_id = 7; PRAGMA journal_mode = WAL", "not a Shipmate game" },
    { "UPDATE step SET state = replace(state, '\"health\":8', '\"health\":7')", "damaged" },
    { "UPDATE pack SET xml = replace(xml, 'Drone', 'Crone')", "damaged" },
    { "DELETE FROM step WHERE number = 1", "damaged" },
    { "UPDATE game SET cursor = 3", "damaged" },
    { "DELETE FROM game", "damaged" },
    { "DROP TABLE rating", "damaged" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      sqlite3 *database;

      sm_game_free (sm_test_saved_game (SM_TEST_PARTY));
      g_assert_cmpint (sqlite3_open (GAME, &database), ==, SQLITE_OK);
      g_assert_cmpint (sqlite3_exec (database, cases[i][0], NULL, NULL, NULL), ==, SQLITE_OK);
      sqlite3_close (database);
      assert_left_alone (cases[i][1]);
    }
}

static void
test_cut_short_or_foreign (void)
{
  static const int losses[] = { 1, 512, 4096, 12288 };

  for (guint i = 0; i < G_N_ELEMENTS (losses); i++)
    {
      GStatBuf status;

      sm_game_free (sm_test_saved_game (SM_TEST_PARTY));
      g_assert_no_errno (g_stat (GAME, &status));
      g_assert_no_errno (truncate (GAME, status.st_size - losses[i]));
      assert_left_alone ("damaged");
    }
  sm_test_write ("game", "<pack/>");
  assert_left_alone ("not a Shipmate game");
  sm_test_write ("game", "\n");
  assert_left_alone ("not a Shipmate game");
}

static void
test_foreign_trigger (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
  g_autoptr (SmGame) reopened = NULL;
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (GAME, &database), ==, SQLITE_OK);
  g_assert_cmpint (
      sqlite3_exec (database, "CREATE TRIGGER t AFTER UPDATE ON game BEGIN DELETE FROM step; END",
                    NULL, NULL, NULL),
      ==, SQLITE_OK);
  sqlite3_close (database);
  sm_test_play (game, "round");
  reopened = sm_test_open (GAME);
  g_assert_cmpint (sm_game_step (reopened), ==, 3);
}

static void
test_copy_over_a_crashed_game (void)
{
  g_autoptr (SmGame) game = sm_test_game ("", SM_TEST_PARTY "; round");
  g_autoptr (SmGame) copy = NULL;
  sqlite3 *database;

  /* A second name keeps the journal of a half-written change, as a crash would. */
  sm_game_free (sm_test_saved_game (SM_TEST_PARTY));
  g_assert_cmpint (sqlite3_open (GAME, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, "BEGIN; UPDATE game SET cursor = 0", NULL, NULL, NULL),
                   ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_db_cacheflush (database), ==, SQLITE_OK);
  g_assert_no_errno (link (sm_test_scratch ("game-journal"), sm_test_scratch ("copy-journal")));
  sqlite3_close (database);

  g_assert_true (sm_game_save_copy (game, sm_test_scratch ("copy"), NULL));
  copy = sm_test_open (sm_test_scratch ("copy"));
  g_assert_cmpint (sm_game_step (copy), ==, 3);
}

static off_t bad_offset;

static ssize_t
read_around_a_hole (int file, void *data, size_t size, off_t offset)
{
  ssize_t length = pread (file, data, size, offset);

  errno = EIO;
  return offset == bad_offset && length > 0 ? -1 : length;
}

static void
set_reader (ssize_t (*reader) (int, void *, size_t, off_t))
{
  sqlite3_vfs *files = sqlite3_vfs_find (NULL);

  files->xSetSystemCall (files, "pread", (sqlite3_syscall_ptr) reader);
  files->xSetSystemCall (files, "pread64", (sqlite3_syscall_ptr) reader);
}

static void
test_copy_after_a_read_error (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY "; round; round; round");
  GStatBuf status;

  g_assert_no_errno (g_stat (GAME, &status));
  set_reader (read_around_a_hole);
  for (bad_offset = 0; bad_offset < status.st_size; bad_offset += 4096)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (sm_game_save_copy (game, sm_test_scratch ("copy"), &error));
      sm_assert_contains (error->message, "no copy was saved");
      g_assert_false (sm_game_exists (sm_test_scratch ("copy")));
    }
  set_reader (NULL);
}

/* As cp does it: the same file, with other contents. */
static void
overwrite_with (const char *pack_id, const char *script)
{
  g_autoptr (SmPack) pack = sm_test_pack (pack_id);
  SmGame *other = sm_game_create (sm_test_scratch ("other"), sm_state_new (pack, 2), NULL);
  g_autoptr (GBytes) bytes = NULL;

  sm_test_play (other, script);
  sm_game_free (other);
  bytes = sm_test_read (sm_test_scratch ("other"));
  g_assert_true (g_file_set_contents_full (GAME, g_bytes_get_data (bytes, NULL),
                                           (gssize) g_bytes_get_size (bytes),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno (g_remove (sm_test_scratch ("other")));
}

static void
test_overwritten_in_place (void)
{
  const char *const others[][2] = {
    { SM_TEST_REFERENCE, "round; hero add Cy scout" },
    { "lighthouse", "round; hero add Cy marine" },
    { "lighthouse", "round; round; hero add Cy marine" },
    { "shipmate", "hero add Cy spy" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
      g_autoptr (SmGame) reopened = NULL;
      g_autoptr (GError) error = NULL;

      overwrite_with (others[i][0], others[i][1]);
      g_assert_true (sm_game_read_log (game, 0, sm_game_step (game), NULL, NULL, NULL));
      g_assert_false (sm_test_try (game, "round", &error));
      g_assert_error (error, SM_ERROR, SM_ERROR_CONFLICT);
      sm_test_play (game, "hero rename Cy Di");

      reopened = sm_test_open (GAME);
      sm_assert_state (reopened, "heroes.0.name=Di heroes.1=absent");
      sm_test_play (reopened, "undo; undo");
      g_assert_no_errno (g_remove (GAME));
    }
}

static void
test_terminal_names_the_way_on (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
      sm_test_launcher (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autoptr (GSubprocess) child = g_subprocess_launcher_spawn (
      launcher, NULL, sm_test_cli_program (), "play", "game", "--format", "json", NULL);
  g_autofree char *answers = NULL;
  char first;

  g_assert_cmpint (
      g_output_stream_write (g_subprocess_get_stdin_pipe (child), "round\n", 6, NULL, NULL), ==, 6);
  g_assert_cmpint (
      g_input_stream_read (g_subprocess_get_stdout_pipe (child), &first, 1, NULL, NULL), ==, 1);
  g_assert_no_errno (g_remove (GAME));
  g_assert_true (g_subprocess_communicate_utf8 (child, "round\ncopy new\nopen new\nround\n", NULL,
                                                &answers, NULL, NULL));
  sm_assert_contains (answers, "Type “copy FILE”, and then “open FILE”.");
  sm_assert_contains (answers, "Round 3 begins");
}

static void
test_folder_is_named_as_the_cause (void)
{
  g_auto (SmTestRun) missing = sm_test_cli ("", "play nowhere/game");
  g_auto (SmTestRun) locked = { 0 };

  g_assert_no_errno (g_mkdir (sm_test_scratch ("locked"), 0500));
  locked = sm_test_cli ("new locked/new\ncopy locked/copy\n", "play game");
  sm_assert_contains (missing.err, "the folder “nowhere” does not exist");
  sm_assert_contains (locked.err, "“locked/new”: the folder “locked” is read-only");
  sm_assert_contains (locked.err, "“locked/copy”: the folder “locked” is read-only");
}

static GString *calls;
static int (*open_folder) (const char *path, int *file);

static int
note_folder (const char *path, int *file)
{
  g_string_append (calls, " sync-folder");
  return open_folder (path, file);
}

static int
note_unlink (const char *path)
{
  g_string_append (calls, " unlink");
  return unlink (path);
}

/* A step counts once its journal is gone, so a power cut must not bring that back. */
static void
test_step_is_synced (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
  g_autoptr (GString) made = calls = g_string_new (NULL);
  sqlite3_vfs *files = sqlite3_vfs_find (NULL);

  open_folder = (int (*) (const char *, int *)) files->xGetSystemCall (files, "openDirectory");
  files->xSetSystemCall (files, "openDirectory", (sqlite3_syscall_ptr) note_folder);
  files->xSetSystemCall (files, "unlink", (sqlite3_syscall_ptr) note_unlink);
  sm_test_play (game, "round");
  files->xSetSystemCall (files, NULL, NULL);
  g_assert_cmpstr (made->str, ==, " sync-folder unlink sync-folder");
}

static void
test_copy_is_not_held_in_memory (void)
{
  g_autoptr (SmGame) game = sm_test_saved_game (SM_TEST_PARTY);
  g_autoptr (SmGame) copy = NULL;
  sqlite3_int64 before;
  GStatBuf status;

  for (int i = 0; i < 1000; i++)
    sm_test_play (game, "round");
  g_assert_no_errno (g_stat (GAME, &status));
  before = sqlite3_memory_used ();
  sqlite3_memory_highwater (TRUE);
  g_assert_true (sm_game_save_copy (game, sm_test_scratch ("copy"), NULL));
  g_assert_cmpint (sqlite3_memory_highwater (FALSE), >, before);
  g_assert_cmpint (sqlite3_memory_highwater (FALSE) - before, <, status.st_size / 4);

  copy = sm_test_open (sm_test_scratch ("copy"));
  g_assert_cmpint (sm_game_step (copy), ==, 1002);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/store/faults/killed", test_killed);
  g_test_add_func ("/store/faults/killed-while-creating", test_killed_while_creating);
  g_test_add_func ("/store/faults/full-disk", test_full_disk);
  g_test_add_func ("/store/faults/read-only", test_read_only);
  g_test_add_func ("/store/faults/deleted-under-the-game", test_deleted_under_the_game);
  g_test_add_func ("/store/faults/altered", test_altered);
  g_test_add_func ("/store/faults/cut-short-or-foreign", test_cut_short_or_foreign);
  g_test_add_func ("/store/faults/foreign-trigger", test_foreign_trigger);
  g_test_add_func ("/store/faults/copy-over-a-crashed-game", test_copy_over_a_crashed_game);
  g_test_add_func ("/store/faults/copy-after-a-read-error", test_copy_after_a_read_error);
  g_test_add_func ("/store/faults/overwritten-in-place", test_overwritten_in_place);
  g_test_add_func ("/store/faults/terminal-names-the-way-on", test_terminal_names_the_way_on);
  g_test_add_func ("/store/faults/folder-is-named-as-the-cause", test_folder_is_named_as_the_cause);
  g_test_add_func ("/store/faults/step-is-synced", test_step_is_synced);
  g_test_add_func ("/store/faults/copy-is-not-held-in-memory", test_copy_is_not_held_in_memory);
  return g_test_run ();
}
