#include "sm-figure.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static void
clear_figure (gpointer data)
{
  SmFigure *figure = data;

  g_free (figure->id);
  g_free (figure->name);
}

static SmFigure *
add (GArray *figures, const char *id, const char *name, const int *value, int min, int max)
{
  SmFigure figure = { g_strdup (id), g_strdup (name), (int *) value, min, .max = max };

  g_array_append_val (figures, figure);
  return &g_array_index (figures, SmFigure, figures->len - 1);
}

static void
add_each (GArray *figures, const SmList *entries, const int *values, gboolean are_ranks)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const SmEntry *entry = entries->at[i];

      add (figures, entry->id, entry->name, &values[i], are_ranks ? -SM_MAX_SCORE : 0, SM_MAX_SCORE)
          ->is_rank = are_ranks;
    }
}

static void
add_hero_figures (GArray *figures, const SmHero *hero, const SmState *state)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);

  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    {
      const SmEntry *attribute = (const SmEntry *) pool->attribute;
      g_autofree char *id = sm_pool_id (pool);
      g_autofree char *name = g_strjoin (": ", _(pool->resource->label),
                                         attribute != NULL ? attribute->name : NULL, NULL);

      add (figures, id, name, pool->left, 0, pool->capacity);
    }
  add_each (figures, &state->pack->attributes, hero->attributes, FALSE);
  add_each (figures, &state->pack->defences, hero->actor.defences, FALSE);
  add_each (figures, &state->pack->skills, hero->ranks, TRUE);
}

static void
add_enemy_figures (GArray *figures, const SmEnemy *enemy, const SmState *state)
{
  add (figures, "attack", _("Attack"), &enemy->attack, 0, SM_MAX_SCORE);
  add (figures, "damage", _("Damage"), &enemy->damage, 0, SM_MAX_HEALTH);
  add_each (figures, &state->pack->defences, enemy->actor.defences, FALSE);
}

GArray *
sm_actor_list_figures (const SmActor *actor, const SmState *state)
{
  GArray *figures = g_array_new (FALSE, FALSE, sizeof (SmFigure));

  g_array_set_clear_func (figures, clear_figure);
  add (figures, "health", _("Health"), &actor->health, 0, actor->max_health);
  add (figures, "max-health", _("Full health"), &actor->max_health, 1, SM_MAX_HEALTH);
  if (actor->is_enemy)
    add_enemy_figures (figures, (const SmEnemy *) actor, state);
  else
    add_hero_figures (figures, (const SmHero *) actor, state);

  /* Last, so that a pack's own id wins. */
  if (sm_state_is_in_turns (state))
    add (figures, "actions", _("Actions"), &actor->actions, MIN (actor->actions, 0),
         SM_MAX_ACTIONS);
  return figures;
}

int
sm_figures_find (const GArray *figures, const char *word, GError **error)
{
  g_autofree const char **ids = g_new0 (const char *, figures->len + 1);
  g_autofree char *remedy = NULL;

  for (guint i = 0; i < figures->len; i++)
    {
      const SmFigure *figure = &g_array_index (figures, SmFigure, i);

      ids[i] = figure->id;
      if (sm_text_equal (word, figure->id) || sm_text_equal (word, figure->name))
        return (int) i;
    }

  remedy = sm_text_suggest (word, ids);
  sm_refuse (error, _("This board has no number called “%s”. %s"), word, remedy);
  return -1;
}

gboolean
sm_figure_parse (const SmFigure *self, const char *text, int *value, GError **error)
{
  *value = SM_UNSET;
  return (self->is_rank && sm_text_equal (text, "untrained")) ||
         sm_text_to_int_in (text, self->name, self->min, self->max, value, error);
}
