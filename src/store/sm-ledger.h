/* The tables of a game that has been shared: what each sender was answered, and when what commands
 * refer to last changed. Private to the store. */
#pragma once

#include "sm-game.h"
#include "sm-steps.h"

gboolean sm_ledger_exists (SmDatabase *database);

/* Does nothing if they are there. @revision is the first that they will know. */
gboolean sm_ledger_create (SmDatabase *database, gint64 revision, GError **error);

/* Does nothing in a game that was never shared. */
gboolean sm_ledger_note_changes (SmDatabase *database,
                                 gint64 revision,
                                 const SmStep *before,
                                 const SmStep *after,
                                 GError **error);
gboolean sm_ledger_find_change (SmDatabase *database,
                                const char *referent,
                                gint64 *revision,
                                GError **error);

/* A receipt that @is_passing changed nothing, and only the latest of those are kept. */
gboolean sm_ledger_keep_receipt (SmDatabase *database,
                                 const SmReceipt *receipt,
                                 gboolean is_passing,
                                 GError **error);
gboolean sm_ledger_find_receipt (SmDatabase *database, SmReceipt *receipt, GError **error);
