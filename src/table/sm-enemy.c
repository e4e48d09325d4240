#include "sm-enemy.h"

SmEnemy *
sm_enemy_new (const SmEnemyKind *kind)
{
  SmEnemy *self = g_new0 (SmEnemy, 1);

  sm_actor_init (&self->actor, TRUE);
  self->kind = kind;
  if (kind == NULL)
    return self;

  self->actor.health = self->actor.max_health = kind->health;
  memcpy (self->actor.defences, kind->defences.at, kind->defences.len * sizeof (int));
  self->attack = kind->attack;
  self->against = kind->against;
  self->damage = kind->damage;
  return self;
}

void
sm_enemy_assign (SmEnemy *self, const SmEnemy *source)
{
  GArray *conditions = self->actor.conditions;

  g_clear_pointer (&self->own_name, g_free);
  *self = *source;
  self->own_name = source->own_name != NULL ? g_strdup (source->own_name) : NULL;
  sm_array_assign (self->actor.conditions = conditions, source->actor.conditions,
                   sizeof (SmAffliction));
}

void
sm_enemy_free (SmEnemy *self)
{
  g_array_unref (self->actor.conditions);
  g_free (self->own_name);
  g_free (self);
}

const char *
sm_enemy_name (const SmEnemy *self)
{
  return self->kind != NULL ? self->kind->entry.name : self->own_name;
}

