#include "sm-problems.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct SmProblems
{
  GArray *listed[SM_N_SEVERITIES];
  guint counts[SM_N_SEVERITIES];
};

static void
clear_problem (gpointer data)
{
  SmProblem *problem = data;

  g_free (problem->file);
  g_free (problem->text);
}

SmProblems *
sm_problems_new (void)
{
  SmProblems *self = g_new0 (SmProblems, 1);

  for (SmSeverity severity = 0; severity < SM_N_SEVERITIES; severity++)
    {
      self->listed[severity] = g_array_new (FALSE, FALSE, sizeof (SmProblem));
      g_array_set_clear_func (self->listed[severity], clear_problem);
    }
  return self;
}

SmProblems *
sm_problems_copy (const SmProblems *self)
{
  SmProblems *copy = sm_problems_new ();

  for (SmSeverity severity = 0; severity < SM_N_SEVERITIES; severity++)
    {
      copy->counts[severity] = self->counts[severity];
      for (guint i = 0; i < self->listed[severity]->len; i++)
        {
          SmProblem problem = g_array_index (self->listed[severity], SmProblem, i);

          problem.file = g_strdup (problem.file);
          problem.text = g_strdup (problem.text);
          g_array_append_val (copy->listed[severity], problem);
        }
    }
  return copy;
}

void
sm_problems_free (SmProblems *self)
{
  for (SmSeverity severity = 0; severity < SM_N_SEVERITIES; severity++)
    g_array_unref (self->listed[severity]);
  g_free (self);
}

G_GNUC_PRINTF (4, 0)
static void
add (SmProblems *self, SmProblem problem, const char *file, const char *format, va_list args)
{
  g_autofree char *text = NULL;

  if (self == NULL || self->counts[problem.severity]++ >= SM_MOST_PROBLEMS)
    return;
  text = g_strdup_vprintf (format, args);
  problem.file = g_filename_display_name (file);
  problem.text = g_utf8_make_valid (g_strdelimit (text, "\r\n", ' '), -1);
  g_array_append_val (self->listed[problem.severity], problem);
}

void
sm_problems_blame (SmProblems *self,
                   SmSeverity severity,
                   const SmEntry *entry,
                   const SmField *field,
                   const char *format,
                   ...)
{
  va_list args;

  va_start (args, format);
  add (self,
       (SmProblem){ severity, .line = entry->line, .ordinal = entry->ordinal, .field = field },
       entry->file, format, args);
  va_end (args);
}

void
sm_problems_add (SmProblems *self, const char *file, int line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add (self, (SmProblem){ SM_SEVERITY_ERROR, .line = line }, file, format, args);
  va_end (args);
}

void
sm_problems_warn (SmProblems *self, const char *file, int line, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add (self, (SmProblem){ SM_SEVERITY_WARNING, .line = line }, file, format, args);
  va_end (args);
}

guint
sm_problems_count (const SmProblems *self, SmSeverity severity)
{
  return self->counts[severity];
}

gboolean
sm_problems_are_full (const SmProblems *self)
{
  return self->counts[SM_SEVERITY_ERROR] >= SM_MOST_PROBLEMS;
}

static int
in_file_order (gconstpointer a, gconstpointer b)
{
  const SmProblem *first = a;
  const SmProblem *second = b;
  int by_file = strcmp (first->file, second->file);

  return by_file != 0 ? by_file : first->line - second->line;
}

const GArray *
sm_problems_list (SmProblems *self, SmSeverity severity)
{
  g_array_sort (self->listed[severity], in_file_order);
  return self->listed[severity];
}

char *
sm_problems_to_string (SmProblems *self, SmSeverity severity)
{
  const GArray *listed = sm_problems_list (self, severity);
  GString *lines = g_string_new (NULL);

  /* Editors and scripts look for the English word. */
  const char *label = severity == SM_SEVERITY_WARNING ? "warning: " : "";

  for (guint i = 0; i < listed->len; i++)
    {
      const SmProblem *problem = &g_array_index (listed, SmProblem, i);

      sm_text_append_printf (lines, "\n", "%s:%d: %s%s", problem->file, problem->line, label,
                             problem->text);
    }
  if (self->counts[severity] > SM_MOST_PROBLEMS)
    sm_text_append_printf (lines, "\n", _("Only the first %d problems are listed."),
                           SM_MOST_PROBLEMS);
  return g_string_free (lines, FALSE);
}

gboolean
sm_problems_report (SmProblems *self, GError **error)
{
  g_autofree char *lines = sm_problems_to_string (self, SM_SEVERITY_ERROR);

  return *lines == '\0' || sm_fail (error, SM_ERROR_PACK, "%s", lines);
}

char *
sm_problems_drop_places (const char *report)
{
  g_autoptr (GRegex) place = g_regex_new ("^.*?:[0-9]+: ", G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace_literal (place, report, -1, 0, "", 0, NULL);
}
