/* Enemies, items and conditions that the table has typed in. They join the game's own copy of its
 * pack, so everything that offers the pack's entries offers them too. */
#pragma once

#include "sm-pack.h"

/* @pack with one more entry, which is the last of its @kind. Each of the @fields is an XML
 * attribute, as in "health=4". */
SmPack *sm_pack_improvise (
    const SmPack *pack, SmKind kind, const char *name, const char *const *fields, GError **error);

/* The improvised entries of @pack. */
GPtrArray *sm_pack_list_improvised (const SmPack *pack);

/* @pack, with those improvised entries of @old that it lacks and can hold. */
SmPack *sm_pack_keep_improvised (SmPack *pack, const SmPack *old);
