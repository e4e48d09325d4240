/* The latest checkup of the draft: asking a worker for it, and reading it by place. */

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

  g_task_return_pointer (task, sm_checkup_new (request->text, request->path),
                         (GDestroyNotify) sm_checkup_free);
}

/* Once it is cancelled, the lab may be gone. */
static void
on_examined (GObject *source, GAsyncResult *result, gpointer data)
{
  SmCheckup *checkup = g_task_propagate_pointer (G_TASK (result), NULL);
  SmLab *self = data;

  if (checkup == NULL)
    return;
  g_clear_object (&self->examining);
  sm_draft_accept (self->draft, checkup);
  sm_session_redraw (self->session);
}

void
sm_lab_start_checkup (SmLab *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->examining != NULL || !sm_draft_needs_checkup (self->draft))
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
  const GArray *remarks = sm_draft_remarks (self->draft);
  guint count = 0;

  for (guint i = 0; remarks != NULL && i < remarks->len; i++)
    count += g_array_index (remarks, SmRemark, i).severity == severity &&
             sm_place_contains (place, &g_array_index (remarks, SmRemark, i).place);
  return count;
}

guint
sm_lab_count_remarks (const SmLab *self, SmSeverity severity)
{
  return count_within (self, severity, &(SmPlace){ .kind = SM_N_KINDS });
}

char *
sm_lab_tally_remarks (const SmLab *self, SmPlace place)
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
sm_lab_list_remarks (const SmLab *self, SmPlace place, const SmField *field)
{
  const GArray *remarks = sm_draft_remarks (self->draft);
  GString *text = g_string_new (NULL);

  for (guint i = 0; remarks != NULL && i < remarks->len; i++)
    {
      const SmRemark *remark = &g_array_index (remarks, SmRemark, i);

      if (remark->field == field && sm_place_equal (&remark->place, &place))
        sm_text_take (text, "\n", sm_remark_describe (remark));
    }
  return g_string_free (text, FALSE);
}
