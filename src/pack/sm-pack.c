#include "sm-pack-private.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct SmPackStorage
{
  GPtrArray *blocks;
  GStringChunk *strings;
  GHashTable *by_id[SM_N_KINDS];
  GHashTable *xml_by_entry;
};

static const struct
{
  const SmShape *shape;
  const char *unknown;
  const char *title;
} kinds[SM_N_KINDS] = {
  { &sm_attribute_shape, N_("There is no attribute “%s”. %s"), N_("Attributes") },
  { &sm_defence_shape, N_("There is no defence “%s”. %s"), N_("Defences") },
  { &sm_skill_shape, N_("There is no skill “%s”. %s"), N_("Skills") },
  { &sm_condition_shape, N_("There is no condition “%s”. %s"), N_("Conditions") },
  { &sm_item_shape, N_("There is no item “%s”. %s"), N_("Items") },
  { &sm_profession_shape, N_("There is no profession “%s”. %s"), N_("Professions") },
  { &sm_enemy_shape, N_("There is no kind of enemy “%s”. %s"), N_("Enemies") },
  { &sm_die_shape, N_("There is no die “%s”. %s"), N_("Dice") },
  { &sm_deck_shape, N_("There is no deck “%s”. %s"), N_("Decks") },
  { NULL, N_("There is no variant “%s”. %s"), N_("Variants") },
  { &sm_mission_shape, N_("There is no mission “%s”. %s"), N_("Missions") },
  { &sm_ability_shape, N_("There is no ability “%s”. %s"), N_("Abilities") },
  { &sm_counter_shape, N_("There is no counter “%s”. %s"), N_("Counters") },
  { &sm_under_shape, N_("There is no shift of targets “%s”. %s"), N_("Shifts of targets") },
};

static const SmField fields[] = {
  { SM_FIELD ("format", NUMBER, SmPack, format), .required = TRUE, .min = 1, .max = G_MAXINT },
  { SM_FIELD ("extends", TEXT, SmPack, extends) },
  { SM_FIELD ("description", TEXT, SmPack, description), .label = N_("Description") },
  { SM_FIELD ("bare-damage", NUMBER, SmPack, bare_damage), .label = N_("Damage without a weapon"),
    .max = SM_MAX_HEALTH, .fallback = SM_UNSET },
  { NULL },
};

static char *
find_problem (gconstpointer entry)
{
  const SmPack *self = entry;

  if (self->format == 1)
    return NULL;
  return g_strdup_printf (
      _("The pack has format %d, and this Shipmate reads format 1. Use a newer Shipmate."),
      self->format);
}

const SmShape sm_pack_shape = { "pack", N_("Pack"),   sizeof (SmPack),
                                fields, .named = TRUE, find_problem };

const SmShape *
sm_kind_shape (SmKind kind)
{
  return kinds[kind].shape;
}

const char *
sm_kind_element (SmKind kind)
{
  return kind == SM_KIND_VARIANT ? "variant" : kinds[kind].shape->element;
}

const char *
sm_kind_title (SmKind kind)
{
  return _(kinds[kind].title);
}

void
sm_field_list_shapes (const SmField *field, GPtrArray *shapes)
{
  for (guint i = 0; field->shapes != NULL && field->shapes[i] != NULL; i++)
    g_ptr_array_add (shapes, (gpointer) field->shapes[i]);
  if (field->shapes != NULL)
    return;

  for (guint i = 0; sm_methods[i] != NULL; i++)
    if (sm_methods[i]->card != NULL)
      g_ptr_array_add (shapes, (gpointer) sm_methods[i]->card);
  g_ptr_array_add (shapes, (gpointer) &sm_story_card_type);
}

GPtrArray *
sm_shape_list_children (const SmShape *self)
{
  GPtrArray *shapes = g_ptr_array_new ();

  for (guint i = 0; self == &sm_variants_shape && sm_methods[i] != NULL; i++)
    g_ptr_array_add (shapes, (gpointer) &sm_methods[i]->shape);
  for (SmKind kind = 0; self == &sm_pack_shape && kind < SM_N_KINDS; kind++)
    g_ptr_array_add (
        shapes, (gpointer) (kind == SM_KIND_VARIANT ? &sm_variants_shape : sm_kind_shape (kind)));
  for (const SmField *field = self->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_CHILDREN)
      sm_field_list_shapes (field, shapes);
  return shapes;
}

SmKind
sm_kind_from_element (const char *element)
{
  SmKind kind = 0;

  while (kind < SM_N_KINDS && !g_str_equal (element, sm_kind_element (kind)))
    kind++;
  return kind;
}

SmKind
sm_kind_at_top (const char *element)
{
  SmKind kind = sm_kind_from_element (element);

  return kind < SM_N_KINDS ? kind : SM_KIND_VARIANT;
}

