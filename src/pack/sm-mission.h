/* A mission: scenes, and the options and checks that lead from one to the next. */
#pragma once

#include "sm-map.h"
#include "sm-method.h"
#include "sm-story-card.h"
#include "sm-tactic.h"

typedef enum
{
  SM_ENDING_LOST,
  SM_ENDING_WON
} SmEnding;

/* The spellings for files, NULL-terminated. */
extern const char *const sm_ending_ids[];

typedef struct SmMission SmMission;

struct SmScene
{
  SmEntry entry;
  const char *text;
  const SmMap *map;      /* may be NULL */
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
};

struct SmMission
{
  SmEntry entry;
  const char *objective; /* may be NULL */
  int actions;           /* each hero's, a round; SM_UNSET if it is not played in turns */
  int walks;             /* each hero's free ones, a round */
  SmList counters, maps, decks;
  SmList scenes; /* the first is the start */
  SmList ons, whens;
  int *shifts; /* of its targets, by variant; NULL if no <under> names it */
};

/* How much higher a mission's targets are under one variant. */
typedef struct
{
  SmEntry entry;
  const SmMission *mission;
  const SmVariant *variant;
  int targets;
} SmUnder;

/* One way out of a scene. */
typedef struct
{
  const SmEntry *via;  /* the element that leads there */
  const SmItem *needs; /* or NULL */
  const SmScene *to;
} SmExit;

extern const SmShape sm_mission_shape, sm_scene_shape, sm_under_shape;

/* What is added to each of the mission's targets under @variant. */
static inline int
sm_mission_shift (const SmMission *self, const SmVariant *variant)
{
  return self->shifts != NULL ? self->shifts[((const SmEntry *) variant)->index] : 0;
}

/* Everywhere that the scene can lead, as SmExit, those of one element side by side. The start has
 * the mission's own exits too, which any scene may take. */
GArray *sm_scene_list_exits (const SmScene *self);

/* Works out which scenes are the mission's last, once it has been read. */
void sm_mission_mark_ends (const SmMission *self);

/* By scene, the fewest moves from the start to it, or SM_UNSET if no path leads there. */
int *sm_mission_measure_depths (const SmMission *self);

/* Adds the mission to @missions and, with @follows_campaign, each that it may lead to. */
void sm_mission_list_onward (const SmMission *self, gboolean follows_campaign, GPtrArray *missions);

/* The scenes that no path from the start leads to. */
GPtrArray *sm_mission_list_unreachable (const SmMission *self);
