#include "sm-counters.h"

/* Whether a formula within any of the @entries reads @counter. */
static gboolean
is_read (const SmCounter *counter, SmList entries)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));

  for (guint i = 0; i < entries.len; i++)
    sm_entry_walk (entries.at[i], sm_entry_list_names, names);
  for (guint i = 0; i < names->len; i++)
    if (g_array_index (names, SmName, i).subject == counter)
      return TRUE;
  return FALSE;
}

gboolean
sm_counter_is_on_show (const SmCounter *counter, const SmState *state)
{
  const SmList *scenes;
  guint here;

  if (counter->hidden || !sm_state_mission_is_under_way (state))
    return !counter->hidden;

  scenes = &state->mission->scenes;
  here = state->scene->entry.index;
  if (is_read (counter, state->mission->whens) ||
      is_read (counter, (SmList){ 1, scenes->at + here }))
    return TRUE;
  return (*sm_state_counter (state, counter) != 0 || counter->start != 0) &&
         (is_read (counter, (SmList){ here, scenes->at }) ||
          !is_read (counter, (SmList){ scenes->len - here, scenes->at + here }));
}
