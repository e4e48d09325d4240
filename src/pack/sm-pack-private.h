/* Building a pack. Only the loader and the reader do. */
#pragma once

#include "sm-pack.h"

SmPack *sm_pack_new (void);

/* Zeroed memory, or a string, that lives as long as the pack. */
gpointer sm_pack_alloc (SmPack *self, gsize size);
gpointer sm_pack_take (SmPack *self, gpointer block); /* one for g_free(), or NULL */
const char *sm_pack_keep (SmPack *self, const char *text);
SmList sm_pack_keep_list (SmPack *self, const GPtrArray *entries);

/* Makes @entry the one that its id finds, and remembers its @xml. */
void sm_pack_register (SmPack *self, SmKind kind, const SmEntry *entry, const char *xml);
