#include "sm-bearings.h"

#include "sm-action.h"
#include "sm-hero-route.h"
#include "sm-intention.h"
#include "sm-names.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

enum
{
  MOST_NAMED = 3, /* enemies in one section; more are counted */
  MOST_STEPS = 4,
  MOST_OBJECTIVES = 4
};

static void
add_sentence (GString *text, const char *format, const char *content)
{
  if (*content != '\0')
    sm_text_append_printf (text, " ", format, content);
}

const char *
sm_section_name (const SmSection *section, const SmState *state)
{
  return sm_state_is_hidden (state, section) ? _("Unexplored") : section->entry.name;
}

char *
sm_describe_section (const SmState *state, const SmSection *section)
{
  return g_strdup_printf ("%d\u00A0%s", sm_section_number (section),
                          sm_section_name (section, state));
}

char *
sm_describe_walks (const SmState *state, const SmHero *hero)
{
  if (sm_state_map (state) != NULL &&
      sm_state_count_side (state, SM_SIDE_ENEMIES, hero->actor.at) > 0)
    return g_strdup (_("Leaving an enemy costs an action"));
  return hero->walks == 0
             ? g_strdup (_("No free walk"))
             : g_strdup_printf (ngettext ("%d free walk", "%d free walks", (gulong) hero->walks),
                                hero->walks);
}

static void
add_figures (GString *text, const SmState *state, const SmSection *section, const SmHero *viewer)
{
  int n_enemies = sm_state_count_side (state, SM_SIDE_ENEMIES, section);
  const SmActor *actor;

  for (guint i = 0; (actor = sm_state_nth_actor (state, i)) != NULL; i++)
    if (actor->at == section && actor != (const SmActor *) viewer &&
        (!actor->is_enemy || n_enemies <= MOST_NAMED))
      {
        g_autofree char *title = sm_actor_title (actor);

        sm_text_append_printf (text, ", ", actor->health > 0 ? "%s" : _("%s (down)"), title);
      }
  if (n_enemies > MOST_NAMED)
    sm_text_append_printf (text, ", ", _("%d enemies"), n_enemies);
}

static gboolean
is_task (const SmOption *option, const SmState *state)
{
  return option->at != NULL && sm_option_is_shown (option, state);
}

char *
sm_describe_tasks (const SmState *state,
                   const SmSection *section,
                   const SmHero *hero,
                   gboolean names_traits)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < state->scene->options.len; i++)
    {
      const SmOption *option = state->scene->options.at[i];

      if (option->at != section || !is_task (option, state))
        continue;
      sm_text_append (text, ", ", option->text);
      if (sm_option_is_check (option) && names_traits)
        g_string_append_printf (text, " (%s\u00A0%d)", sm_option_trait (option)->name,
                                sm_option_target (option, state, hero));
      else if (sm_option_is_check (option))
        g_string_append_printf (text, " ·\u00A0%d", sm_option_target (option, state, hero));
    }
  return g_string_free (text, FALSE);
}

char *
sm_describe_contents (const SmState *state, const SmSection *section, const SmHero *viewer)
{
  GString *text = g_string_new (NULL);
  g_autofree char *tasks = sm_describe_tasks (state, section, viewer, TRUE);

  add_figures (text, state, section, viewer);
  if (!sm_state_has_room (state, section))
    sm_text_append (text, ", ", _("full"));
  if (*tasks != '\0')
    sm_text_append (text, ", ", tasks);
  return g_string_free (text, FALSE);
}

char *
sm_describe_crossing (const SmState *state, const SmLink *link, const SmHero *hero)
{
  return link->check.target != NULL
             ? g_strdup_printf ("%s\u00A0%d", sm_option_trait (&link->check)->name,
                                sm_option_target (&link->check, state, hero))
             : NULL;
}

char *
sm_describe_link (const SmState *state, const SmLink *link, const SmHero *hero)
{
  GString *text = g_string_new (sm_state_is_closed (state, link) ? _("closed") : NULL);

  if (link->only != SM_UNSET)
    sm_text_append (text, ", ",
                    link->only == SM_SIDE_HEROES ? _("heroes only") : _("enemies only"));
  if (link->check.target != NULL && sm_link_admits (link, SM_SIDE_HEROES))
    sm_text_take (text, ", ", sm_describe_crossing (state, link, hero));
  return g_string_free (text, FALSE);
}

/* "5 Gantry (Physique 2)". */
static void
add_step (GString *text,
          const char *separator,
          const SmState *state,
          const SmLink *link,
          const SmSection *to,
          const SmHero *hero)
{
  g_autofree char *terms = sm_describe_link (state, link, hero);

  sm_text_take (text, separator, sm_describe_section (state, to));
  if (!sm_state_has_room (state, to))
    g_string_append_printf (text, " (%s%s%s)", terms, *terms != '\0' ? ", " : "", _("full"));
  else if (*terms != '\0')
    g_string_append_printf (text, " (%s)", terms);
}

