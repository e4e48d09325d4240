/* The scenes of a mission that may be unfinished, and where each leads. */
#pragma once

#include "sm-element.h"

typedef struct
{
  const xmlNode *scene; /* NULL for the mission's own rules, which hold in any scene */
  int ending;           /* SmEnding, or -1 */
  GArray *ways;         /* positions of other stops, as guint */
} SmOutlineStop;

/* Of SmOutlineStop, in the mission's order. Its own rules come last, if they lead anywhere. */
GArray *sm_outline_mission (xmlNode *mission);
