/* The scenes of a mission that may be unfinished, and where each leads. */
#pragma once

#include "sm-element.h"

typedef struct
{
  const xmlNode *scene;
  int ending;   /* SmEnding, or -1 */
  guint level;  /* its distance from the start; what nothing leads to comes last */
  GArray *ways; /* positions of other stops, as guint */
} SmOutlineStop;

/* Of SmOutlineStop, in the mission's order. The start has the mission's own ways too. */
GArray *sm_outline_mission (xmlNode *mission);
