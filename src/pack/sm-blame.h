/* The state of one reading of a pack, what its ids mean, and how a problem is laid at an entry's
 * door. */
#pragma once

#include "sm-inheritance.h"
#include "sm-pack-private.h"

typedef struct
{
  SmPack *pack;
  SmProblems *problems;
  SmInheritance *inheritance;
  const SmEntry *top;   /* the top-level entry now being read */
  const SmField *field; /* and the field, if one is */
  GHashTable *broken;   /* entries with a problem; what depends on them is not blamed again */
  GHashTable
      *locals; /* what the top entry holds that is named, such as scenes, by element and id */
} SmReader;

void sm_reader_blame (SmReader *self, const SmEntry *entry, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void sm_reader_blame_duplicate (SmReader *self, const SmEntry *entry, const SmEntry *first);

/* Makes a named child of the top entry known. Returns the one that already has its id, or NULL. */
const SmEntry *sm_reader_add_local (SmReader *self, const SmEntry *entry);

/* The entry with that element and id, in the top entry or else in the pack, or NULL. */
gconstpointer sm_reader_lookup (const SmReader *self, const char *element, const char *id);

/* The ids of all entries with one of the @elements, NULL-terminated. */
GPtrArray *sm_reader_list_ids (const SmReader *self, const char *elements);
