#include "sm-hero-route.h"

static SmRoute
trace (const SmSection *here, SmSections goals, const SmState *state, gboolean ignores_locks)
{
  const SmMap *map = sm_state_map (state);
  SmDistances distances;
  SmRoute route;
  SmWays ways;

  sm_ways_init (&ways, state, SM_SIDE_HEROES, ignores_locks);
  distances = sm_ways_measure (&ways, goals);
  route.length = distances.of[here->entry.index];
  for (guint i = 0; route.length != SM_NO_PATH && i < route.length; i++)
    {
      guint next = 0;

      while (distances.of[next] != route.length - i - 1 ||
             (ways.from[next] & sm_section_bit (here)) == 0)
        next++;
      route.links[i] = sm_map_find_link (map, here, map->sections.at[next]);
      here = map->sections.at[next];
    }
  return route;
}

SmRoute
sm_hero_find_route (const SmHero *hero, SmSections goals, const SmState *state)
{
  SmRoute route = trace (hero->actor.at, goals, state, FALSE);

  return route.length != SM_NO_PATH ? route : trace (hero->actor.at, goals, state, TRUE);
}
