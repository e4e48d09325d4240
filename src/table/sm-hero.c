#include "sm-hero.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static SmHero *
allocate (const SmPack *pack)
{
  SmHero *self = g_new0 (SmHero, 1);

  sm_actor_init (&self->actor, FALSE);
  self->ranks = g_new (int, pack->skills.len);
  self->pools = g_new0 (SmPools, pack->variants.len);
  self->items = g_ptr_array_new ();
  self->abilities = g_array_new (FALSE, FALSE, sizeof (SmHeroAbility));
  self->raises = g_array_new (FALSE, FALSE, sizeof (SmRaise));
  return self;
}

SmHero *
sm_hero_new (const SmPack *pack, const char *name, const SmProfession *profession)
{
  SmHero *self = allocate (pack);

  self->name = g_ref_string_new (name);
  self->profession = profession;
  self->actor.max_health = profession->health;
  memcpy (self->attributes, profession->attributes.at, profession->attributes.len * sizeof (int));
  memcpy (self->actor.defences, profession->defences.at, profession->defences.len * sizeof (int));

  for (guint i = 0; i < pack->skills.len; i++)
    self->ranks[i] = SM_UNSET;
  for (guint i = 0; i < profession->trainings.len; i++)
    {
      const SmTraining *training = profession->trainings.at[i];

      self->ranks[training->skill->entry.index] = training->rank;
    }

  for (guint i = 0; i < profession->items.len; i++)
    g_ptr_array_add (self->items, (gpointer) profession->items.at[i]);

  for (guint i = 0; i < profession->abilities.len; i++)
    sm_hero_learn (self, profession->abilities.at[i]);

  sm_hero_restore (self, pack);
  return self;
}

void
sm_hero_assign (SmHero *self, const SmHero *source, const SmPack *pack)
{
  SmHero room = *self;

  *self = *source;
  if (room.name != source->name)
    {
      g_ref_string_acquire (self->name);
      g_clear_pointer (&room.name, g_ref_string_release);
    }
  self->ranks = room.ranks;
  for (guint i = 0; i < pack->skills.len; i++)
    self->ranks[i] = source->ranks[i];
  self->pools = memcpy (room.pools, source->pools, pack->variants.len * sizeof (SmPools));
  sm_ptr_array_assign (self->items = room.items, source->items);
  sm_array_assign (self->abilities = room.abilities, source->abilities, sizeof (SmHeroAbility));
  sm_array_assign (self->raises = room.raises, source->raises, sizeof (SmRaise));
  sm_array_assign (self->actor.conditions = room.actor.conditions, source->actor.conditions,
                   sizeof (SmAffliction));
}

void
sm_hero_rename (SmHero *self, const char *name)
{
  g_ref_string_release (self->name);
  self->name = g_ref_string_new (name);
}

SmHero *
sm_hero_copy (const SmHero *self, const SmPack *pack)
{
  SmHero *copy = allocate (pack);

  sm_hero_assign (copy, self, pack);
  return copy;
}

void
sm_hero_free (SmHero *self)
{
  g_ref_string_release (self->name);
  g_free (self->ranks);
  g_free (self->pools);
  g_ptr_array_unref (self->items);
  g_array_unref (self->abilities);
  g_array_unref (self->raises);
  g_array_unref (self->actor.conditions);
  g_free (self);
}

SmPoolList
sm_hero_list_pools (const SmHero *self, const SmPack *pack, const SmVariant *variant)
{
  const SmResource *const *resources = sm_variant_method (variant)->resources;
  SmPoolList list;

  list.len = 0;
  for (guint r = 0; resources[r] != NULL; r++)
    for (guint column = 0; column < (resources[r]->per_attribute ? pack->attributes.len : 1);
         column++)
      {
        SmPool pool = {
          .resource = resources[r],
          .attribute = resources[r]->per_attribute ? pack->attributes.at[column] : NULL,
          .left = &self->pools[variant->entry.index].left[r][column],
          .capacity = resources[r]->capacity (variant, self->attributes[column]),
        };

        if (pool.capacity != SM_UNSET)
          list.at[list.len++] = pool;
      }
  return list;
}

char *
sm_pool_id (const SmPool *self)
{
  return g_strjoin (".", self->resource->id,
                    self->attribute != NULL ? self->attribute->entry.id : NULL, NULL);
}

static void
settle_pools (SmHero *self, const SmPack *pack, gboolean fill)
{
  for (guint v = 0; v < pack->variants.len; v++)
    {
      SmPoolList pools = sm_hero_list_pools (self, pack, pack->variants.at[v]);

      for (guint i = 0; i < pools.len; i++)
        if (fill || *pools.at[i].left > pools.at[i].capacity)
          *pools.at[i].left = pools.at[i].capacity;
    }
}

void
sm_hero_restore (SmHero *self, const SmPack *pack)
{
  self->actor.health = self->actor.max_health;
  sm_state_fields_reset (self, SM_OF_HERO, SM_RESETS_ALL);
  g_array_set_size (self->actor.conditions, 0);
  g_array_set_size (self->raises, 0);
  for (guint i = 0; i < self->abilities->len; i++)
    {
      SmHeroAbility *held = sm_hero_ability (self, i);

      *held = (SmHeroAbility){ held->ability, .left = held->ability->uses };
    }
  settle_pools (self, pack, TRUE);
}

