/* Threads that share out numbered jobs. The caller is one of them. */
#pragma once

#include <glib.h>

typedef struct SmThreadPool SmThreadPool;

/* @thread is the number of the thread, from 0, so that each can have things of its own. */
typedef void (*SmJobFunc) (guint job, guint thread, gpointer data);

SmThreadPool *sm_thread_pool_new (guint n_threads);
void sm_thread_pool_free (SmThreadPool *self);
guint sm_thread_pool_count_threads (const SmThreadPool *self);

/* Returns once all @n_jobs are done. */
void sm_thread_pool_run (SmThreadPool *self, guint n_jobs, SmJobFunc work, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmThreadPool, sm_thread_pool_free)
