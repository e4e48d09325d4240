#include "sm-raise.h"

int *
sm_actor_find_trait (const SmActor *actor, const SmEntry *trait)
{
  SmHero *hero = sm_actor_as_hero ((SmActor *) actor);

  if (trait == &sm_full_health)
    return (int *) &actor->max_health;
  if (trait->shape == &sm_defence_shape)
    return (int *) &actor->defences[trait->index];
  if (hero == NULL)
    return NULL;
  return trait->shape == &sm_skill_shape ? &hero->ranks[trait->index]
                                         : &hero->attributes[trait->index];
}

static int
shift (SmActor *actor, const SmEntry *trait, int by, const SmPack *pack)
{
  int *value = sm_actor_find_trait (actor, trait);
  int before = *value != SM_UNSET ? *value : ((const SmSkill *) trait)->untrained;

  if (trait == &sm_full_health)
    *value = CLAMP (before + by, 1, SM_MAX_HEALTH);
  else
    *value = CLAMP (before + by, trait->shape == &sm_skill_shape ? -SM_MAX_SCORE : 0, SM_MAX_SCORE);

  /* It is no wound, so it takes nobody down. */
  if (trait == &sm_full_health && actor->health > 0)
    actor->health = MAX (actor->health + *value - before, 1);
  if (!actor->is_enemy)
    sm_hero_clamp_pools ((SmHero *) actor, pack);
  return *value - before;
}

static SmRaise *
find_raise (SmHero *hero, const SmEntry *trait)
{
  guint i = 0;

  while (i < hero->raises->len && g_array_index (hero->raises, SmRaise, i).trait != trait)
    i++;
  if (i == hero->raises->len)
    g_array_append_vals (hero->raises, &(SmRaise){ .trait = trait }, 1);
  return &g_array_index (hero->raises, SmRaise, i);
}

int
sm_actor_raise (SmActor *actor, const SmEntry *trait, int by, const SmPack *pack)
{
  const int *value = sm_actor_find_trait (actor, trait);
  gboolean is_untrained = value != NULL && *value == SM_UNSET;
  SmRaise *raise;

  /* Getting worse at a skill teaches nobody that skill. */
  if (value == NULL || by == 0 || (is_untrained && by < 0))
    return 0;

  by = shift (actor, trait, by, pack);
  if (actor->is_enemy)
    return by;

  raise = find_raise ((SmHero *) actor, trait);
  raise->by = CLAMP (raise->by + by, -SM_MAX_HEALTH, SM_MAX_HEALTH);
  raise->was_untrained |= is_untrained;
  return by;
}

void
sm_hero_revoke_raises (SmHero *hero, const SmPack *pack)
{
  for (guint i = 0; i < hero->raises->len; i++)
    {
      const SmRaise *raise = &g_array_index (hero->raises, SmRaise, i);
      int *value = sm_actor_find_trait (&hero->actor, raise->trait);

      if (raise->was_untrained)
        *value = SM_UNSET;
      else if (*value != SM_UNSET)
        shift (&hero->actor, raise->trait, -raise->by, pack);
    }
  g_array_set_size (hero->raises, 0);
}

const SmEntry *
sm_pack_lookup_raised (const SmPack *pack, const char *element, const char *id)
{
  SmKind kind = sm_kind_from_element (element);

  if (kind <= SM_KIND_SKILL)
    return sm_pack_lookup (pack, kind, id);
  return g_str_equal (id, sm_full_health.id) ? &sm_full_health : NULL;
}
