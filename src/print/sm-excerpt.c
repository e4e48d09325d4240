#include "sm-excerpt.h"

#include "sm-names.h"

static void note_references (const SmEntry *entry, gpointer needed);

static void
need (GHashTable *needed, const SmEntry *entry)
{
  /* A scene names the mission that follows it, which is not wanted for that. */
  if (entry != NULL && entry->parent == NULL && entry->shape != &sm_mission_shape &&
      g_hash_table_add (needed, (gpointer) entry))
    sm_entry_walk (entry, note_references, needed);
}

static void
note_references (const SmEntry *entry, gpointer needed)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));

  /* That something ends a condition does not bring it into play. */
  if (sm_entry_is (entry, "cure"))
    return;
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      const SmList *list = sm_field_address (field, entry);

      if (g_str_equal (field->name, "cures"))
        continue;

      if (field->type == SM_FIELD_REFERENCE)
        need (needed, *(const SmEntry **) sm_field_address (field, entry));
      for (guint i = 0; field->type == SM_FIELD_REFERENCES && i < list->len; i++)
        need (needed, list->at[i]);
    }
  sm_entry_list_names (entry, names);
  for (guint i = 0; i < names->len; i++)
    if (g_array_index (names, SmName, i).kind == SM_NAME_COUNTER)
      need (needed, g_array_index (names, SmName, i).subject);
}

void
sm_excerpt_init (SmExcerpt *self,
                 const SmPack *pack,
                 const SmVariant *variant,
                 const SmMission *mission)
{
  static const SmKind kinds[] = { SM_KIND_CONDITION, SM_KIND_ITEM,    SM_KIND_ENEMY,  SM_KIND_DECK,
                                  SM_KIND_MISSION,   SM_KIND_ABILITY, SM_KIND_COUNTER };
  g_autoptr (GHashTable) needed = g_hash_table_new (NULL, NULL);

  *self = (SmExcerpt){ *pack };
  if (mission == NULL)
    return;

  g_hash_table_add (needed, (gpointer) mission);
  sm_entry_walk (mission, note_references, needed);
  sm_entry_walk (variant, note_references, needed);
  for (guint i = 0; i < pack->professions.len; i++)
    need (needed, pack->professions.at[i]);

  for (const SmKind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    {
      GPtrArray *kept = self->kept[*kind] = g_ptr_array_new ();

      for (guint i = 0; i < pack->of[*kind].len; i++)
        if (g_hash_table_contains (needed, pack->of[*kind].at[i]))
          g_ptr_array_add (kept, (gpointer) pack->of[*kind].at[i]);
      self->pack.of[*kind] = (SmList){ kept->len, (gconstpointer *) kept->pdata };
    }
}

void
sm_excerpt_clear (SmExcerpt *self)
{
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    g_clear_pointer (&self->kept[kind], g_ptr_array_unref);
}
