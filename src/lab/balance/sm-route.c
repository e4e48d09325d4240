#include "sm-route.h"

#include "sm-text.h"

#include <glib/gi18n.h>

static int
compare_levels (gconstpointer a, gconstpointer b)
{
  return (int) ((const SmStop *) a)->level - (int) ((const SmStop *) b)->level;
}

/* Returns the level after its last. */
static guint
add_mission (GArray *route, const SmTotals *totals, const SmMission *mission, guint first)
{
  g_autofree int *depths = sm_mission_measure_depths (mission);
  int last = 0;

  for (guint i = 0; i < mission->scenes.len; i++)
    if (!((const SmScene *) mission->scenes.at[i])->ends)
      last = MAX (last, depths[i] + 1);
  for (guint i = 0; i < mission->scenes.len; i++)
    {
      const SmScene *scene = mission->scenes.at[i];
      SmStop stop = { scene, first + (guint) (scene->ends ? last : MAX (depths[i], 0)),
                      sm_totals_count (totals, SM_MARK_ARRIVED, scene),
                      sm_totals_count (totals, SM_MARK_LOST, scene),
                      sm_totals_count (totals, SM_MARK_STUCK, scene) };

      g_array_append_val (route, stop);
    }
  return first + (guint) last + 1;
}

GArray *
sm_route_list (const SmBalanceRow *row)
{
  const SmList *missions = &row->setup.pack->missions;
  GArray *route = g_array_new (FALSE, FALSE, sizeof (SmStop));
  guint level = add_mission (route, &row->totals, row->setup.mission, 0);

  for (guint i = 0; i < missions->len; i++)
    {
      const SmMission *mission = missions->at[i];

      if (mission != row->setup.mission &&
          sm_totals_count (&row->totals, SM_MARK_ARRIVED, mission->scenes.at[0]) > 0)
        level = add_mission (route, &row->totals, mission, level);
    }
  g_array_sort (route, compare_levels);
  return route;
}

char *
sm_stop_describe_ways (const SmStop *self, const GArray *route, const SmBalanceRow *row)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < route->len; i++)
    {
      const SmScene *to = g_array_index (route, SmStop, i).scene;
      guint count = sm_totals_count_way (&row->totals, self->scene, to);

      if (count > 0)
        /* Translators: a number of games, and the scene that they go on to. */
        sm_text_append_printf (text, ", ", _("%u to %s"), count, to->entry.name);
    }
  if (self->stuck > 0)
    sm_text_append_printf (text, ", ", ngettext ("%u sticks here", "%u stick here", self->stuck),
                           self->stuck);
  return g_string_free (text, FALSE);
}
