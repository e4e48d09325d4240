/* The latest validation of the draft: asking a worker for it, and reading it by place. */

#include "sm-lab.h"

#include "sm-text.h"

#include <glib/gi18n.h>

typedef struct
{
  GBytes *text;
  char *path;
} Request;

static void
request_free (gpointer data)
{
  Request *self = data;

  g_bytes_unref (self->text);
  g_free (self->path);
  g_free (self);
}

static void
examine (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  g_task_return_pointer (task, sm_validation_new (request->text, request->path),
                         (GDestroyNotify) sm_validation_free);
}

/* Once it is cancelled, the lab may be gone. */
static void
on_examined (GObject *source, GAsyncResult *result, gpointer data)
{
  SmValidation *validation = g_task_propagate_pointer (G_TASK (result), NULL);
  SmLab *self = data;

  if (validation == NULL)
    return;
  g_clear_object (&self->examining);
  sm_draft_accept (self->draft, validation);
  sm_session_redraw (self->session);
}

void
sm_lab_start_validation (SmLab *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->examining != NULL || !sm_draft_needs_validation (self->draft))
    return;
  self->examining = g_cancellable_new ();
  task = g_task_new (NULL, self->examining, on_examined, self);
  g_task_set_task_data (task,
                        g_memdup2 (&(Request){ g_bytes_ref (sm_draft_text (self->draft)),
                                               g_strdup (sm_draft_path (self->draft)) },
                                   sizeof (Request)),
                        request_free);
  g_task_run_in_thread (task, examine);
}

static guint
count_within (const SmLab *self, SmSeverity severity, const SmPlace *place)
{
  const GArray *diagnostics = sm_draft_diagnostics (self->draft);
  guint count = 0;

  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    count += g_array_index (diagnostics, SmDiagnostic, i).severity == severity &&
             sm_place_contains (place, &g_array_index (diagnostics, SmDiagnostic, i).place);
  return count;
}

guint
sm_lab_count_diagnostics (const SmLab *self, SmSeverity severity)
{
  return count_within (self, severity, &(SmPlace){ .kind = SM_N_KINDS });
}

char *
sm_lab_tally_diagnostics (const SmLab *self, SmPlace place)
{
  guint n_errors = count_within (self, SM_SEVERITY_ERROR, &place);
  guint n_warnings = count_within (self, SM_SEVERITY_WARNING, &place);
  GString *tally = g_string_new (NULL);

  if (n_errors > 0)
    g_string_printf (tally, ngettext ("%u problem", "%u problems", n_errors), n_errors);
  if (n_warnings > 0)
    sm_text_append_printf (tally, ", ", ngettext ("%u warning", "%u warnings", n_warnings),
                           n_warnings);
  return g_string_free (tally, FALSE);
}

char *
sm_lab_list_diagnostics (const SmLab *self, SmPlace place, const SmField *field)
{
  const GArray *diagnostics = sm_draft_diagnostics (self->draft);
  GString *text = g_string_new (NULL);

  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    {
      const SmDiagnostic *diagnostic = &g_array_index (diagnostics, SmDiagnostic, i);

      if (diagnostic->field == field && sm_place_equal (&diagnostic->place, &place))
        sm_text_take (text, "\n", sm_diagnostic_describe (diagnostic));
    }
  return g_string_free (text, FALSE);
}
