#include "sm-child.h"

GSubprocess *
sm_xdotool_start (const char *format, ...)
{
  g_autoptr (GString) line = g_string_new ("xdotool ");
  g_auto (GStrv) argv = NULL;
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (line, format, args);
  va_end (args);
  argv = g_strsplit (line->str, " ", -1);
  return g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);
}

void
sm_xdotool_finish (GSubprocess *xdotool)
{
  g_assert_true (g_subprocess_wait_check (xdotool, NULL, NULL));
  g_object_unref (xdotool);
}

SmChild
sm_child_start (const char *name, const char *argument)
{
  g_autoptr (GSubprocessLauncher) launcher = sm_test_launcher (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *program = g_build_filename (PROGRAM_FOLDER, name, NULL);
  gint64 start = g_get_monotonic_time ();
  SmChild self;

  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  self.process = g_subprocess_launcher_spawn (launcher, NULL, program, argument, NULL);
  g_assert_nonnull (self.process);
  self.reports = g_data_input_stream_new (g_subprocess_get_stdout_pipe (self.process));
  self.launch = sm_child_await (&self, "frame") - start;
  g_assert_cmpint (self.launch, >, 0);
  sm_xdotool_finish (
      sm_xdotool_start ("search --sync --all --onlyvisible --pid %s --name . windowfocus",
                        g_subprocess_get_identifier (self.process)));
  return self;
}

gint64
sm_child_await (SmChild *self, const char *kind)
{
  for (;;)
    {
      g_autofree char *line = g_data_input_stream_read_line (self->reports, NULL, NULL, NULL);

      if (line == NULL)
        return 0;
      if (g_str_has_prefix (line, kind))
        return g_ascii_strtoll (line + strlen (kind), NULL, 10);
    }
}

void
sm_child_clear (SmChild *self)
{
  g_subprocess_force_exit (self->process);
  g_subprocess_wait (self->process, NULL, NULL);
  g_object_unref (self->reports);
  g_object_unref (self->process);
}
