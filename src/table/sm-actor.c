#include "sm-actor.h"

#include "sm-enemy.h"
#include "sm-hero.h"

int
sm_actor_adjust_health (SmActor *self, int change)
{
  int before = self->health;

  self->health = CLAMP (before + change, 0, self->max_health);
  if (self->health != before)
    self->cut_health = 0;
  return self->health - before;
}

char *
sm_actor_title (const SmActor *self)
{
  const SmEnemy *enemy = (const SmEnemy *) self;

  return self->is_enemy ? g_strconcat (sm_enemy_name (enemy), " ", enemy->label, NULL)
                        : g_strdup (((const SmHero *) self)->name);
}
