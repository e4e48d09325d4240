/* How a hero gets somewhere, by what the players know. Nothing here changes the game. */
#pragma once

#include "sm-layout.h"

typedef struct
{
  guint length; /* or SM_NO_PATH */
  const SmLink *links[SM_MAX_SECTIONS];
} SmRoute;

/* The fewest links to the nearest of the @goals: open ones if they lead there, and else any. */
SmRoute sm_hero_find_route (const SmHero *hero, SmSections goals, const SmState *state);
