/* A mission's progress as JSON: the counters, and what has had its once. */
#include "sm-story-codec.h"

/* Names a scene, an option or a <when> by its place: "dock", "dock option 2", "when 1". */
static char *
name_place (const SmEntry *entry)
{
  const char *kind = entry->shape == &sm_when_shape ? "when" : "option";

  if (entry->shape == &sm_scene_shape)
    return g_strdup (entry->id);
  return entry->parent->shape == &sm_scene_shape
             ? g_strdup_printf ("%s %s %u", entry->parent->id, kind, entry->index + 1)
             : g_strdup_printf ("%s %u", kind, entry->index + 1);
}

static gconstpointer
find_place (const SmMission *mission, const char *name)
{
  g_auto (GStrv) words = g_strsplit (name, " ", 3);
  guint n_words = g_strv_length (words);
  const SmScene *scene = n_words % 2 == 1 ? sm_mission_find_scene (mission, words[0]) : NULL;
  const SmList *list = &mission->whens;
  guint64 number;

  if (n_words < 2 || (n_words == 3 && scene == NULL))
    return scene;
  if (scene != NULL)
    list = g_str_equal (words[1], "when") ? &scene->whens : &scene->options;
  return list->len > 0 &&
                 g_ascii_string_to_unsigned (words[n_words - 1], 10, 1, list->len, &number, NULL)
             ? list->at[number - 1]
             : NULL;
}

void
sm_story_write (const SmState *state, gboolean shows_hidden, JsonBuilder *builder)
{
  int result = sm_state_result (state);
  const SmCounter *counter;

  sm_json_add_id (builder, "mission", state->mission);
  sm_json_add_id (builder, "scene", state->scene);
  sm_json_add_string (builder, "result", result != SM_UNSET ? sm_ending_ids[result] : NULL);
  if (state->is_wiped_out)
    sm_json_add_flag (builder, "wiped_out", TRUE);

  sm_json_begin_object (builder, "counters");
  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    if (shows_hidden || !counter->hidden)
      sm_json_add_int (builder, counter->entry.id, state->counters[i]);
  json_builder_end_object (builder);

  sm_json_begin_object (builder, "brought");
  for (guint i = 0; state->mission != NULL && i < state->pack->counters.len; i++)
    if (shows_hidden || !sm_state_nth_counter (state, i)->hidden)
      sm_json_add_int (builder, sm_state_nth_counter (state, i)->entry.id, state->brought[i]);
  json_builder_end_object (builder);
  sm_json_begin_array (builder, "done");
  for (guint i = 0; i < state->done->len; i++)
    {
      g_autofree char *place = name_place (state->done->pdata[i]);

      sm_json_add_string (builder, NULL, place);
    }
  json_builder_end_array (builder);
}

void
sm_story_read (SmJson json, SmState *state)
{
  SmJson mission = sm_json_member (json, "mission");
  SmJson done = sm_json_member (json, "done");
  const SmCounter *counter;

  if (!sm_json_is_null (mission))
    {
      state->mission = sm_pack_lookup (state->pack, SM_KIND_MISSION, sm_json_string (mission));
      if (sm_json_require (json, state->mission != NULL))
        state->scene =
            sm_mission_find_scene (state->mission, sm_json_string (sm_json_member (json, "scene")));
      sm_json_require (json, state->scene != NULL);
    }
  state->is_wiped_out = sm_json_optional_flag (sm_json_member (json, "wiped_out"));
  sm_json_require (json, !state->is_wiped_out || state->scene != NULL);

  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    {
      SmJson brought =
          sm_json_optional_member (sm_json_optional_member (json, "brought"), counter->entry.id);

      state->counters[i] = sm_json_int (
          sm_json_member (sm_json_member (json, "counters"), counter->entry.id), 0, counter->max);
      state->brought[i] = sm_json_int_or (brought, 0, counter->max, counter->start);
    }
  for (guint i = 0; i < sm_json_optional_length (done, G_MAXUINT); i++)
    {
      gconstpointer place =
          state->mission != NULL
              ? find_place (state->mission, sm_json_string (sm_json_element (done, i)))
              : NULL;

      if (sm_json_require (json, place != NULL && !sm_state_has_done (state, place)))
        g_ptr_array_add (state->done, (gpointer) place);
    }
}
