#include "sm-problems.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_LISTED = 500
};

typedef struct
{
  char *file;
  int line;
  char *text;
} Problem;

struct SmProblems
{
  GArray *listed;
  guint count;
};

static void
clear_problem (gpointer data)
{
  Problem *problem = data;

  g_free (problem->file);
  g_free (problem->text);
}

SmProblems *
sm_problems_new (void)
{
  SmProblems *self = g_new0 (SmProblems, 1);

  self->listed = g_array_new (FALSE, FALSE, sizeof (Problem));
  g_array_set_clear_func (self->listed, clear_problem);
  return self;
}

void
sm_problems_free (SmProblems *self)
{
  g_array_unref (self->listed);
  g_free (self);
}

void
sm_problems_add (SmProblems *self, const char *file, int line, const char *format, ...)
{
  g_autofree char *text = NULL;
  Problem problem;
  va_list args;

  if (self->count++ >= MOST_LISTED)
    return;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  problem = (Problem){ g_filename_display_name (file), line,
                       g_utf8_make_valid (g_strdelimit (text, "\r\n", ' '), -1) };
  g_array_append_val (self->listed, problem);
}

gboolean
sm_problems_are_full (const SmProblems *self)
{
  return self->count >= MOST_LISTED;
}

static int
in_file_order (gconstpointer a, gconstpointer b)
{
  const Problem *first = a;
  const Problem *second = b;
  int by_file = strcmp (first->file, second->file);

  return by_file != 0 ? by_file : first->line - second->line;
}

gboolean
sm_problems_report (SmProblems *self, GError **error)
{
  g_autoptr (GString) lines = NULL;

  if (self->count == 0)
    return TRUE;

  lines = g_string_new (NULL);
  g_array_sort (self->listed, in_file_order);
  for (guint i = 0; i < self->listed->len; i++)
    {
      const Problem *problem = &g_array_index (self->listed, Problem, i);

      sm_text_append_printf (lines, "\n", "%s:%d: %s", problem->file, problem->line, problem->text);
    }
  if (self->count > MOST_LISTED)
    sm_text_append_printf (lines, "\n", _("Only the first %d problems are listed."), MOST_LISTED);
  return sm_fail (error, SM_ERROR_PACK, "%s", lines->str);
}
