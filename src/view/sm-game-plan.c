/* The plan of a game in play. */
#include "sm-plan.h"

#include "sm-bearings.h"

#include <glib/gi18n.h>

/* An emblem tells heroes apart only if no other has it. */
static const char *
find_own_emblem (const SmState *state, const SmHero *hero)
{
  const char *emblem = sm_entry_emblem (hero->profession);

  for (guint seat = 0; seat < state->heroes->len; seat++)
    if (sm_state_hero (state, seat) != hero &&
        sm_entry_emblem (sm_state_hero (state, seat)->profession) == emblem)
      return NULL;
  return emblem;
}

static void
add_figure (SmPlanSection *section,
            const SmState *state,
            const SmActor *actor,
            const SmHero *acting)
{
  const SmHero *hero = sm_actor_as_hero ((SmActor *) actor);
  SmFigure figure = { actor->id, actor->is_enemy, actor->health == 0,
                      actor == (const SmActor *) acting,
                      .emblem = hero != NULL ? find_own_emblem (state, hero) : NULL };

  if (hero == NULL)
    figure.mark = g_strdup (((const SmEnemy *) actor)->label);
  else if (figure.emblem == NULL)
    figure.mark = g_utf8_substring (hero->name, 0, MIN (g_utf8_strlen (hero->name, -1), 2));
  g_array_append_val (section->figures, figure);
}

static void
add_section (SmPlan *self, const SmState *state, const SmSection *section, const SmHero *hero)
{
  gboolean is_hidden = sm_state_is_hidden (state, section);
  SmPlanSection *shown =
      sm_plan_add_section (self, sm_section_number (section), sm_section_name (section, state),
                           (SmBox){ section->x, section->y, section->width, section->height });
  const SmActor *actor;

  shown->is_hidden = is_hidden;
  if (is_hidden)
    return;

  g_free (shown->tasks);
  shown->tasks = sm_describe_tasks (state, section, hero, FALSE);
  shown->is_goal = section->goal;
  shown->is_here = hero != NULL && hero->actor.at == section;
  shown->is_seen = hero != NULL && (sm_state_find_reach (state, hero->actor.at, SM_RANGE_SIGHT) &
                                    sm_section_bit (section)) != 0;
  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    if (actor->at == section)
      add_figure (shown, state, actor, hero);
  sm_plan_section_add_spaces (shown, section->spaces);
}

static void
add_link (SmPlan *self, const SmState *state, const SmLink *link, const SmHero *hero)
{
  g_autofree char *check = sm_describe_crossing (state, link, hero);

  sm_plan_add_link (self, sm_section_number (link->from), sm_section_number (link->to), check,
                    link->only, sm_state_is_closed (state, link));
}

SmPlan *
sm_view_plan (const SmState *state, const SmHero *hero)
{
  const SmMap *map = sm_state_map (state);
  SmPlan *self;

  if (map == NULL)
    return NULL;

  self = sm_plan_new ();
  for (SmSections left = sm_state_find_charted (state); left != 0;)
    add_section (self, state, map->sections.at[sm_sections_pop (&left)], hero);
  for (guint i = 0; i < map->links.len; i++)
    if (sm_state_knows_link (state, map->links.at[i]))
      add_link (self, state, map->links.at[i], hero);
  sm_plan_finish (self);
  return self;
}
