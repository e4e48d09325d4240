/* Many games of one setup: first those that the careful player learns from, then those that count.
 * A seed gives the same games with any number of threads. */
#pragma once

#include "sm-game.h"
#include "sm-playout.h"
#include "sm-thread-pool.h"

#include <gio/gio.h>

typedef struct SmTrial SmTrial;

/* Does the learning, unless that is cancelled. The arguments must outlive the trial. */
SmTrial *sm_trial_new (const SmSetup *setup, SmThreadPool *pool, GCancellable *cancellable);
void sm_trial_free (SmTrial *self);

/* Adds @count games, from number @first on, to @totals. */
void sm_trial_play (SmTrial *self, guint first, guint count, SmTotals *totals);

/* Plays game @number into an ordinary game, in memory. */
SmGame *sm_trial_record (SmTrial *self, guint number, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmTrial, sm_trial_free)
