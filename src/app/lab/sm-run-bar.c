#include "sm-run-bar.h"

#include "sm-widgets.h"

#include <glib/gi18n.h>

enum
{
  LOOK_INTERVAL = 400 /* milliseconds */
};

typedef struct
{
  SmBalancePlan plan;
  SmBalance *balance;     /* atomic, as the worker makes it */
  SmLevelling *levelling; /* in its place */
  GError *refusal;        /* of that */
} Job;

struct _SmRunBar
{
  SmWrap parent_instance;

  GtkProgressBar *bar;
  GTask *task; /* owns the job */
  guint timer;
  char *trouble;
};

static guint advanced;

G_DEFINE_FINAL_TYPE (SmRunBar, sm_run_bar, SM_TYPE_WRAP)

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->balance, sm_balance_free);
  g_clear_pointer (&job->levelling, sm_levelling_free);
  sm_pack_unref (job->plan.setup.pack);
  g_free (job);
}

static Job *
get_job (SmRunBar *self)
{
  static Job none;

  return self->task != NULL ? g_task_get_task_data (self->task) : &none;
}

static SmBalance *
find_balance (SmRunBar *self)
{
  return g_atomic_pointer_get (&get_job (self)->balance);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = g_steal_pointer (&job->refusal);

  if (job->levelling != NULL)
    sm_levelling_run (job->levelling, cancellable, NULL, &error);
  else if (error == NULL)
    g_atomic_pointer_set (&job->balance, sm_balance_new (&job->plan, &error));
  if (job->balance != NULL)
    sm_balance_run (job->balance, cancellable, NULL);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static gboolean
on_look (gpointer data)
{
  SmRunBar *self = data;
  SmLevelling *levelling = get_job (self)->levelling;
  double fraction = levelling != NULL             ? sm_levelling_get_progress (levelling)
                    : find_balance (self) != NULL ? sm_balance_get_progress (find_balance (self))
                                                  : 0;

  if (fraction == gtk_progress_bar_get_fraction (self->bar))
    return G_SOURCE_CONTINUE;
  gtk_progress_bar_set_fraction (self->bar, fraction);
  g_signal_emit (self, advanced, 0);
  return G_SOURCE_CONTINUE;
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SmRunBar) self = data;
  g_autoptr (GError) error = NULL;

  if (G_TASK (result) != self->task)
    return;
  if (!g_task_propagate_boolean (self->task, &error))
    self->trouble = g_strdup (error->domain == G_IO_ERROR
                                  ? _("The run was stopped. These are the games so far.")
                                  : error->message);
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, advanced, 0);
}

static void
on_stop (GtkWidget *widget, const char *action, GVariant *value)
{
  if (SM_RUN_BAR (widget)->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (SM_RUN_BAR (widget)->task));
}

static void
forget (SmRunBar *self)
{
  on_stop (GTK_WIDGET (self), NULL, NULL);
  g_clear_object (&self->task);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->trouble, g_free);
}

static void
sm_run_bar_unroot (GtkWidget *widget)
{
  forget (SM_RUN_BAR (widget));
  GTK_WIDGET_CLASS (sm_run_bar_parent_class)->unroot (widget);
}

static void
sm_run_bar_class_init (SmRunBarClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unroot = sm_run_bar_unroot;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "run.stop", NULL, on_stop);
  advanced = g_signal_new ("advanced", SM_TYPE_RUN_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                           G_TYPE_NONE, 0);
}

static void
sm_run_bar_init (SmRunBar *self)
{
  self->bar = sm_widget_add (self, g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign",
                                                 GTK_ALIGN_CENTER, NULL));
  sm_widget_name (self->bar, _("Playing the games"));
  sm_widget_add (self, sm_button_new (_("Stop"), "run.stop", NULL));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

/* A @job with no pack starts nothing. */
static void
start (SmRunBar *self, Job job)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  if (job.plan.setup.pack != NULL)
    sm_pack_ref (job.plan.setup.pack);
  forget (self);
  gtk_widget_set_visible (GTK_WIDGET (self), job.plan.setup.pack != NULL);
  gtk_progress_bar_set_fraction (self->bar, 0);
  if (job.plan.setup.pack != NULL)
    {
      /* The worker may drop the task last, so the task must not be what keeps a widget alive. */
      self->task = g_task_new (NULL, cancellable, on_done, g_object_ref (self));
      g_task_set_task_data (self->task, g_memdup2 (&job, sizeof job), job_free);
      g_task_run_in_thread (self->task, work);
      self->timer = g_timeout_add (LOOK_INTERVAL, on_look, self);
    }
  g_signal_emit (self, advanced, 0);
}

void
sm_run_bar_start (SmRunBar *self, const SmBalancePlan *plan)
{
  g_return_if_fail (SM_IS_RUN_BAR (self));

  start (self, plan != NULL ? (Job){ .plan = *plan } : (Job){ .balance = NULL });
}

void
sm_run_bar_level (SmRunBar *self,
                  const SmBalancePlan *plan,
                  const SmVariant *like,
                  const SmDraft *draft)
{
  Job job = { .plan = *plan };

  job.levelling = sm_levelling_new (&(SmLevelPlan){ *plan, 1, { plan->setup.mission }, like },
                                    sm_draft_copy (draft), &job.refusal);
  start (self, job);
}

gboolean
sm_run_bar_is_running (SmRunBar *self)
{
  return self->timer != 0;
}

const SmBalancePlan *
sm_run_bar_get_plan (SmRunBar *self)
{
  return self->task != NULL ? &get_job (self)->plan : NULL;
}

SmLevelling *
sm_run_bar_get_levelling (SmRunBar *self)
{
  return get_job (self)->levelling;
}

GPtrArray *
sm_run_bar_list_rows (SmRunBar *self)
{
  if (get_job (self)->levelling != NULL)
    return sm_levelling_list_rows (get_job (self)->levelling);
  return find_balance (self) != NULL ? sm_balance_list_rows (find_balance (self))
                                     : g_ptr_array_new ();
}

const char *
sm_run_bar_get_trouble (SmRunBar *self)
{
  return self->trouble;
}
