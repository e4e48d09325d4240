#include "sm-actor.h"

#include "sm-enemy.h"
#include "sm-hero.h"
#include "sm-text.h"

void
sm_actor_init (SmActor *self, gboolean is_enemy)
{
  self->is_enemy = is_enemy;
  sm_state_fields_reset (self, sm_actor_holder (self), SM_RESETS_NEVER);
  self->conditions = g_array_new (FALSE, FALSE, sizeof (SmAffliction));
}

void
sm_array_assign (GArray *self, const GArray *source, gsize element_size)
{
  if (self->len != source->len)
    g_array_set_size (self, source->len);
  if (source->len > 0)
    memcpy (self->data, source->data, source->len * element_size);
}

void
sm_ptr_array_assign (GPtrArray *self, const GPtrArray *source)
{
  if (self->len != source->len)
    g_ptr_array_set_size (self, (int) source->len);
  for (guint i = 0; i < source->len; i++)
    self->pdata[i] = source->pdata[i];
}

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

int
sm_actor_wound (SmActor *self, int damage)
{
  int lost = -sm_actor_adjust_health (self, -damage);
  SmHero *hero = sm_actor_as_hero (self);

  if (hero != NULL)
    hero->taken = MIN (hero->taken + lost, SM_MAX_VALUE);
  return lost;
}

SmAffliction *
sm_actor_find_affliction (const SmActor *self, const SmCondition *condition)
{
  for (guint i = 0; i < self->conditions->len; i++)
    if (sm_actor_affliction (self, i)->condition == condition)
      return sm_actor_affliction (self, i);
  return NULL;
}

int
sm_actor_stage (const SmActor *self, const SmCondition *condition)
{
  const SmAffliction *borne = sm_actor_find_affliction (self, condition);

  return borne != NULL ? borne->stage : 0;
}

void
sm_actor_set_stage (SmActor *self, const SmCondition *condition, int stage)
{
  SmAffliction *borne = sm_actor_find_affliction (self, condition);

  if (borne != NULL && stage > 0)
    borne->stage = stage;
  else if (borne != NULL)
    g_array_remove_index (self->conditions, (guint) (borne - sm_actor_affliction (self, 0)));
  else if (stage > 0)
    g_array_append_vals (self->conditions, &(SmAffliction){ condition, .stage = stage }, 1);
}

int
sm_actor_condition_modifier (const SmActor *self, const SmAttribute *attribute)
{
  int modifier = 0;

  for (guint i = 0; i < self->conditions->len; i++)
    {
      const SmAffliction *borne = sm_actor_affliction (self, i);

      if (borne->condition->attribute == attribute)
        modifier += borne->condition->modifier * borne->stage;
    }
  return modifier;
}

char *
sm_actor_short_title (const SmActor *self)
{
  g_autofree char *title = sm_actor_title (self);

  return sm_text_shorten (title);
}

const char *
sm_actor_word (const SmActor *self)
{
  return self->is_enemy ? ((const SmEnemy *) self)->label : ((const SmHero *) self)->name;
}
