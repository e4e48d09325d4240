/* A thread for calls that may hang for good. Only the newest job counts, and nobody ever waits. */
#pragma once

#include <glib.h>

typedef struct SmWorker SmWorker;

/* Runs on the thread. @memory is the thread's own, and lasts from job to job. Returns success. */
typedef gboolean (*SmWorkFunc) (const char *text, int number, gpointer *memory);

/* Called on the main thread, at most once, when a job fails or takes far too long. */
typedef void (*SmTroubleFunc) (gpointer data);

SmWorker *
sm_worker_new (SmWorkFunc work, GDestroyNotify free_memory, SmTroubleFunc trouble, gpointer data);
void sm_worker_submit (SmWorker *self, const char *text, int number);
void sm_worker_free (SmWorker *self);

/* Whether the last job that should have ended by now did not end well. */
gboolean sm_worker_is_troubled (const SmWorker *self);