char *
sm_describe_ways (const SmState *state, const SmSection *from, const SmHero *hero)
{
  const SmMap *map = sm_state_map (state);
  GString *ways = g_string_new (NULL);

  for (guint i = 0; i < map->sections.len; i++)
    {
      const SmLink *link = sm_map_find_link (map, from, map->sections.at[i]);

      if (link != NULL && sm_state_knows_link (state, link))
        add_step (ways, "; ", state, link, map->sections.at[i], hero);
    }
  return g_string_free (ways, FALSE);
}

static void
add_ways (GString *text, const SmState *state, const SmSection *from, const SmHero *hero)
{
  g_autofree char *ways = sm_describe_ways (state, from, hero);

  add_sentence (text, *ways != '\0' ? _("Ways: %s.") : "%s",
                *ways != '\0' ? ways : _("No way leads on."));
}

char *
sm_describe_place (const SmState *state,
                   const SmSection *section,
                   const SmHero *hero,
                   gboolean with_ways)
{
  g_autofree char *title = sm_describe_section (state, section);
  g_autofree char *contents = sm_describe_contents (state, section, NULL);
  GString *text = g_string_new (NULL);

  g_string_printf (text, *contents != '\0' ? "%s: %s." : "%s.", title, contents);
  if (section->goal && !sm_state_is_hidden (state, section))
    sm_text_append (text, " ", _("Some enemies make for it."));
  if (hero != NULL && section != hero->actor.at &&
      (sm_state_find_reach (state, hero->actor.at, SM_RANGE_SIGHT) & sm_section_bit (section)) != 0)
    sm_text_append (text, " ", _("In sight."));
  if (with_ways)
    add_ways (text, state, section, hero);
  return g_string_free (text, FALSE);
}

char *
sm_describe_surroundings (const SmState *state, const SmHero *hero)
{
  g_autofree char *title = sm_describe_section (state, hero->actor.at);
  g_autofree char *contents = sm_describe_contents (state, hero->actor.at, hero);
  g_autofree char *walks = sm_describe_walks (state, hero);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("%s is in %s."), hero->name, title);
  add_sentence (text, _("Here: %s."), contents);
  add_ways (text, state, hero->actor.at, hero);
  add_sentence (text, "%s.", walks);
  return g_string_free (text, FALSE);
}

static void
add_threats (GString *text, const SmState *state, const SmHero *hero)
{
  g_autoptr (GString) threats = g_string_new (NULL);
  int seat = (int) sm_state_seat (state, hero->actor.id);

  for (guint i = 0; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      int harm = sm_enemy_foresee_harm (enemy, hero, state);

      if (sm_enemy_foresee (enemy, state).prey == seat || harm > 0)
        sm_text_take (threats, ", ", sm_actor_title (&enemy->actor));
      if (harm > 0)
        sm_text_append_printf (threats, " ", _("(%s, %d damage without a roll)"),
                               enemy->tactic->entry.name, harm);
    }
  if (threats->len > 0)
    sm_text_append_printf (text, " ", _("Coming for %s: %s."), hero->name, threats->str);
  else
    sm_text_append_printf (text, " ", _("Nobody is about to attack %s."), hero->name);
}

char *
sm_describe_sight (const SmState *state, const SmHero *hero)
{
  g_autoptr (GString) seen = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (SmSections left = sm_state_find_reach (state, hero->actor.at, SM_RANGE_SIGHT); left != 0;)
    {
      const SmSection *section = sm_state_map (state)->sections.at[sm_sections_pop (&left)];
      g_autoptr (GString) figures = g_string_new (NULL);

      add_figures (figures, state, section, hero);
      if (figures->len > 0)
        sm_text_append_printf (seen, "; ",
                               section == hero->actor.at ? _("%s here") : _("%s in %s"),
                               figures->str, section->entry.name);
    }
  g_string_printf (text, seen->len > 0 ? _("%s sees %s.") : _("%s sees nobody."), hero->name,
                   seen->str);
  add_threats (text, state, hero);
  return g_string_free (text, FALSE);
}

/* "Pump room: 2 links away, by 2 Long hall." Without a @name it is called after its last section.
 * Past @most_steps only the locks and the checks are told. */
static char *
describe_way (const SmState *state,
              const SmHero *hero,
              const char *name,
              const SmRoute *route,
              guint most_steps)
{
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autoptr (GString) end = g_string_new (name);
  const SmSection *here = hero->actor.at;
  guint n_told = 0;

  if (route->length == 0 || route->length == SM_NO_PATH)
    return g_strdup_printf (route->length == 0 ? _("%s: here.") : _("%s: no known way."), name);

  for (guint i = 0; i < route->length; i++)
    {
      gboolean is_name = name == NULL && i + 1 == route->length;

      here = sm_link_follow (route->links[i], here);
      if (is_name || i < most_steps || sm_state_is_closed (state, route->links[i]) ||
          route->links[i]->check.target != NULL)
        add_step (is_name ? end : steps, n_told++ == i ? ", " : _(", and later "), state,
                  route->links[i], here, hero);
    }
  if (route->length == 1)
    return g_strdup_printf (name == NULL ? _("%s: next door.") : _("%s: next door, in %s."),
                            end->str, steps->str);
  return g_strdup_printf (
      ngettext ("%s: %u link away, by %s.", "%s: %u links away, by %s.", route->length), end->str,
      route->length, steps->str);
}

