/* Many games of one setup. A seed gives the same games with any number of threads. */
#pragma once

#include "sm-game.h"
#include "sm-playout.h"
#include "sm-thread-pool.h"

#include <gio/gio.h>

typedef struct SmTrial SmTrial;

/* The arguments must outlive the trial. */
SmTrial *sm_trial_new (const SmSetup *setup, SmThreadPool *pool, GCancellable *cancellable);

/* The same with no rehearsal, unless the @style is NULL. */
SmTrial *sm_trial_new_in_style (const SmSetup *setup,
                                const SmStyle *style,
                                SmThreadPool *pool,
                                GCancellable *cancellable);
void sm_trial_free (SmTrial *self);
SmStyle sm_trial_get_style (const SmTrial *self);

/* Adds @count games, from number @first on, to @totals. */
void sm_trial_play (SmTrial *self, guint first, guint count, SmTotals *totals);

/* Adds the SmCheck of every check in the first @count games to @checks. */
void sm_trial_list_checks (SmTrial *self, guint count, GArray *checks);

/* Plays game @number into an ordinary game, in memory. */
SmGame *sm_trial_record (SmTrial *self, guint number, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmTrial, sm_trial_free)
