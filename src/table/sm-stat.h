/* The numbers on a board that can be corrected by hand. The commands and the editor share this
 * list. */
#pragma once

#include "sm-state.h"

typedef struct
{
  char *id; /* for "set" */
  char *name;
  int *value; /* in the hero or enemy; SM_UNSET for an untrained skill */
  int min, max;
  gboolean is_rank;
} SmStat;

/* An array of SmStat. */
GArray *sm_actor_list_stats (const SmActor *actor, const SmState *state);

/* The position of the stat called @word, or -1. */
int sm_stats_find (const GArray *stats, const char *word, GError **error);

gboolean sm_stat_parse (const SmStat *self, const char *text, int *value, GError **error);
