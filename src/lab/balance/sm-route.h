/* Where the games of one row went: the scenes, in rows by their distance from the start. */
#pragma once

#include "sm-balance.h"

typedef struct
{
  const SmScene *scene;
  guint level; /* from 0. A mission's endings share its last */
  guint arrived, lost, stuck;
} SmStop;

/* Of SmStop, by level: every scene of each mission that a game began. */
GArray *sm_route_list (const SmBalanceRow *row);

/* Where its games go on to, and how many stick there. May be empty. */
char *sm_stop_describe_ways (const SmStop *self, const GArray *route, const SmBalanceRow *row);
