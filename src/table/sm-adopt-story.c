#include "sm-adopt-story.h"

#include <glib/gi18n.h>

/* Options and <when>s have no ids. What they say tells them apart better than where they stand. */
static const char *
find_wording (const SmEntry *entry)
{
  return entry->shape == &sm_when_shape ? sm_formula_text (((const SmTrigger *) entry)->guard)
                                        : ((const SmOption *) entry)->text;
}

static gboolean
says_the_same (const SmList *list, guint position, const SmEntry *entry)
{
  return position < list->len &&
         g_str_equal (find_wording (list->at[position]), find_wording (entry));
}

static gconstpointer
find_same (const SmList *list, const SmEntry *entry)
{
  if (says_the_same (list, entry->index, entry))
    return list->at[entry->index];
  for (guint i = 0; i < list->len; i++)
    if (says_the_same (list, i, entry))
      return list->at[i];
  return NULL;
}

/* One that was reworded is known by its place, if the list is as long and what stands there is new.
 */
static gconstpointer
match_sibling (const SmEntry *entry, const SmList *old, const SmList *list)
{
  gconstpointer same = find_same (list, entry);

  if (same != NULL || old->len != list->len)
    return same;
  return find_same (old, list->at[entry->index]) == NULL ? list->at[entry->index] : NULL;
}

static gconstpointer
match_done (const SmEntry *entry, const SmMission *mission)
{
  const SmScene *old = sm_entry_find_ancestor (entry, &sm_scene_shape);
  const SmScene *scene = old != NULL ? sm_mission_find_scene (mission, old->entry.id) : NULL;

  if (old == NULL)
    return match_sibling (entry, &((const SmMission *) entry->parent)->whens, &mission->whens);
  if (scene == NULL || entry == &old->entry)
    return scene;
  return entry->shape == &sm_when_shape ? match_sibling (entry, &old->whens, &scene->whens)
                                        : match_sibling (entry, &old->options, &scene->options);
}

static void
carry_counters (const SmState *old, SmState *next)
{
  const SmCounter *counter;
  const SmCounter *was;

  for (guint i = 0; (counter = sm_state_nth_counter (next, i)) != NULL; i++)
    {
      next->counters[i] = next->brought[i] = counter->start;
      for (guint j = 0; (was = sm_state_nth_counter (old, j)) != NULL; j++)
        if (g_ascii_strcasecmp (was->entry.id, counter->entry.id) == 0)
          {
            next->counters[i] = MIN (old->counters[j], counter->max);
            if (was->entry.parent == NULL)
              next->brought[i] = MIN (old->brought[j], counter->max);
          }
    }
}

void
sm_change_adopt_story (SmChange *change, SmState *next)
{
  const SmState *old = change->state;
  const SmMission *mission =
      old->mission != NULL ? sm_pack_lookup (next->pack, SM_KIND_MISSION, old->mission->entry.id)
                           : NULL;
  SmActor *actor;

  next->scene = mission != NULL ? sm_mission_find_scene (mission, old->scene->entry.id) : NULL;
  next->mission = next->scene != NULL ? mission : NULL;
  next->is_wiped_out = next->scene != NULL && old->is_wiped_out;
  if (old->scene != NULL && next->scene == NULL)
    sm_change_tell (change, N_("The scene is gone, so play goes on without a mission."));

  carry_counters (old, next);
  for (guint i = 0; next->mission != NULL && i < old->done->len; i++)
    {
      gconstpointer twin = match_done (old->done->pdata[i], next->mission);

      if (twin != NULL && !sm_state_has_done (next, twin))
        g_ptr_array_add (next->done, (gpointer) twin);
    }

  if (sm_state_is_in_turns (old) || !sm_state_is_in_turns (next))
    return;

  next->enemies_acted = FALSE;
  for (guint i = 0; (actor = sm_state_nth_actor (next, i)) != NULL; i++)
    actor->actions = sm_state_allowance (next, actor);
}
