/* What a command refers to, by names such as "scene" or "enemy A". One that was meant for an
 * earlier moment still means the same if none of its referents has changed since. */
#pragma once

#include "sm-event.h"
#include "sm-move.h"

/* Changes whenever anything does. */
#define SM_REFERENT_ALL "all"

typedef struct
{
  char *name;
  char *complaint; /* if it has changed */
} SmReferent;

/* Changes when a hero is seated under that @id, which an undo may have taken from another. */
char *sm_referent_name_seat (guint id);

/* An array of SmReferent. */
GArray *sm_move_list_referents (const SmMove *self, const SmState *state);

/* The names of those that differ, or that the @step between them has changed and put back. */
GPtrArray *sm_state_list_changes (const SmState *before, const SmState *after, const SmEvent *step);
