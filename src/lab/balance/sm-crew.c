#include "sm-crew.h"

struct SmCrew
{
  guint n_hands;
  GThreadPool *pool;
  GAsyncQueue *finished;

  SmJobFunc work;
  gpointer data;
  guint n_jobs;
  int next; /* atomic */
};

static void
take_jobs (SmCrew *self, guint hand)
{
  for (guint job; (job = (guint) g_atomic_int_add (&self->next, 1)) < self->n_jobs;)
    self->work (job, hand, self->data);
}

static void
help (gpointer hand, gpointer data)
{
  SmCrew *self = data;

  take_jobs (self, GPOINTER_TO_UINT (hand));
  g_async_queue_push (self->finished, hand);
}

SmCrew *
sm_crew_new (guint n_hands)
{
  SmCrew *self = g_new0 (SmCrew, 1);

  self->n_hands = n_hands;
  self->pool = g_thread_pool_new (help, self, (int) n_hands, FALSE, NULL);
  self->finished = g_async_queue_new ();
  return self;
}

void
sm_crew_free (SmCrew *self)
{
  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_async_queue_unref (self->finished);
  g_free (self);
}

guint
sm_crew_count_hands (const SmCrew *self)
{
  return self->n_hands;
}

void
sm_crew_run (SmCrew *self, guint n_jobs, SmJobFunc work, gpointer data)
{
  guint n_hands = MIN (self->n_hands, n_jobs);

  self->work = work;
  self->data = data;
  self->n_jobs = n_jobs;
  self->next = 0;
  for (guint hand = 1; hand < n_hands; hand++)
    g_thread_pool_push (self->pool, GUINT_TO_POINTER (hand), NULL);
  take_jobs (self, 0);
  for (guint hand = 1; hand < n_hands; hand++)
    g_async_queue_pop (self->finished);
}
