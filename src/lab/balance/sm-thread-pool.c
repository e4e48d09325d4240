#include "sm-thread-pool.h"

struct SmThreadPool
{
  guint n_threads;
  GThreadPool *pool;
  GAsyncQueue *finished;

  SmJobFunc work;
  gpointer data;
  guint n_jobs;
  int next; /* atomic */
};

static void
take_jobs (SmThreadPool *self, guint thread)
{
  for (guint job; (job = (guint) g_atomic_int_add (&self->next, 1)) < self->n_jobs;)
    self->work (job, thread, self->data);
}

static void
help (gpointer thread, gpointer data)
{
  SmThreadPool *self = data;

  take_jobs (self, GPOINTER_TO_UINT (thread));
  g_async_queue_push (self->finished, thread);
}

SmThreadPool *
sm_thread_pool_new (guint n_threads)
{
  SmThreadPool *self = g_new0 (SmThreadPool, 1);

  self->n_threads = n_threads;
  self->pool = g_thread_pool_new (help, self, (int) n_threads, FALSE, NULL);
  self->finished = g_async_queue_new ();
  return self;
}

void
sm_thread_pool_free (SmThreadPool *self)
{
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_async_queue_unref (self->finished);
  g_free (self);
}

guint
sm_thread_pool_count_threads (const SmThreadPool *self)
{
  return self->n_threads;
}

void
sm_thread_pool_run (SmThreadPool *self, guint n_jobs, SmJobFunc work, gpointer data)
{
  guint n_threads = MIN (self->n_threads, n_jobs);

  self->work = work;
  self->data = data;
  self->n_jobs = n_jobs;
  self->next = 0;
  for (guint thread = 1; thread < n_threads; thread++)
    g_thread_pool_push (self->pool, GUINT_TO_POINTER (thread), NULL);
  take_jobs (self, 0);
  for (guint thread = 1; thread < n_threads; thread++)
    g_async_queue_pop (self->finished);
}