void
sm_hero_fill_pools (SmHero *self, const SmPack *pack)
{
  settle_pools (self, pack, TRUE);
}

void
sm_hero_clamp_pools (SmHero *self, const SmPack *pack)
{
  settle_pools (self, pack, FALSE);
}

int
sm_hero_attribute (const SmHero *self, const SmAttribute *attribute)
{
  int value = self->attributes[attribute->entry.index] +
              sm_actor_condition_modifier (&self->actor, attribute);

  return CLAMP (value, 0, SM_MAX_SCORE);
}

SmHeroAbility *
sm_hero_find_ability (const SmHero *self, const SmAbility *ability)
{
  for (guint i = 0; i < self->abilities->len; i++)
    if (sm_hero_ability (self, i)->ability == ability)
      return sm_hero_ability (self, i);
  return NULL;
}

SmHeroAbility *
sm_hero_learn (SmHero *self, const SmAbility *ability)
{
  guint place = 0;

  while (place < self->abilities->len &&
         sm_hero_ability (self, place)->ability->entry.index < ability->entry.index)
    place++;
  if (sm_hero_find_ability (self, ability) == NULL)
    g_array_insert_vals (self->abilities, place, &(SmHeroAbility){ ability, .left = ability->uses },
                         1);
  return sm_hero_ability (self, place);
}

void
sm_hero_refresh (SmHero *self, SmPer per)
{
  if (per == SM_PER_ROUND)
    sm_state_fields_reset (self, SM_OF_HERO, SM_RESETS_EACH_ROUND);
  for (guint i = 0; i < self->abilities->len; i++)
    if (sm_hero_ability (self, i)->ability->per == (int) per)
      sm_hero_ability (self, i)->left = sm_hero_ability (self, i)->ability->uses;
}

gboolean
sm_hero_holds (const SmHero *self, const SmItem *item)
{
  return g_ptr_array_find (self->items, item, NULL);
}

guint
sm_hero_count_item (const SmHero *self, const SmItem *item)
{
  guint count = 0;

  for (guint i = 0; i < self->items->len; i++)
    count += self->items->pdata[i] == item;
  return count;
}

const SmItem *
sm_hero_next_item (const SmHero *self, guint *cursor)
{
  while (*cursor < self->items->len)
    {
      const SmItem *item = self->items->pdata[(*cursor)++];
      guint first;

      if (g_ptr_array_find (self->items, item, &first) && first + 1 == *cursor)
        return item;
    }
  return NULL;
}

void
sm_hero_drop (SmHero *self, const SmItem *item)
{
  g_ptr_array_remove (self->items, (gpointer) item);
  if (self->weapon == item && !sm_hero_holds (self, item))
    self->weapon = NULL;
}

int
sm_hero_skill_rank (const SmHero *self, const SmSkill *skill)
{
  int rank = self->ranks[skill->entry.index];

  return rank != SM_UNSET ? rank : skill->untrained;
}

int
sm_hero_item_rank (const SmHero *self, const SmItem *item)
{
  int best = item->skills.len == 0 ? 0 : SM_UNSET;

  for (guint i = 0; i < item->skills.len; i++)
    best = MAX (best, self->ranks[((const SmEntry *) item->skills.at[i])->index]);
  return best;
}

gboolean
sm_hero_can_use (const SmHero *self, const SmItem *item, GError **error)
{
  g_autoptr (GString) skills = NULL;

  if (!sm_hero_holds (self, item))
    return sm_refuse (error, _("%s does not hold the item “%s”."), self->name, item->entry.name);
  if (sm_hero_item_rank (self, item) != SM_UNSET)
    return TRUE;

  if (error == NULL)
    return FALSE;

  skills = g_string_new (NULL);
  for (guint i = 0; i < item->skills.len; i++)
    sm_text_append (skills, ", ", ((const SmEntry *) item->skills.at[i])->name);
  return sm_refuse (error,
                    ngettext ("%s cannot use the item “%s” without the skill %s.",
                              "%s cannot use the item “%s” without one of these skills: %s.",
                              item->skills.len),
                    self->name, item->entry.name, skills->str);
}

int
sm_hero_armour (const SmHero *self)
{
  int best = 0;

  for (guint i = 0; i < self->items->len; i++)
    best = MAX (best, ((const SmItem *) self->items->pdata[i])->armour);
  return best;
}

const SmItem *
sm_hero_ready_weapon (const SmHero *self)
{
  /* An adopted pack may have made the last weapon a plain item. */
  if (self->weapon != NULL && self->weapon->against != NULL &&
      sm_hero_can_use (self, self->weapon, NULL))
    return self->weapon;

  for (guint i = 0; i < self->items->len; i++)
    {
      const SmItem *item = self->items->pdata[i];

      if (item->against != NULL && sm_hero_item_rank (self, item) != SM_UNSET)
        return item;
    }
  return NULL;
}
