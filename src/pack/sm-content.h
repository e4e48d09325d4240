/* The things that a pack describes besides dice, decks and variants. See docs/packs.md. */
#pragma once

#include "sm-entry.h"

typedef struct
{
  SmEntry entry;
  const char *key; /* one capital letter */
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
  const SmAttribute *attribute;
  int modifier;
} SmCondition;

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
  SmList trainings;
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
} SmEnemyKind;

extern const SmShape sm_attribute_shape;
extern const SmShape sm_defence_shape;
extern const SmShape sm_skill_shape;
extern const SmShape sm_condition_shape;
extern const SmShape sm_item_shape;
extern const SmShape sm_profession_shape;
extern const SmShape sm_enemy_shape;
