/* What `balance` and `level` have in common. */
#pragma once

#include "sm-balance.h"
#include "sm-cli.h"

/* The entries that @list, the value of @option, names with commas between. It may be NULL. */
gboolean sm_args_entries (const char *list,
                          const char *option,
                          const SmPack *pack,
                          SmKind kind,
                          guint most,
                          gconstpointer *entries,
                          guint *count,
                          GError **error);

/* All of a plan but its mission and what is varied. */
gboolean sm_args_plan (const SmArgs *args, SmPack *pack, SmBalancePlan *plan, GError **error);

/* What Ctrl+C cancels from now on. A second one ends the program. */
GCancellable *sm_catch_interrupt (void);
