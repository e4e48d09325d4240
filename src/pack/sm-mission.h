/* A mission: scenes, and the options and checks that lead from one to the next. */
#pragma once

#include "sm-content.h"
#include "sm-outcome.h"

typedef enum
{
  SM_ENDING_LOST,
  SM_ENDING_WON
} SmEnding;

/* The spellings for files, NULL-terminated. */
extern const char *const sm_ending_ids[];

typedef struct SmMission SmMission;

typedef struct
{
  SmEntry entry;
  const char *text;
  const char *objective; /* may be NULL */
  const SmFormula *met;  /* when the objective is; may be NULL */
  int ending;            /* SmEnding, or SM_UNSET */
  const SmMission *next; /* of an ending; may be NULL */
  gboolean once;         /* its effects run on the first visit only */
  gboolean ends;         /* it is the mission's last, with an ending or without */

  /* Short for the first of its effects. */
  int health;
  const SmCondition *condition;
  SmList items;

  SmList effects;
  SmList options;
  SmList ons, whens;
} SmScene;

/* An <option>, which has "to" and effects, or a <check>, which has all that follows them. */
typedef struct
{
  SmEntry entry;
  const char *text;
  const SmItem *needs;
  const SmFormula *guard;
  const char *hint; /* shown while the guard fails; without one, the option is hidden */
  gboolean once;

  const SmScene *to;
  SmList effects;

  const SmAttribute *attribute;
  const SmSkill *skill;
  const SmFormula *target;
  int dc;
  const SmScene *branches[SM_N_OUTCOMES];
  SmList ons;
} SmOption;

struct SmMission
{
  SmEntry entry;
  const char *objective; /* may be NULL */
  int actions;           /* each hero's, a round; SM_UNSET if it is not played in turns */
  SmList counters;
  SmList scenes; /* the first is the start */
  SmList ons, whens;
};

/* One way out of a scene. */
typedef struct
{
  const SmEntry *via;  /* the element that leads there */
  const SmItem *needs; /* or NULL */
  const SmScene *to;
} SmExit;

extern const SmShape sm_mission_shape, sm_scene_shape, sm_check_shape;

static inline gboolean
sm_option_is_check (const SmOption *self)
{
  return self->entry.shape == &sm_check_shape;
}

/* The attribute or skill of a check. */
const SmEntry *sm_option_trait (const SmOption *self);

/* A critical with no scene of its own goes where the plain outcome goes. NULL if the party stays.
 */
const SmScene *sm_option_follow (const SmOption *self, SmOutcome outcome);

/* Everywhere that the scene can lead, as SmExit, those of one element side by side. The start has
 * the mission's own exits too, which any scene may take. */
GArray *sm_scene_list_exits (const SmScene *self);

/* Works out which scenes are the mission's last, once it has been read. */
void sm_mission_mark_ends (const SmMission *self);

const SmScene *sm_mission_find_scene (const SmMission *self, const char *id);

/* By scene, the fewest moves from the start to it, or SM_UNSET if no path leads there. */
int *sm_mission_measure_depths (const SmMission *self);

/* The scenes that no path from the start leads to. */
GPtrArray *sm_mission_list_unreachable (const SmMission *self);
