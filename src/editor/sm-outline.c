#include "sm-outline.h"

#include "sm-text.h"

typedef struct
{
  GArray *stops;
  GHashTable *positions; /* from 1, by folded id */
  guint current;
} Survey;

static void
stop_clear (gpointer stop)
{
  g_array_unref (((SmOutlineStop *) stop)->ways);
}

static void
add_way (GArray *ways, guint to)
{
  for (guint i = 0; i < ways->len; i++)
    if (g_array_index (ways, guint, i) == to)
      return;
  g_array_append_val (ways, to);
}

static void
note_ways (xmlNode *element, const SmShape *shape, gpointer data)
{
  Survey *self = data;

  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (g_strcmp0 (field->refers, sm_scene_shape.element) == 0)
      {
        g_autofree char *id = sm_element_get (element, field->name);
        g_autofree char *folded = sm_text_fold (id);
        guint to =
            *id != '\0' ? GPOINTER_TO_UINT (g_hash_table_lookup (self->positions, folded)) : 0;

        if (to > 0 && to - 1 != self->current)
          add_way (g_array_index (self->stops, SmOutlineStop, self->current).ways, to - 1);
      }
}

static void
add_stop (GArray *stops, const xmlNode *scene, int ending)
{
  g_array_append_vals (
      stops, &(SmOutlineStop){ scene, ending, g_array_new (FALSE, FALSE, sizeof (guint)) }, 1);
}

GArray *
sm_outline_mission (xmlNode *mission)
{
  g_autoptr (GPtrArray) children = sm_element_list (mission, NULL);
  g_autoptr (GHashTable) positions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Survey self = { g_array_new (FALSE, FALSE, sizeof (SmOutlineStop)), positions, 0 };
  guint n_scenes = 0;

  g_array_set_clear_func (self.stops, stop_clear);
  for (guint i = 0; i < children->len; i++)
    if (sm_element_shape (children->pdata[i]) == &sm_scene_shape)
      {
        g_autofree char *id = sm_xml_id (children->pdata[i]);
        g_autofree char *ending = sm_element_get (children->pdata[i], "ending");

        add_stop (self.stops, children->pdata[i], sm_text_find (ending, sm_ending_ids));
        g_hash_table_insert (positions, sm_text_fold (id != NULL ? id : ""),
                             GUINT_TO_POINTER (self.stops->len));
      }
  add_stop (self.stops, NULL, -1);
  for (guint i = 0; i < children->len; i++)
    {
      self.current = sm_element_shape (children->pdata[i]) == &sm_scene_shape ? n_scenes++
                                                                              : self.stops->len - 1;
      sm_element_walk (children->pdata[i], note_ways, &self);
    }
  if (g_array_index (self.stops, SmOutlineStop, n_scenes).ways->len == 0)
    g_array_set_size (self.stops, n_scenes);
  return self.stops;
}
