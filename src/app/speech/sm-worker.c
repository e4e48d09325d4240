#include "sm-worker.h"

enum
{
  WATCH_MS = 250,
  PATIENCE_MS = 5000
};

typedef struct
{
  char *text; /* NULL tells the thread to end */
  int number;
  int serial;
} Job;

/* The thread holds a reference, so that it can outlive the program's interest in it. */
struct SmWorker
{
  SmWorkFunc work;
  GDestroyNotify free_memory;
  GAsyncQueue *jobs;
  int finished; /* atomic: the serial of the last job done */
  int failed;   /* atomic */

  /* Only the main thread touches these. */
  SmTroubleFunc trouble;
  gpointer data;
  int submitted;
  int last_seen;
  int waited;
  guint watch;
  gboolean troubled;
};

static void
job_free (gpointer data)
{
  g_free (((Job *) data)->text);
  g_free (data);
}

static void
worker_clear (gpointer self)
{
  g_async_queue_unref (((SmWorker *) self)->jobs);
}

static gpointer
run (gpointer data)
{
  SmWorker *self = data;
  gpointer memory = NULL;
  Job *job;

  while ((job = g_async_queue_pop (self->jobs))->text != NULL)
    {
      g_atomic_int_set (&self->failed, !self->work (job->text, job->number, &memory));
      g_atomic_int_set (&self->finished, job->serial);
      job_free (job);
    }
  job_free (job);
  g_clear_pointer (&memory, self->free_memory);
  g_atomic_rc_box_release_full (self, worker_clear);
  return NULL;
}

static gboolean
watch (gpointer data)
{
  SmWorker *self = data;
  int finished = g_atomic_int_get (&self->finished);

  self->waited = finished == self->last_seen ? self->waited + WATCH_MS : 0;
  self->last_seen = finished;
  if (finished != self->submitted && self->waited < PATIENCE_MS)
    return G_SOURCE_CONTINUE;

  self->watch = 0;
  self->troubled = finished != self->submitted || g_atomic_int_get (&self->failed);
  if (self->troubled && self->trouble != NULL)
    {
      SmTroubleFunc trouble = self->trouble;

      self->trouble = NULL;
      trouble (self->data);
    }
  return G_SOURCE_REMOVE;
}

static void
replace_jobs (SmWorker *self, const char *text, int number)
{
  Job *stale = g_async_queue_try_pop (self->jobs);

  g_clear_pointer (&stale, job_free);
  g_async_queue_push (
      self->jobs, g_memdup2 (&(Job){ g_strdup (text), number, ++self->submitted }, sizeof (Job)));
}

SmWorker *
sm_worker_new (SmWorkFunc work, GDestroyNotify free_memory, SmTroubleFunc trouble, gpointer data)
{
  SmWorker *self = g_atomic_rc_box_new (SmWorker);

  *self = (SmWorker){ work, free_memory, g_async_queue_new_full (job_free), .trouble = trouble,
                      .data = data };
  g_thread_unref (g_thread_new ("sm-worker", run, g_atomic_rc_box_acquire (self)));
  return self;
}

void
sm_worker_submit (SmWorker *self, const char *text, int number)
{
  replace_jobs (self, text, number);
  if (self->watch == 0)
    {
      self->waited = 0;
      self->watch = g_timeout_add (WATCH_MS, watch, self);
    }
}

void
sm_worker_free (SmWorker *self)
{
  g_clear_handle_id (&self->watch, g_source_remove);
  replace_jobs (self, NULL, 0);
  g_atomic_rc_box_release_full (self, worker_clear);
}

gboolean
sm_worker_is_troubled (const SmWorker *self)
{
  return self->troubled;
}
