/* The state describes itself: one table has each plain member of the game, a hero and an enemy.
 * Saving, loading, resetting, adopting, the corrections and the boards all walk it. Copying needs
 * no table, as such members are copied byte for byte. */
#pragma once

#include "sm-pack.h"

typedef enum
{
  SM_OF_GAME = 1 << 0,
  SM_OF_HERO = 1 << 1,
  SM_OF_ENEMY = 1 << 2,
} SmHolder;

typedef enum
{
  SM_STATE_NUMBER,    /* int, from min to max */
  SM_STATE_FLAG,      /* gboolean */
  SM_STATE_KEYWORD,   /* int, a position in keywords */
  SM_STATE_ENTRY,     /* a pointer to an entry of the kind, or NULL */
  SM_STATE_NUMBERS,   /* an array with an int for each entry of the kind */
  SM_STATE_RANKS,     /* a pointer to such an array, where SM_UNSET is untrained */
  SM_STATE_GENERATOR, /* SmRandom */
} SmStateType;

/* What begins a mission also begins a round. */
typedef enum
{
  SM_RESETS_NEVER,
  SM_RESETS_EACH_MISSION = 1 << 0,
  SM_RESETS_EACH_ROUND = 1 << 1,
  SM_RESETS_ALL = (1 << 2) - 1
} SmResets;

typedef enum
{
  SM_STATE_REQUIRED = 1 << 0, /* every format has saved it, so a state that lacks it is damaged */
  SM_STATE_SECRET = 1 << 1,   /* only the file is told */
  SM_STATE_SPARSE = 1 << 2,   /* left out of the JSON while at its start */
  SM_STATE_NULLABLE = 1 << 3, /* null in the JSON while at its start */
  SM_STATE_IN_TURNS = 1 << 4, /* means nothing outside turns */
  SM_STATE_CORRECTABLE = 1 << 5, /* by "hero set" and "enemy set" */
  SM_STATE_ON_A_MAP = 1 << 6,    /* without one it cannot be corrected, and "show" gives null */
} SmStateFlags;

typedef struct
{
  const char *name; /* in JSON. Commands have - for _ */
  gsize offset;
  SmHolder holders;
  SmStateType type;
  const char *label; /* untranslated, of a number that is correctable */
  int min, max;
  int start; /* of a number or a flag, unless the pack gives one */
  SmResets resets;
  SmStateFlags flags;
  SmKind kind;
  const char *wording; /* if boards show it once it has left its start: how, with %s */
  const char *const *keywords;
} SmStateField;

/* The field of that @holder which follows @field, from NULL to NULL. */
const SmStateField *sm_state_fields_next (const SmStateField *field, SmHolder holder);

#define SM_FOR_EACH_STATE_FIELD(field, holder)                                                     \
  for (const SmStateField *(field) = NULL;                                                         \
       ((field) = sm_state_fields_next ((field), (holder))) != NULL;)

/* Below, @owner is an SmState, an SmHero or an SmEnemy. */

/* Where the field's value is, or the first of its numbers. */
gpointer sm_state_field_address (const SmStateField *self, gconstpointer owner);

static inline gboolean
sm_state_field_is_list (const SmStateField *self)
{
  return self->type == SM_STATE_NUMBERS || self->type == SM_STATE_RANKS;
}

/* Puts the fields that reset at those times back to their start; with SM_RESETS_NEVER, all. */
void sm_state_fields_reset (gpointer owner, SmHolder holder, SmResets when);
