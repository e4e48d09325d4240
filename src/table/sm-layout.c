#include "sm-layout.h"

#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

void
sm_state_set_closed (SmState *self, const SmLink *link, gboolean is_closed)
{
  if (sm_state_is_closed (self, link) != (is_closed != FALSE))
    self->closed[link->entry.index / 8] ^= (guint8) (1 << link->entry.index % 8);
}

void
sm_state_reset_map (SmState *self, const SmMap *map)
{
  self->hidden = self->glimpsed = 0;
  memset (self->closed, 0, sizeof self->closed);
  for (guint i = 0; map != NULL && i < map->sections.len; i++)
    if (((const SmSection *) map->sections.at[i])->hidden)
      self->hidden |= sm_section_bit (map->sections.at[i]);
  for (guint i = 0; map != NULL && i < map->links.len; i++)
    sm_state_set_closed (self, map->links.at[i], ((const SmLink *) map->links.at[i])->closed);
}

gboolean
sm_state_knows_link (const SmState *self, const SmLink *link)
{
  return !sm_state_is_hidden (self, link->from) || !sm_state_is_hidden (self, link->to);
}

SmSections
sm_state_find_charted (const SmState *self)
{
  const SmMap *map = sm_state_map (self);
  SmSections charted = (((SmSections) 1 << map->sections.len) - 1) & ~self->hidden;

  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];

      if (sm_state_knows_link (self, link))
        charted |= sm_section_bit (link->from) | sm_section_bit (link->to);
    }
  return charted;
}

char *
sm_section_title (const SmSection *section, const SmState *state)
{
  return sm_state_is_hidden (state, section)
             ? g_strdup_printf (_("Unexplored %d"), sm_section_number (section))
             : g_strdup (section->entry.name);
}

gboolean
sm_state_require_map (const SmState *self, GError **error)
{
  return sm_state_map (self) != NULL || sm_refuse (error, _("No map is in play."));
}

const SmSection *
sm_state_find_section (const SmState *self, const char *word, GError **error)
{
  const SmMap *map = sm_state_map (self);
  gconstpointer known[SM_MAX_SECTIONS];
  SmList list = { 0, known };
  const SmSection *found;
  int number;

  if (!sm_state_require_map (self, error))
    return NULL;
  if (sm_text_to_int (word, &number) && number >= 1 && number <= (int) map->sections.len)
    return map->sections.at[number - 1];

  for (guint i = 0; i < map->sections.len; i++)
    if (!sm_state_is_hidden (self, map->sections.at[i]))
      known[list.len++] = map->sections.at[i];
  found = sm_list_find (&map->sections, word);
  if (found == NULL && sm_list_match (&list, word, NULL, NULL) == NULL)
    found = sm_list_match (&map->sections, word, NULL, NULL);
  return found != NULL ? found
                       : sm_list_match (&list, word, _("The map has no section “%s”. %s"), error);
}

char *
sm_section_spell (const SmSection *section, const SmState *state)
{
  return g_strdup (sm_state_is_hidden (state, section) ||
                           sm_text_to_int (section->entry.id, &(int){ 0 })
                       ? SM_NUMBER (sm_section_number (section))
                       : section->entry.id);
}

int
sm_state_count_side (const SmState *self, SmSide side, const SmSection *section)
{
  const GPtrArray *actors = side == SM_SIDE_HEROES ? self->heroes : self->enemies;
  int count = 0;

  for (guint i = 0; i < actors->len; i++)
    {
      const SmActor *actor = actors->pdata[i];

      count += actor->health > 0 && (section == NULL || actor->at == section);
    }
  return count;
}

gboolean
sm_state_has_room (const SmState *self, const SmSection *section)
{
  const SmActor *actor;
  int count = 0;

  if (section->spaces == SM_UNSET)
    return TRUE;
  for (guint i = 0; (actor = sm_state_nth_actor (self, i)) != NULL; i++)
    count += actor->at == section;
  return count < section->spaces;
}

SmSections
sm_state_find_reach (const SmState *self, const SmSection *from, int range)
{
  return range == SM_RANGE_CLOSE ? sm_section_bit (from)
         : range == SM_RANGE_SIGHT
             ? from->sees & ~self->hidden
             : (((SmSections) 1 << sm_state_map (self)->sections.len) - 1) & ~self->hidden;
}

gboolean
sm_actor_reaches (
    const SmActor *self, const SmActor *target, int range, const SmState *state, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *other = NULL;

  if (target == NULL || sm_state_map (state) == NULL ||
      (sm_state_find_reach (state, self->at, range) & sm_section_bit (target->at)) != 0)
    return TRUE;
  if (error == NULL)
    return FALSE;

  name = sm_actor_title (self);
  other = sm_actor_title (target);
  return sm_refuse (error,
                    range == SM_RANGE_CLOSE
                        ? _("%s is in %s, and %s must be in the same section for that.")
                        : _("%s is in %s, which %s cannot see."),
                    other, target->at->entry.name, name);
}

gboolean
sm_hero_has_way (const SmHero *hero,
                 const SmLink *link,
                 const SmSection *to,
                 const SmState *state,
                 GError **error)
{
  g_autofree char *title = error != NULL ? sm_section_title (to, state) : NULL;
  const char *here = hero->actor.at->entry.name;

  if (to == hero->actor.at)
    return sm_refuse (error, _("%s is in %s already."), hero->name, here);
  if (link == NULL)
    return sm_refuse (error, _("No link leads from %s to %s."), here, title);
  if (!sm_link_admits (link, SM_SIDE_HEROES))
    return sm_refuse (error, _("Only enemies can pass from %s to %s."), here, title);
  if (sm_state_is_closed (state, link))
    return sm_refuse (error, _("The way from %s to %s is closed."), here, title);
  return sm_state_has_room (state, to) || sm_refuse (error, _("%s is full."), title);
}

SmSections
sm_state_locate_heroes (const SmState *self)
{
  SmSections sections = 0;

  for (guint seat = 0; seat < self->heroes->len; seat++)
    if (sm_state_hero (self, seat)->actor.health > 0)
      sections |= sm_section_bit (sm_state_hero (self, seat)->actor.at);
  return sections;
}

void
sm_ways_init (SmWays *self, const SmState *state, SmSide side, gboolean ignores_locks)
{
  const SmMap *map = sm_state_map (state);

  memset (self->from, 0, map->sections.len * sizeof *self->from);
  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];

      if (!sm_link_admits (link, side) || (sm_state_is_closed (state, link) && !ignores_locks))
        continue;
      self->from[link->from->entry.index] |= sm_section_bit (link->to) & ~state->hidden;
      self->from[link->to->entry.index] |= sm_section_bit (link->from) & ~state->hidden;
    }
}

SmDistances
sm_ways_measure (const SmWays *self, SmSections targets)
{
  SmDistances distances;
  SmSections reached = targets;

  memset (&distances, SM_NO_PATH, sizeof distances);
  for (guint8 distance = 0; targets != 0; distance++)
    {
      SmSections next = 0;

      while (targets != 0)
        {
          guint index = sm_sections_pop (&targets);

          distances.of[index] = distance;
          next |= self->from[index];
        }
      targets = next & ~reached;
      reached |= next;
    }
  return distances;
}
