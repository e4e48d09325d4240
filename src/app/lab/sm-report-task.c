#include "sm-report-task.h"

#include "sm-pack-output.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Without it, Excel reads a CSV file in the system's legacy encoding. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct
{
  SmReport *report;
  GError *error;
  GPtrArray *games;  /* the paths still to be read */
  char *destination; /* of an export */
  SmFormat format;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->report, sm_report_free);
  g_clear_error (&job->error);
  g_ptr_array_unref (job->games);
  g_free (job->destination);
  g_free (job);
}

/* The game's path, unless no other connection could reach it: it is only in memory, or has moved.
 */
static const char *
find_file (const SmGame *game)
{
  const char *path = sm_game_path (game);

  return path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR) ? path : NULL;
}

static Job *
job_new (SmGame *game, const GPtrArray *others)
{
  Job *job = g_new0 (Job, 1);
  const char *own = find_file (game);

  job->report = sm_report_new ();
  job->games = g_ptr_array_new_with_free_func (g_free);
  if (own != NULL)
    g_ptr_array_add (job->games, g_strdup (own));
  else
    sm_report_add_game (job->report, game, &job->error);

  for (guint i = 0; i < others->len; i++)
    if (g_strcmp0 (others->pdata[i], sm_game_path (game)) != 0)
      g_ptr_array_add (job->games, g_strdup (others->pdata[i]));
  return job;
}

static void
write_report (Job *job)
{
  g_autofree char *table = sm_report_format (job->report, job->format);
  g_autofree char *text =
      g_strconcat (job->format == SM_FORMAT_CSV ? BYTE_ORDER_MARK : "", table, NULL);

  sm_output_write (job->destination, text, strlen (text), &job->error);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  for (guint i = 0;
       i < job->games->len && job->error == NULL && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (SmGame) game = sm_game_open (job->games->pdata[i], &job->error);

      if (game != NULL)
        sm_report_add_game (job->report, game, &job->error);
    }
  if (job->error == NULL && job->destination != NULL)
    write_report (job);

  if (job->error != NULL)
    g_task_return_error (task, g_steal_pointer (&job->error));
  else
    g_task_return_pointer (task, g_steal_pointer (&job->report), (GDestroyNotify) sm_report_free);
}

/* The task has no source object, for the worker may be the last to drop it. */
static void
start (Job *job, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, work);
}

static void
stamp_file (gpointer path, gpointer stamp)
{
  GStatBuf status = { 0 };

  (void) g_stat (path, &status);
  g_string_append_printf (stamp, "\n%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT ".%ld",
                          (const char *) path, (gint64) status.st_size,
                          (gint64) status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

static void
stamp_rating (const SmRating *rating, gpointer stamp)
{
  g_string_append_c (stamp, '*');
}

char *
sm_report_task_stamp (SmGame *game, const GPtrArray *others)
{
  GString *stamp = g_string_new (NULL);
  const char *own = find_file (game);

  g_string_printf (stamp, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, sm_game_step (game),
                   sm_game_event (game)->time);
  if (own != NULL)
    stamp_file ((gpointer) own, stamp);
  else
    sm_game_read_ratings (game, stamp_rating, stamp, NULL);
  g_ptr_array_foreach ((GPtrArray *) others, stamp_file, stamp);
  return g_string_free (stamp, FALSE);
}

void
sm_report_task_read (SmGame *game,
                     const GPtrArray *others,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data)
{
  start (job_new (game, others), cancellable, callback, data);
}

SmReport *
sm_report_task_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
on_exported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SmSession) session = data;
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (SmReport) report = sm_report_task_finish (result, &error);
  g_autofree char *done = g_strdup_printf (_("The report is saved in “%s”."), job->destination);

  sm_session_notify (session, report != NULL ? done : error->message);
  g_application_release (g_application_get_default ());
}

void
sm_report_task_export (SmSession *session,
                       const GPtrArray *others,
                       const char *path,
                       SmFormat format)
{
  Job *job = job_new (sm_session_get_game (session), others);

  job->destination = g_strdup (path);
  job->format = format;
  g_application_hold (g_application_get_default ());
  start (job, NULL, on_exported, g_object_ref (session));
}
