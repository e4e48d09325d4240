#include "sm-enemy.h"

SmEnemy *
sm_enemy_new (const SmEnemyKind *kind)
{
  SmEnemy *self = g_new0 (SmEnemy, 1);

  sm_actor_init (&self->actor, TRUE);
  self->kind = kind;
  self->prey = SM_NOBODY;
  if (kind == NULL)
    return self;

  self->actor.health = self->actor.max_health = kind->health;
  memcpy (self->actor.defences, kind->defences.at, kind->defences.len * sizeof (int));
  self->attack = kind->attack;
  self->against = kind->against;
  self->damage = kind->damage;
  return self;
}

SmEnemy *
sm_enemy_copy (const SmEnemy *self)
{
  SmEnemy *copy = g_memdup2 (self, sizeof *self);

  sm_actor_unshare (&copy->actor);
  copy->own_name = g_strdup (self->own_name);
  return copy;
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

