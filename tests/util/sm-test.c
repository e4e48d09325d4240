#include "sm-test.h"

#include <glib/gstdio.h>
#include <locale.h>

/* G_TEST_OPTION_ISOLATE_DIRS would do this job, but it leaks in a way that fails the sanitizer. */
static char *home;
static gboolean scratch_in_use;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  (void) g_remove (path);
}

static void
remove_home (void)
{
  remove_tree (home);
}

static void
end_scratch (gpointer unused)
{
  remove_tree (g_get_user_data_dir ());
  scratch_in_use = FALSE;
}

static void
set_folder (const char *variable, const char *name)
{
  g_autofree char *path = g_build_filename (home, name, NULL);

  g_setenv (variable, path, TRUE);
}

void
sm_test_init (int *argc, char ***argv)
{
  (void) setlocale (LC_ALL, "C.UTF-8");
  g_unsetenv ("LANGUAGE");
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  home = g_dir_make_tmp ("shipmate-test-XXXXXX", NULL);
  g_assert_nonnull (home);
  g_assert_no_errno (atexit (remove_home));
  set_folder ("XDG_DATA_HOME", "data");
  set_folder ("XDG_CONFIG_HOME", "config");
  set_folder ("XDG_STATE_HOME", "state");
  g_test_init (argc, argv, NULL);
}

const char *
sm_test_source (const char *relative)
{
  g_autofree char *path = g_build_filename (SOURCE_ROOT, relative, NULL);

  return g_intern_string (path);
}

/* The scratch folder is the data folder too, so a test installs a pack by writing a file. */
const char *
sm_test_scratch (const char *relative)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), relative, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  if (!scratch_in_use)
    g_test_queue_destroy (end_scratch, NULL);
  scratch_in_use = TRUE;
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_intern_string (path);
}

const char *
sm_test_write (const char *relative, const char *text)
{
  const char *path = sm_test_scratch (relative);

  g_assert_true (
      g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
  return path;
}

GBytes *
sm_test_read (const char *path)
{
  char *contents;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  return g_bytes_new_take (contents, length);
}

char *
sm_test_read_text (const char *path)
{
  char *contents;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

void
sm_assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("Expected “%s” in: %s", part, text != NULL ? text : "(nothing)");
}

void
sm_assert_odds (
    SmOdds odds, double critical_failure, double failure, double success, double critical_success)
{
  const double expected[] = { critical_failure, failure, success, critical_success };

  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    {
      g_assert_cmpfloat_with_epsilon (odds.of[i], expected[i], 1e-12);
      g_assert_cmpfloat (odds.of[i], >=, 0);
    }
}

JsonNode *
sm_test_member (JsonNode *root, const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, strchr (path, '/') != NULL ? "/" : ".", -1);

  for (guint i = 0; root != NULL && names[i] != NULL; i++)
    {
      guint position = (guint) g_ascii_strtoull (names[i], NULL, 10);

      if (JSON_NODE_HOLDS_OBJECT (root))
        root = json_object_get_member (json_node_get_object (root), names[i]);
      else if (JSON_NODE_HOLDS_ARRAY (root) &&
               position < json_array_get_length (json_node_get_array (root)))
        root = json_array_get_element (json_node_get_array (root), position);
      else
        root = NULL;
    }
  return root;
}

double
sm_test_number (const char *json, const char *path)
{
  g_autoptr (JsonNode) root = json_from_string (json, NULL);

  return json_node_get_double (sm_test_member (root, path));
}

void
sm_assert_json (const char *json, const char *claims)
{
  g_autoptr (JsonNode) root = json_from_string (json, NULL);
  g_auto (GStrv) list = g_strsplit (claims, " ", -1);

  if (root == NULL)
    g_error ("This is not JSON: %s", json);
  for (guint i = 0; list[i] != NULL; i++)
    {
      g_auto (GStrv) sides = g_strsplit (list[i], "=", 2);
      JsonNode *node = sm_test_member (root, sides[0]);
      g_autofree char *text = node != NULL ? json_to_string (node, FALSE) : g_strdup ("absent");
      g_autoptr (GString) found = g_string_new (text);

      g_string_replace (found, "\"", "", 0);
      if (!g_str_equal (found->str, sides[1]))
        g_error ("Expected %s, found %s in: %s", list[i], found->str, json);
    }
}

const char *
sm_test_cli_program (void)
{
  return CLI_PROGRAM;
}

GSubprocessLauncher *
sm_test_launcher (GSubprocessFlags flags)
{
  GSubprocessLauncher *launcher = g_subprocess_launcher_new (flags);

  g_subprocess_launcher_set_cwd (launcher, sm_test_scratch ("."));
  return launcher;
}

SmTestRun
sm_test_cli (const char *input, const char *format, ...)
{
  g_autoptr (GSubprocessLauncher) launcher =
      sm_test_launcher (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocess) child = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;
  g_auto (GStrv) argv = NULL;
  SmTestRun run = { 0 };
  va_list args;

  va_start (args, format);
  line = g_strdup_vprintf (format, args);
  va_end (args);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_strv_builder_add (builder, CLI_PROGRAM);
  for (guint i = 0; words[i] != NULL; i++)
    {
      g_auto (GStrv) sides = g_strsplit (words[i], "=", 2);

      if (g_ascii_isupper (*words[i]) && sides[1] != NULL)
        g_subprocess_launcher_setenv (launcher, sides[0], sides[1], TRUE);
      else
        g_strv_builder_add (builder, words[i]);
    }
  argv = g_strv_builder_end (builder);
  /* A file, not a pipe, as the program may refuse to start and never read it. */
  g_subprocess_launcher_set_stdin_file_path (launcher,
                                             sm_test_write ("input", input != NULL ? input : ""));
  child = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (child, NULL, NULL, &run.out, &run.err, &error);
  g_assert_no_error (error);
  /* A sanitizer exits with 1, which would pass for a refusal. */
  if (!g_subprocess_get_if_exited (child) || strstr (run.err, "Sanitizer") != NULL)
    g_error ("shipmate-cli %s crashed: %s", line, run.err);
  run.status = g_subprocess_get_exit_status (child);
  return run;
}

void
sm_test_run_clear (SmTestRun *self)
{
  g_clear_pointer (&self->out, g_free);
  g_clear_pointer (&self->err, g_free);
}
