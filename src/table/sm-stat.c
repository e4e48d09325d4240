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
add_pools (GArray *stats, const SmHero *hero, const SmState *state)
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
}

static void
add_field (GArray *stats, const SmStateField *field, const SmActor *actor, const SmPack *pack)
{
  const int *values = sm_state_field_address (field, actor);
  g_autofree char *id = g_strdelimit (g_strdup (field->name), "_", '-');

  /* A debt of actions comes only by the rules. */
  if (!sm_state_field_is_list (field))
    add (stats, id, _(field->label), values,
         values == &actor->actions ? MIN (actor->actions, 0) : field->min,
         values == &actor->health ? actor->max_health : field->max);
  else
    for (guint i = 0; i < pack->of[field->kind].len; i++)
      {
        const SmEntry *entry = pack->of[field->kind].at[i];

        add (stats, entry->id, entry->name, &values[i], field->min, field->max)->is_rank =
            field->type == SM_STATE_RANKS;
      }
}

GArray *
sm_actor_list_stats (const SmActor *actor, const SmState *state)
{
  GArray *stats = g_array_new (FALSE, FALSE, sizeof (SmStat));

  g_array_set_clear_func (stats, clear_stat);
  SM_FOR_EACH_STATE_FIELD (field, sm_actor_holder (actor))
    {
      if (field->type == SM_STATE_NUMBERS && field->kind == SM_KIND_ATTRIBUTE)
        add_pools (stats, (const SmHero *) actor, state);
      if ((field->flags & SM_STATE_CORRECTABLE) != 0 &&
          ((field->flags & SM_STATE_IN_TURNS) == 0 || sm_state_is_in_turns (state)) &&
          ((field->flags & SM_STATE_ON_A_MAP) == 0 || sm_state_map (state) != NULL))
        add_field (stats, field, actor, state->pack);
    }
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
