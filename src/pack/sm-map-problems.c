#include "sm-map-problems.h"

#include "sm-limits.h"

#include <glib/gi18n.h>

#define warn(problems, entry, ...)                                                                 \
  sm_problems_blame (problems, SM_SEVERITY_WARNING, entry, NULL, __VA_ARGS__)

static void
check_overlap (SmReader *reader, const SmMap *map, const SmSection *section)
{
  for (guint i = 0; i < section->entry.index; i++)
    if (sm_sections_overlap (section, map->sections.at[i]))
      {
        const SmEntry *other = map->sections.at[i];

        sm_reader_blame (
            reader, &section->entry,
            _("The section “%s” overlaps “%s” on line %d. Change x=\"…\" or y=\"…\"."),
            section->entry.id, other->id, other->line);
        return;
      }
}

void
sm_check_map (SmReader *reader, const SmMap *map)
{
  if (((const SmMission *) map->entry.parent)->actions == SM_UNSET)
    sm_reader_blame (reader, &map->entry,
                     _("A map is played in turns. Add actions=\"…\" to its mission."));
  for (guint i = 0; i < map->sections.len; i++)
    check_overlap (reader, map, map->sections.at[i]);
  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];
      const SmLink *first = sm_map_find_link (map, link->from, link->to);

      if (first != link)
        sm_reader_blame (
            reader, &link->entry,
            _("Line %d links “%s” and “%s” already, and a link leads both ways. Remove one."),
            first->entry.line, link->from->entry.id, link->to->entry.id);
    }
}

void
sm_check_option_site (SmReader *reader, const SmOption *option)
{
  const SmEntry *map = option->at != NULL ? option->at->entry.parent : NULL;

  if (map != NULL && map != (const SmEntry *) ((const SmScene *) option->entry.parent)->map)
    sm_reader_blame (
        reader, &option->entry,
        _("The section “%s” is on the map “%s”, and this scene is not. Give the scene map=\"%s\", or remove at=\"…\"."),
        option->at->entry.id, map->id, map->id);
}

/* What a mission's rules could do to one of its maps. */
typedef struct
{
  const SmMap *map;
  SmProblems *problems;
  SmSections reached;                                       /* by some hero */
  gboolean is_named[SM_MAX_LINKS], is_opened[SM_MAX_LINKS]; /* by any <open>; by one within reach */
  gboolean has_grown;
} Survey;

/* The section that a hero must reach for the rule to run, or NULL. */
static const SmSection *
find_site (const SmEntry *entry)
{
  for (; entry != NULL; entry = entry->parent)
    if (sm_entry_is_option (entry))
      return ((const SmOption *) entry)->at;
    else if (entry->shape == &sm_on_shape && ((const SmTrigger *) entry)->occasion == SM_ON_ENTER)
      return (const SmSection *) entry->parent;
  return NULL;
}

static gboolean
is_out_of_reach (const Survey *self, const SmSection *section)
{
  return section != NULL && section->entry.parent == &self->map->entry &&
         (self->reached & sm_section_bit (section)) == 0;
}

static void
reach (Survey *self, const SmSection *section)
{
  self->has_grown |= is_out_of_reach (self, section);
  self->reached |= sm_section_bit (section);
}

static void
follow_rule (const SmEntry *entry, gpointer data)
{
  Survey *self = data;
  const SmEntry *subject = sm_entry_is_effect (entry) ? ((const SmEffect *) entry)->subject : NULL;
  gboolean is_within_reach = subject != NULL && !is_out_of_reach (self, find_site (entry));

  if (entry->shape == &sm_link_shape && entry->parent == &self->map->entry)
    {
      const SmLink *link = (const SmLink *) entry;

      if (sm_link_admits (link, SM_SIDE_HEROES) &&
          (!link->closed || self->is_opened[entry->index]) &&
          is_out_of_reach (self, link->from) != is_out_of_reach (self, link->to))
        reach (self, is_out_of_reach (self, link->from) ? link->from : link->to);
    }
  if (subject == NULL || subject->parent != &self->map->entry)
    return;

  if (sm_entry_is (entry, "open"))
    {
      self->is_named[subject->index] = TRUE;
      self->has_grown |= is_within_reach && !self->is_opened[subject->index];
      self->is_opened[subject->index] |= is_within_reach;
    }
  else if (sm_entry_is (entry, "place") && is_within_reach &&
           ((const SmEffect *) entry)->who != SM_WHO_ENEMIES)
    reach (self, (const SmSection *) subject);
}

static guint
count_sharers (const SmMap *map, gconstpointer name)
{
  guint count = 0;

  for (guint s = 0; s < map->sections.len; s++)
    {
      const SmList *sight = &((const SmSection *) map->sections.at[s])->sight;
      guint i = 0;

      while (i < sight->len && sight->at[i] != name)
        i++;
      count += i < sight->len;
    }
  return count;
}

