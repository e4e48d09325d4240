#include "sm-impact.h"

static void
clear_change (gpointer change)
{
  g_free (((SmStageChange *) change)->name);
}

static void
impact_free (gpointer data)
{
  SmImpact *self = data;

  g_free (self->name);
  g_array_unref (self->conditions);
  g_free (self);
}

GPtrArray *
sm_impacts_new (void)
{
  return g_ptr_array_new_with_free_func (impact_free);
}

SmImpact *
sm_impacts_ensure (GPtrArray *impacts, const char *name, gboolean is_enemy)
{
  SmImpact *self;

  for (guint i = 0; i < impacts->len; i++)
    {
      self = impacts->pdata[i];
      if (self->is_enemy == is_enemy && g_str_equal (self->name, name))
        return self;
    }
  self = g_new (SmImpact, 1);
  *self = (SmImpact){ g_strdup (name), is_enemy,
                      .conditions = g_array_new (FALSE, FALSE, sizeof (SmStageChange)) };
  g_array_set_clear_func (self->conditions, clear_change);
  g_ptr_array_add (impacts, self);
  return self;
}

void
sm_impacts_add_all (GPtrArray *impacts, const GPtrArray *others)
{
  for (guint i = 0; i < others->len; i++)
    {
      const SmImpact *other = others->pdata[i];
      SmImpact *self = sm_impacts_ensure (impacts, other->name, other->is_enemy);

      self->lost += other->lost;
      self->regained += other->regained;
      self->health = other->health;
      self->was_hit |= other->was_hit;
      for (guint c = 0; c < other->conditions->len; c++)
        sm_impact_add_stage (self, g_array_index (other->conditions, SmStageChange, c));
    }
}

void
sm_impact_add_stage (SmImpact *self, SmStageChange change)
{
  for (guint i = 0; i < self->conditions->len; i++)
    if (g_str_equal (g_array_index (self->conditions, SmStageChange, i).name, change.name))
      {
        g_array_index (self->conditions, SmStageChange, i).to = change.to;
        return;
      }
  change.name = g_strdup (change.name);
  g_array_append_val (self->conditions, change);
}

gboolean
sm_impact_is_bad (const SmImpact *self)
{
  for (guint i = 0; i < self->conditions->len; i++)
    {
      const SmStageChange *change = &g_array_index (self->conditions, SmStageChange, i);

      if (change->to > change->from && !change->is_boon)
        return TRUE;
    }
  return self->lost > 0 || self->was_hit;
}
