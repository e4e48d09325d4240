/* The map as it lies on the table: what is known, open and in sight, and how far things are.
 * Nothing here changes the game. */
#pragma once

#include "sm-state.h"

enum
{
  SM_NO_PATH = 99
};

/* Whether @part, a section or a link that may be NULL, is on the map in play. All else here assumes
 * so. */
static inline gboolean
sm_state_has_on_map (const SmState *self, gconstpointer part)
{
  return part != NULL && sm_state_map (self) != NULL &&
         ((const SmEntry *) part)->parent == &sm_state_map (self)->entry;
}

static inline gboolean
sm_state_is_hidden (const SmState *self, const SmSection *section)
{
  return (self->hidden & sm_section_bit (section)) != 0;
}

static inline gboolean
sm_state_is_closed (const SmState *self, const SmLink *link)
{
  return (self->closed[link->entry.index / 8] >> link->entry.index % 8 & 1) != 0;
}

void sm_state_set_closed (SmState *self, const SmLink *link, gboolean is_closed);

/* Sets what is hidden and closed as the @map has it written. */
void sm_state_reset_map (SmState *self, const SmMap *map);

/* Whether the players know that it is there: a link from a known section, or a section at either
 * end of one. */
gboolean sm_state_knows_link (const SmState *self, const SmLink *link);
SmSections sm_state_find_charted (const SmState *self);

/* Its name or, while it is hidden, only its number. */
char *sm_section_title (const SmSection *section, const SmState *state);

/* The section that a person means by its number, id or name. A refusal names none that is hidden.
 */
const SmSection *sm_state_find_section (const SmState *self, const char *word, GError **error);

/* A word that finds it again, and betrays nothing. */
char *sm_section_spell (const SmSection *section, const SmState *state);

gboolean sm_state_require_map (const SmState *self, GError **error);

/* How many of one side are there. A NULL @section is anywhere. Heroes count only while they stand.
 */
int sm_state_count_side (const SmState *self, SmSide side, const SmSection *section);
gboolean sm_state_has_room (const SmState *self, const SmSection *section);

/* The sections within @range of @from. */
SmSections sm_state_find_reach (const SmState *self, const SmSection *from, int range);

/* Without a map, everything is in range. @target may be NULL. */
gboolean sm_actor_reaches (
    const SmActor *self, const SmActor *target, int range, const SmState *state, GError **error);

/* Whether @hero could cross @link, which may be NULL, into @to, whatever that costs. */
gboolean sm_hero_has_way (const SmHero *hero,
                          const SmLink *link,
                          const SmSection *to,
                          const SmState *state,
                          GError **error);

/* Where the standing heroes are. */
SmSections sm_state_locate_heroes (const SmState *self);

/* By section, the known neighbours that one side may walk to. */
typedef struct
{
  SmSections from[SM_MAX_SECTIONS];
} SmWays;

typedef struct
{
  guint8 of[SM_MAX_SECTIONS];
} SmDistances;

void sm_ways_init (SmWays *self, const SmState *state, SmSide side, gboolean ignores_locks);

/* By section, the fewest links to one of the @targets, or SM_NO_PATH. */
SmDistances sm_ways_measure (const SmWays *self, SmSections targets);

/* The first of @sections, which is taken out of them. */
static inline guint
sm_sections_pop (SmSections *sections)
{
  guint index = (guint) __builtin_ctzll (*sections);

  *sections &= *sections - 1;
  return index;
}