char *
sm_describe_route (const SmState *state, const SmHero *hero, const SmSection *goal)
{
  SmRoute route = sm_hero_find_route (hero, sm_section_bit (goal), state);
  g_autofree char *title =
      route.length == 0 || route.length == SM_NO_PATH ? sm_describe_section (state, goal) : NULL;

  return describe_way (state, hero, title, &route, MOST_STEPS);
}

typedef struct
{
  const char *name;
  SmRoute route;
} Objective;

static int
compare_objectives (gconstpointer a, gconstpointer b)
{
  return (int) ((const Objective *) a)->route.length - (int) ((const Objective *) b)->route.length;
}

/* The sections in which the scene waits for heroes. */
static SmSections
find_meeting_places (const SmState *state)
{
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (SmName));
  const SmList *const lists[] = { &state->scene->whens, &state->scene->ons };
  SmSections places = 0;

  for (guint l = 0; l < G_N_ELEMENTS (lists); l++)
    for (guint i = 0; i < lists[l]->len; i++)
      if (((const SmTrigger *) lists[l]->at[i])->guard != NULL)
        sm_formula_list_names (((const SmTrigger *) lists[l]->at[i])->guard, names);
  for (const SmName *name = (const SmName *) names->data;
       name < (const SmName *) names->data + names->len; name++)
    if (name->kind == SM_NAME_HEROES_AT && name->subject != sm_whereabouts &&
        sm_state_has_on_map (state, name->subject))
      places |= sm_section_bit (name->subject);
  return places & ~state->hidden;
}

/* "7, next door; 5 beyond Gantry, 3 links away". A story can name no hidden section, so it names
 * what lies before one. */
static void
add_unexplored (GString *text, const SmState *state, const SmHero *hero)
{
  SmSections left = state->hidden & sm_state_find_charted (state);
  g_autoptr (GString) places = g_string_new (NULL);

  for (guint count = 0; left != 0 && count < MOST_OBJECTIVES; count++)
    {
      SmRoute route = sm_hero_find_route (hero, left, state);
      const SmSection *before = NULL;
      const SmSection *end = hero->actor.at;

      if (route.length == SM_NO_PATH)
        break;
      for (guint i = 0; i < route.length; i++)
        end = sm_link_follow (route.links[i], before = end);
      if (route.length > 1)
        sm_text_append_printf (places, "; ", _("%d, beyond %s, %u links away"),
                               sm_section_number (end), before->entry.name, route.length);
      else
        sm_text_append_printf (places, "; ", _("%d, next door"), sm_section_number (end));
      left &= ~sm_section_bit (end);
    }
  add_sentence (text, _("To explore: %s."), places->str);
}

char *
sm_describe_objectives (const SmState *state, const SmHero *hero)
{
  g_autoptr (GArray) objectives = g_array_new (FALSE, FALSE, sizeof (Objective));
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < state->scene->options.len; i++)
    {
      const SmOption *option = state->scene->options.at[i];

      if (is_task (option, state))
        g_array_append_vals (
            objectives,
            &(Objective){ option->text,
                          sm_hero_find_route (hero, sm_section_bit (option->at), state) },
            1);
    }
  for (SmSections left = find_meeting_places (state); left != 0;)
    {
      const SmSection *section = sm_state_map (state)->sections.at[sm_sections_pop (&left)];

      g_array_append_vals (
          objectives,
          &(Objective){ section->entry.name,
                        sm_hero_find_route (hero, sm_section_bit (section), state) },
          1);
    }
  g_array_sort (objectives, compare_objectives);

  for (guint i = 0; i < MIN (objectives->len, MOST_OBJECTIVES); i++)
    {
      const Objective *objective = &g_array_index (objectives, Objective, i);

      sm_text_take (text, " ", describe_way (state, hero, objective->name, &objective->route, 1));
    }
  add_unexplored (text, state, hero);
  if (text->len == 0)
    g_string_append (text, _("The map shows nothing to do or to explore."));
  return g_string_free (text, FALSE);
}

char *
sm_describe_map (const SmState *state)
{
  const SmMap *map = sm_state_map (state);
  GString *text = g_string_new (map->entry.name);

  for (SmSections left = sm_state_find_charted (state); left != 0;)
    {
      const SmSection *section = map->sections.at[sm_sections_pop (&left)];

      sm_text_take (text, "\n",
                    sm_describe_place (state, section, NULL, !sm_state_is_hidden (state, section)));
    }
  return g_string_free (text, FALSE);
}