SmPack *
sm_pack_new (void)
{
  SmPack *self = g_atomic_rc_box_new0 (SmPack);

  self->problems = sm_problems_new ();
  self->storage = g_new (SmPackStorage, 1);
  self->storage->blocks = g_ptr_array_new_with_free_func (g_free);
  self->storage->strings = g_string_chunk_new (4096);
  self->storage->xml_by_entry = g_hash_table_new (NULL, NULL);
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    self->storage->by_id[kind] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

static void
clear (gpointer pack)
{
  SmPackStorage *storage = ((SmPack *) pack)->storage;

  sm_problems_free (((SmPack *) pack)->problems);
  g_ptr_array_unref (storage->blocks);
  g_string_chunk_free (storage->strings);
  g_hash_table_unref (storage->xml_by_entry);
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    g_hash_table_unref (storage->by_id[kind]);
  g_free (storage);
}

SmPack *
sm_pack_ref (SmPack *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
sm_pack_unref (SmPack *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gpointer
sm_pack_take (SmPack *self, gpointer block)
{
  g_ptr_array_add (self->storage->blocks, block);
  return block;
}

gpointer
sm_pack_alloc (SmPack *self, gsize size)
{
  return sm_pack_take (self, g_malloc0 (MAX (size, 1)));
}

const char *
sm_pack_keep (SmPack *self, const char *text)
{
  return g_string_chunk_insert_const (self->storage->strings, text);
}

SmList
sm_pack_keep_list (SmPack *self, const GPtrArray *entries)
{
  SmList list = { entries->len, sm_pack_alloc (self, entries->len * sizeof (gpointer)) };

  for (guint i = 0; i < list.len; i++)
    list.at[i] = entries->pdata[i];
  return list;
}

void
sm_pack_register (SmPack *self, SmKind kind, const SmEntry *entry, const char *xml)
{
  g_hash_table_insert (self->storage->by_id[kind], sm_text_fold (entry->id), (gpointer) entry);
  g_hash_table_insert (self->storage->xml_by_entry, (gpointer) entry,
                       (gpointer) sm_pack_keep (self, xml));
}

void
sm_pack_walk (const SmPack *self, SmEntryFunc visit, gpointer data)
{
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    for (guint i = 0; i < self->of[kind].len; i++)
      sm_entry_walk (self->of[kind].at[i], visit, data);
}

const char *
sm_pack_entry_xml (const SmPack *self, gconstpointer entry)
{
  return g_hash_table_lookup (self->storage->xml_by_entry, entry);
}

gconstpointer
sm_pack_lookup (const SmPack *self, SmKind kind, const char *id)
{
  g_autofree char *folded = sm_text_fold (id);

  return g_hash_table_lookup (self->storage->by_id[kind], folded);
}

const char **
sm_list_ids (const SmList *entries)
{
  const char **ids = g_new0 (const char *, entries->len + 1);

  for (guint i = 0; i < entries->len; i++)
    ids[i] = ((const SmEntry *) entries->at[i])->id;
  return ids;
}

gconstpointer
sm_list_match (const SmList *entries, const char *word, const char *refusal, GError **error)
{
  const SmEntry *found = sm_list_find (entries, word);
  g_autofree const char **ids = NULL;
  g_autofree char *remedy = NULL;

  for (guint i = 0; found == NULL && i < entries->len; i++)
    if (sm_text_equal (((const SmEntry *) entries->at[i])->name, word))
      found = entries->at[i];
  if (found != NULL || error == NULL)
    return found;

  ids = sm_list_ids (entries);
  remedy = sm_text_suggest (word, ids);
  sm_refuse (error, refusal, word, remedy);
  return NULL;
}

const SmDeck *
sm_pack_lookup_deck (const SmPack *self, const char *id)
{
  const SmDeck *deck = sm_pack_lookup (self, SM_KIND_DECK, id);

  for (guint i = 0; deck == NULL && i < self->missions.len; i++)
    deck = sm_list_find (&((const SmMission *) self->missions.at[i])->decks, id);
  return deck;
}

gconstpointer
sm_pack_find (const SmPack *self, SmKind kind, const char *word, GError **error)
{
  const SmEntry *found = sm_pack_lookup (self, kind, word);

  return found != NULL ? found
                       : sm_list_match (&self->of[kind], word, _(kinds[kind].unknown), error);
}

const SmEntry *
sm_pack_find_trait (const SmPack *self, const char *word, GError **error)
{
  const SmEntry *found = sm_pack_find (self, SM_KIND_ATTRIBUTE, word, NULL);
  guint n_attributes = self->attributes.len;
  guint n_traits = n_attributes + self->skills.len;
  g_autofree gconstpointer *traits = NULL;

  if (found == NULL)
    found = sm_pack_find (self, SM_KIND_SKILL, word, NULL);
  if (found != NULL)
    return found;

  traits = g_new (gconstpointer, n_traits);
  for (guint i = 0; i < n_traits; i++)
    traits[i] = i < n_attributes ? self->attributes.at[i] : self->skills.at[i - n_attributes];
  return sm_list_match (&(SmList){ n_traits, traits }, word,
                        _("There is no attribute or skill “%s”. %s"), error);
}

const SmMission *
sm_pack_find_campaign (const SmPack *self)
{
  for (guint i = 0; i < self->missions.len; i++)
    {
      const SmMission *mission = self->missions.at[i];

      for (guint s = 0; s < mission->scenes.len; s++)
        if (((const SmScene *) mission->scenes.at[s])->next != NULL)
          return mission;
    }
  return NULL;
}
