#include "sm-hero-route.h"

/* Notes for each section the link that leads on toward the goals, by the way with the fewest checks
 * among the shortest. */
static void
choose_links (const SmMap *map,
              const SmWays *ways,
              const SmDistances *distances,
              guint farthest,
              const SmLink **onward)
{
  guint n_checks[SM_MAX_SECTIONS] = { 0 };

  for (guint distance = 1; distance <= farthest; distance++)
    for (guint next = 0; next < map->sections.len; next++)
      for (SmSections left = distances->of[next] == distance - 1 ? ways->from[next] : 0; left != 0;)
        {
          guint from = sm_sections_pop (&left);
          const SmLink *link =
              sm_map_find_link (map, map->sections.at[from], map->sections.at[next]);
          guint count = n_checks[next] + (link->check.target != NULL);

          if (distances->of[from] == distance && (onward[from] == NULL || count < n_checks[from]))
            {
              onward[from] = link;
              n_checks[from] = count;
            }
        }
}

static SmRoute
trace (const SmSection *here, SmSections goals, const SmState *state, gboolean ignores_locks)
{
  const SmLink *onward[SM_MAX_SECTIONS] = { NULL };
  SmDistances distances;
  SmRoute route;
  SmWays ways;

  sm_ways_init (&ways, state, SM_SIDE_HEROES, ignores_locks);
  distances = sm_ways_measure (&ways, goals);
  route.length = distances.of[here->entry.index];
  if (route.length == SM_NO_PATH)
    return route;

  choose_links (sm_state_map (state), &ways, &distances, route.length, onward);
  for (guint i = 0; i < route.length; i++)
    {
      route.links[i] = onward[here->entry.index];
      here = sm_link_follow (route.links[i], here);
    }
  return route;
}

SmRoute
sm_hero_find_route (const SmHero *hero, SmSections goals, const SmState *state)
{
  SmRoute route = trace (hero->actor.at, goals, state, FALSE);

  return route.length != SM_NO_PATH ? route : trace (hero->actor.at, goals, state, TRUE);
}
