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
measure_levels (GArray *stops)
{
  g_autoptr (GArray) reached = g_array_new (FALSE, TRUE, sizeof (guint));
  SmOutlineStop *all = (SmOutlineStop *) stops->data;
  guint last = 0;

  g_array_set_size (reached, 1);
  all[0].level = 0;
  for (guint next = 0; next < reached->len; next++)
    {
      const SmOutlineStop *from = &all[g_array_index (reached, guint, next)];

      last = from->level;
      for (guint i = 0; i < from->ways->len; i++)
        if (all[g_array_index (from->ways, guint, i)].level == G_MAXUINT)
          {
            all[g_array_index (from->ways, guint, i)].level = from->level + 1;
            g_array_append_val (reached, g_array_index (from->ways, guint, i));
          }
    }
  for (guint i = 0; i < stops->len; i++)
    all[i].level = MIN (all[i].level, last + 1);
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

        g_array_append_vals (self.stops,
                             &(SmOutlineStop){ children->pdata[i],
                                               sm_text_find (ending, sm_ending_ids), G_MAXUINT,
                                               g_array_new (FALSE, FALSE, sizeof (guint)) },
                             1);
        g_hash_table_insert (positions, sm_text_fold (id != NULL ? id : ""),
                             GUINT_TO_POINTER (self.stops->len));
      }
  for (guint i = 0; self.stops->len > 0 && i < children->len; i++)
    {
      self.current = sm_element_shape (children->pdata[i]) == &sm_scene_shape ? n_scenes++ : 0;
      sm_element_walk (children->pdata[i], note_ways, &self);
    }
  if (self.stops->len > 0)
    measure_levels (self.stops);
  return self.stops;
}
