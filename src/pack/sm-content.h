/* The things that a pack describes besides dice, decks and variants. See docs/packs.md. */
#pragma once

#include "sm-die.h"
#include "sm-emblem.h"
#include "sm-trigger.h"

typedef struct
{
  SmEntry entry;
  const char *key; /* one capital letter */
  SmList defences; /* that are paired with it */
} SmAttribute;

typedef struct
{
  SmEntry entry;
  const SmAttribute *attribute;
} SmDefence;

typedef struct
{
  SmEntry entry;
  const SmAttribute *attribute;
  int untrained;
} SmSkill;

typedef struct
{
  SmEntry entry;
  const SmAttribute *attribute; /* may be NULL */
  int modifier;                 /* for each stage */
  int stages;
  const SmDie *change; /* its roll moves the stage each round; may be NULL */
  SmList ons;
  gboolean improvised;
} SmCondition;

typedef enum
{
  SM_AIM_HERO,
  SM_AIM_ENEMY
} SmAim;

typedef enum
{
  SM_RANGE_CLOSE,
  SM_RANGE_SIGHT,
  SM_RANGE_ANY
} SmReach;

/* The spellings for files, NULL-terminated, and the untranslated names. */
extern const char *const sm_range_ids[], *const sm_range_names[];

#define SM_RANGE_FIELD(Struct)                                                                     \
  SM_FIELD ("range", KEYWORD, Struct, range), .label = N_("Range"), .keywords = sm_range_ids,     \
                                              .meanings = sm_range_names

/* How often an ability's uses come back. */
typedef enum
{
  SM_PER_MISSION,
  SM_PER_SCENE,
  SM_PER_ROUND
} SmPer;

typedef struct
{
  SmEntry entry;
  const char *text; /* may be NULL */
  int uses;         /* or SM_UNSET for no limit */
  int per;          /* SmPer */
  gboolean free;
  int aim;   /* SmAim, or SM_UNSET */
  int range; /* SmReach */
  const SmFormula *guard;
  SmList effects;
} SmAbility;

typedef struct
{
  SmEntry entry;
  int start;
  int max;
  gboolean hidden;
  int emblem;
} SmCounter;

typedef struct
{
  SmEntry entry;
  const SmAttribute *attribute;
  const SmDefence *against; /* makes it a weapon */
  int damage;
  int modifier;
  SmList skills;
  int heals;
  SmList cures;
  gboolean consumable;
  int aim;   /* SmAim, or SM_UNSET */
  int range; /* SmReach */
  int armour;
  SmList effects;
  guint n_written; /* of those; the others stand for heals and cures */
  SmList ons;
  int emblem;
  gboolean improvised;
} SmItem;

typedef struct
{
  SmEntry entry;
  const SmSkill *skill;
  int rank;
} SmTraining;

typedef struct
{
  SmEntry entry;
  SmNumbers attributes;
  SmNumbers defences;
  int health;
  SmList items;
  SmList abilities;
  SmList trainings;
  int emblem;
} SmProfession;

typedef struct
{
  SmEntry entry;
  SmNumbers defences;
  int health;
  int attack;
  const SmDefence *against;
  int damage;
  const SmCondition *inflicts;
  int speed;
  int range; /* SmReach */
  int armour;
  SmList tactics;
  SmList ons;
  int emblem;
  gboolean improvised;
} SmEnemyKind;

extern const SmShape sm_attribute_shape;
extern const SmShape sm_defence_shape;
extern const SmShape sm_skill_shape;
extern const SmShape sm_condition_shape;
extern const SmShape sm_item_shape;
extern const SmShape sm_profession_shape;
extern const SmShape sm_enemy_shape;
extern const SmShape sm_ability_shape;
extern const SmShape sm_counter_shape;

/* The most that a counter holds unless it says otherwise. */
enum
{
  SM_USUAL_COUNTER_MAX = 999
};

static inline gboolean
sm_item_is_remedy (const SmItem *self)
{
  return self->heals > 0 || self->cures.len > 0;
}

/* Whether using the item only makes it the hero's ready weapon. */
static inline gboolean
sm_item_is_readied (const SmItem *self)
{
  return self->against != NULL && !sm_item_is_remedy (self);
}

/* Whether it looks at, or returns a card to, the deck of the variant in play. */
gboolean sm_ability_needs_deck (const SmAbility *self);

static inline gboolean
sm_ability_is_reroll (const SmAbility *self)
{
  return self->effects.len == 1 && sm_entry_is (self->effects.at[0], "reroll");
}

static inline gboolean
sm_ability_is_free (const SmAbility *self)
{
  return self->free || sm_ability_is_reroll (self);
}
