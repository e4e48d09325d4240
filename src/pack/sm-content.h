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
  int aim; /* SmAim, or SM_UNSET */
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
  int aim; /* SmAim, or SM_UNSET */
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

/* Whether one of the ability's effects has that element. */
gboolean sm_ability_has (const SmAbility *self, const char *element);

static inline gboolean
sm_ability_is_reroll (const SmAbility *self)
{
  return self->effects.len == 1 && sm_ability_has (self, "reroll");
}

static inline gboolean
sm_ability_is_free (const SmAbility *self)
{
  return self->free || sm_ability_is_reroll (self);
}
