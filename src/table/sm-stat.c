#include "sm-stat.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static void
clear_stat (gpointer data)
{
  SmStat *stat = data;

  g_free (stat->id);
  g_free (stat->name);
}

static SmStat *
add (GArray *stats, const char *id, const char *name, const int *value, int min, int max)
{
  SmStat stat = { g_strdup (id), g_strdup (name), (int *) value, min, .max = max };

  g_array_append_val (stats, stat);
  return &g_array_index (stats, SmStat, stats->len - 1);
}

static void
add_each (GArray *stats, const SmList *entries, const int *values, gboolean are_ranks)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const SmEntry *entry = entries->at[i];

      add (stats, entry->id, entry->name, &values[i], are_ranks ? -SM_MAX_SCORE : 0, SM_MAX_SCORE)
          ->is_rank = are_ranks;
    }
}

static void
add_hero_stats (GArray *stats, const SmHero *hero, const SmState *state)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);

  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    {
      const SmEntry *attribute = (const SmEntry *) pool->attribute;
      g_autofree char *id = sm_pool_id (pool);
      g_autofree char *name = g_strjoin (": ", _(pool->resource->label),
                                         attribute != NULL ? attribute->name : NULL, NULL);

      add (stats, id, name, pool->left, 0, pool->capacity);
    }
  add_each (stats, &state->pack->attributes, hero->attributes, FALSE);
  add_each (stats, &state->pack->defences, hero->actor.defences, FALSE);
  add_each (stats, &state->pack->skills, hero->ranks, TRUE);
}

static void
add_enemy_stats (GArray *stats, const SmEnemy *enemy, const SmState *state)
{
  add (stats, "attack", _("Attack"), &enemy->attack, 0, SM_MAX_SCORE);
  add (stats, "damage", _("Damage"), &enemy->damage, 0, SM_MAX_HEALTH);
  add_each (stats, &state->pack->defences, enemy->actor.defences, FALSE);
}

GArray *
sm_actor_list_stats (const SmActor *actor, const SmState *state)
{
  GArray *stats = g_array_new (FALSE, FALSE, sizeof (SmStat));

  g_array_set_clear_func (stats, clear_stat);
  add (stats, "health", _("Health"), &actor->health, 0, actor->max_health);
  add (stats, "max-health", _("Full health"), &actor->max_health, 1, SM_MAX_HEALTH);
  if (actor->is_enemy)
    add_enemy_stats (stats, (const SmEnemy *) actor, state);
  else
    add_hero_stats (stats, (const SmHero *) actor, state);

  /* Last, so that a pack's own id wins. */
  if (sm_state_is_in_turns (state))
    add (stats, "actions", _("Actions"), &actor->actions, MIN (actor->actions, 0), SM_MAX_ACTIONS);
  return stats;
}

int
sm_stats_find (const GArray *stats, const char *word, GError **error)
{
  g_autofree const char **ids = g_new0 (const char *, stats->len + 1);
  g_autofree char *remedy = NULL;

  for (guint i = 0; i < stats->len; i++)
    {
      const SmStat *stat = &g_array_index (stats, SmStat, i);

      ids[i] = stat->id;
      if (sm_text_equal (word, stat->id) || sm_text_equal (word, stat->name))
        return (int) i;
    }

  remedy = sm_text_suggest (word, ids);
  sm_refuse (error, _("This board has no number called “%s”. %s"), word, remedy);
  return -1;
}

gboolean
sm_stat_parse (const SmStat *self, const char *text, int *value, GError **error)
{
  *value = SM_UNSET;
  return (self->is_rank && sm_text_equal (text, "untrained")) ||
         sm_text_to_int_in (text, self->name, self->min, self->max, value, error);
}
