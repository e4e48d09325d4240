/* Threads that share out numbered jobs. The caller is one of them. */
#pragma once

#include <glib.h>

typedef struct SmCrew SmCrew;

/* @hand is the number of the thread, from 0, so that each can have things of its own. */
typedef void (*SmJobFunc) (guint job, guint hand, gpointer data);

SmCrew *sm_crew_new (guint n_hands);
void sm_crew_free (SmCrew *self);
guint sm_crew_count_hands (const SmCrew *self);

/* Returns once all @n_jobs are done. */
void sm_crew_run (SmCrew *self, guint n_jobs, SmJobFunc work, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmCrew, sm_crew_free)