static void
review_section (const Survey *self, const SmSection *section)
{
  if (is_out_of_reach (self, section))
    warn (self->problems, &section->entry,
          _("No hero can ever reach the section “%s”. Link it to another, or open the way to it."),
          section->entry.name);
  for (guint i = 0; i < section->sight.len; i++)
    if (count_sharers (self->map, section->sight.at[i]) == 1)
      warn (
          self->problems, &section->entry,
          _("No other section has “%s” in its sight=\"…\", so that shows nothing. Add it to another, or mend the spelling."),
          (const char *) section->sight.at[i]);
}

static void
review_entry (const SmEntry *entry, gpointer data)
{
  const Survey *self = data;
  const SmLink *link = entry->shape == &sm_link_shape && entry->parent == &self->map->entry
                           ? (const SmLink *) entry
                           : NULL;

  if (entry->shape == &sm_section_shape && entry->parent == &self->map->entry)
    review_section (self, (const SmSection *) entry);
  else if (link != NULL && link->closed && !self->is_named[entry->index])
    warn (
        self->problems, entry,
        _("Nothing opens the link between “%s” and “%s”. Add an <open> with the link's id, or remove closed=\"…\"."),
        link->from->entry.name, link->to->entry.name);
  else if (sm_entry_is_option (entry) && is_out_of_reach (self, find_site (entry)))
    warn (
        self->problems, entry,
        _("No hero can ever take this, as none can reach “%s”. Change at=\"…\", or open the way."),
        find_site (entry)->entry.name);
}

static void
review_map (const SmMap *map, SmProblems *problems)
{
  const SmMission *mission = (const SmMission *) map->entry.parent;
  Survey survey = { map, problems, .reached = 1 };
  gboolean is_played = FALSE;

  do
    {
      survey.has_grown = FALSE;
      sm_entry_walk (mission, follow_rule, &survey);
    }
  while (survey.has_grown);
  sm_entry_walk (mission, review_entry, &survey);

  for (guint i = 0; i < mission->scenes.len; i++)
    is_played |= ((const SmScene *) mission->scenes.at[i])->map == map;
  if (!is_played)
    warn (problems, &map->entry, _("No scene is played on the map “%s”. Give one map=\"%s\"."),
          map->entry.id, map->entry.id);
}

static const SmTactic *
find_goal_tactic (const SmEnemyKind *kind)
{
  for (guint i = 0; kind != NULL && i < kind->tactics.len; i++)
    if (((const SmTactic *) kind->tactics.at[i])->toward == SM_TOWARD_GOAL)
      return kind->tactics.at[i];
  return NULL;
}

static void
review_effect (const SmEffect *effect, SmProblems *problems)
{
  const SmScene *scene = sm_entry_find_ancestor (effect, &sm_scene_shape);
  const SmMap *named = sm_entry_find_ancestor (effect->at, &sm_map_shape);
  const SmMap *map = scene != NULL ? scene->map : sm_entry_find_ancestor (effect, &sm_map_shape);
  const SmTactic *tactic = find_goal_tactic (sm_effect_find_subject (effect, &sm_enemy_shape));

  if (named == NULL)
    named = sm_entry_find_ancestor (effect->subject, &sm_map_shape);
  if (scene != NULL && named != NULL && named != map)
    warn (
        problems, &effect->entry,
        _("This does nothing, as its scene is not played on the map “%s”. Give the scene map=\"%s\"."),
        named->entry.id, named->entry.id);
  else if (tactic != NULL && (map = map != NULL ? map : named) != NULL &&
           sm_map_find_goals (map) == 0)
    warn (
        problems, &effect->entry,
        _("The tactic “%s” of “%s” has toward=\"goal\", and the map “%s” has no goal. Add goal=\"true\" to a section."),
        tactic->entry.id, tactic->entry.parent->id, map->entry.id);
}

typedef struct
{
  SmProblems *problems;
  gboolean has_goal;
} Review;

static void
review_any (const SmEntry *entry, gpointer data)
{
  Review *self = data;

  if (entry->shape == &sm_map_shape)
    {
      review_map ((const SmMap *) entry, self->problems);
      self->has_goal |= sm_map_find_goals ((const SmMap *) entry) != 0;
    }
  else if (entry->parent != NULL && sm_entry_is_effect (entry))
    review_effect ((const SmEffect *) entry, self->problems);
}

void
sm_review_maps (const SmPack *pack, SmProblems *problems)
{
  Review self = { .problems = problems };

  sm_pack_walk (pack, review_any, &self);
  for (guint i = 0; !self.has_goal && i < pack->enemies.len; i++)
    if (find_goal_tactic (pack->enemies.at[i]) != NULL)
      warn (
          problems, &find_goal_tactic (pack->enemies.at[i])->entry,
          _("This tactic has toward=\"goal\", and no map has a goal. Add goal=\"true\" to a section."));
}
