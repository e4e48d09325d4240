/* Crashes, full disks and files that are not what they should be. */
#include "sm-test.h"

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
    { "PRAGMA user_version = 2", "newer Shipmate" },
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
  return g_test_run ();
}
