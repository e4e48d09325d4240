/* A mission: scenes, and the options and checks that lead from one to the next. */
#pragma once

#include "sm-content.h"
#include "sm-outcome.h"

typedef enum
{
  SM_ENDING_LOST,
  SM_ENDING_WON
} SmEnding;

typedef struct
{
  SmEntry entry;
  const char *text;
  int ending; /* SmEnding, or SM_UNSET */

  /* What befalls the hero who leads the party here. */
  int health;
  const SmCondition *condition;
  SmList items;

  SmList spawns;
  SmList options;
} SmScene;

typedef struct
{
  SmEntry entry;
  const SmEnemyKind *enemy;
  int count;
} SmSpawn;

/* An <option>, which has only "to", or a <check>. */
typedef struct
{
  SmEntry entry;
  const char *text;
  const SmItem *needs;
  const SmScene *to;
  const SmAttribute *attribute;
  const SmSkill *skill;
  int target;
  int dc;
  const SmScene *branches[SM_N_OUTCOMES];
} SmOption;

typedef struct
{
  SmEntry entry;
  SmList scenes; /* the first is the start */
} SmMission;

/* One way out of a scene. */
typedef struct
{
  const SmEntry *via;  /* the element that leads there */
  const SmItem *needs; /* or NULL */
  const SmScene *to;
} SmExit;

extern const SmShape sm_mission_shape;

static inline gboolean
sm_option_is_check (const SmOption *self)
{
  return self->to == NULL;
}

/* The attribute or skill of a check. */
const SmEntry *sm_option_trait (const SmOption *self);

/* A critical with no scene of its own goes where the plain outcome goes. */
const SmScene *sm_option_follow (const SmOption *self, SmOutcome outcome);

/* Everywhere that the scene can lead, as SmExit, those of one element side by side. A scene with
 * none ends the mission. */
GArray *sm_scene_list_exits (const SmScene *self);

/* The items that each visit hands out. */
GPtrArray *sm_scene_list_gifts (const SmScene *self);

const SmScene *sm_mission_find_scene (const SmMission *self, const char *id);

/* The scenes that no path from the start leads to. */
GPtrArray *sm_mission_list_unreachable (const SmMission *self);
