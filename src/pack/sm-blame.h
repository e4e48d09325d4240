/* The state of one reading of a pack, and how a problem is laid at an entry's door. */
#pragma once

#include "sm-inheritance.h"
#include "sm-pack-private.h"

typedef struct
{
  SmPack *pack;
  SmProblems *problems;
  SmInheritance *inheritance;
  const SmEntry *top;   /* the top-level entry now being read */
  GHashTable *broken;   /* entries with a problem; what depends on them is not blamed again */
  GHashTable *siblings; /* by folded id: the named children now being read, such as scenes */
  SmList sibling_list;
} SmReader;

void sm_reader_blame (SmReader *self, const SmEntry *entry, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void sm_reader_blame_duplicate (SmReader *self, const SmEntry *entry, const SmEntry *first);
