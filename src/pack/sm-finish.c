#include "sm-finish.h"

#include "sm-pack-private.h"
#include "sm-phrase.h"

typedef struct
{
  SmPack *pack;
  const SmEntry *holder;
  GPtrArray *entries;
} Speller;

static gpointer
add_entry (Speller *self, const SmShape *shape)
{
  SmEntry *entry = sm_pack_alloc (self->pack, shape->size);

  *entry = (SmEntry){ shape, .parent = self->holder, .file = self->holder->file,
                      .line = self->holder->line };
  g_ptr_array_add (self->entries, entry);
  return entry;
}

static void
add_effect (Speller *self, const char *element, SmWho who, gconstpointer subject, int amount)
{
  SmEffect *effect = add_entry (self, sm_effect_shape (element));

  effect->who = (int) who;
  effect->subject = subject;
  effect->amount =
      sm_pack_take (self->pack, sm_formula_parse (SM_NUMBER (amount), NULL, NULL, NULL));
}

/* Puts the entries made so far at the start of @list. */
static void
prepend_to (Speller *self, SmList *list)
{
  if (self->entries->len == 0)
    return;

  for (guint i = 0; i < list->len; i++)
    g_ptr_array_add (self->entries, (gpointer) list->at[i]);
  *list = sm_pack_keep_list (self->pack, self->entries);
  g_ptr_array_set_size (self->entries, 0);
}

static void
spell_out_item (Speller *self, SmItem *item)
{
  SmWho patient = item->aim == SM_AIM_ENEMY ? SM_WHO_SELF : SM_WHO_OTHER;

  item->n_written = item->effects.len;
  if (sm_item_is_remedy (item) && item->aim == SM_UNSET)
    item->aim = SM_AIM_HERO;
  if (item->heals > 0)
    add_effect (self, "heal", patient, NULL, item->heals);
  for (guint i = 0; i < item->cures.len; i++)
    add_effect (self, "cure", patient, item->cures.at[i], 0);
  prepend_to (self, &item->effects);
}

static void
spell_out_enemy (Speller *self, SmEnemyKind *kind)
{
  SmList effects = { 0 };
  SmTrigger *on;

  if (kind->inflicts == NULL)
    return;

  add_effect (self, "inflict", SM_WHO_OTHER, kind->inflicts, 1);
  prepend_to (self, &effects);
  on = add_entry (self, &sm_on_shape);
  on->occasion = SM_ON_HIT;
  on->effects = effects;
  prepend_to (self, &kind->ons);
}

static void
spell_out_scene (Speller *self, SmScene *scene)
{
  if (scene->health != 0)
    add_effect (self, scene->health < 0 ? "damage" : "heal", SM_WHO_SELF, NULL,
                ABS (scene->health));
  if (scene->condition != NULL)
    add_effect (self, "inflict", SM_WHO_SELF, scene->condition, 1);
  for (guint i = 0; i < scene->items.len; i++)
    add_effect (self, "give", SM_WHO_SELF, scene->items.at[i], 0);
  prepend_to (self, &scene->effects);
}

static void
pair_defences (Speller *self, SmAttribute *attribute)
{
  g_autoptr (GPtrArray) paired = g_ptr_array_new ();

  for (guint i = 0; i < self->pack->defences.len; i++)
    if (((const SmDefence *) self->pack->defences.at[i])->attribute == attribute)
      g_ptr_array_add (paired, (gpointer) self->pack->defences.at[i]);
  attribute->defences = sm_pack_keep_list (self->pack, paired);
}

static void
note_shift (Speller *self, const SmUnder *under)
{
  SmMission *mission = (SmMission *) under->mission;

  if (mission->shifts == NULL)
    mission->shifts = sm_pack_alloc (self->pack, self->pack->variants.len * sizeof (int));
  mission->shifts[under->variant->entry.index] = under->targets;
}

static void
spell_out (const SmEntry *entry, gpointer data)
{
  Speller *self = data;

  self->holder = entry;
  if (entry->shape == &sm_item_shape)
    spell_out_item (self, (SmItem *) entry);
  else if (entry->shape == &sm_enemy_shape)
    spell_out_enemy (self, (SmEnemyKind *) entry);
  else if (entry->shape == &sm_scene_shape)
    spell_out_scene (self, (SmScene *) entry);
  else if (entry->shape == &sm_attribute_shape)
    pair_defences (self, (SmAttribute *) entry);
  else if (entry->shape == &sm_under_shape)
    note_shift (self, (const SmUnder *) entry);
  else if (entry->shape == &sm_deck_shape)
    self->pack->most_decks =
        MAX (self->pack->most_decks, sm_pack_deck_slot (self->pack, (const SmDeck *) entry) + 1);
}

void
sm_pack_finish (SmPack *pack)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();

  sm_pack_walk (pack, spell_out, &(Speller){ pack, .entries = entries });
}
