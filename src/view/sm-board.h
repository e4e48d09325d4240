/* A hero's board and an enemy's card. */
#pragma once

#include "sm-control.h"
#include "sm-selection.h"

typedef struct
{
  char *name;
  char *marks;        /* see sm_view_action_marks() */
  const char *emblem; /* or NULL */
  char *defences;
  char *attack;    /* an enemy's */
  char *threat;    /* the same, with whom it is meant for */
  char *intention; /* its next move, if there is more to that than an attack; else NULL */
  char *place;     /* NULL without a map */
  char *spoken, *spoken_status;

  /* Arrays of SmControl. The last three are empty unless a hero's board is open and whole. */
  gboolean is_open;
  GPtrArray *nudges; /* a point of health less, and one more */
  GPtrArray *chips;  /* the status in parts; those that are bad news are selected */
  GPtrArray *attributes, *pools, *items;
} SmBoard;

SmBoard *sm_view_hero (const SmState *state,
                       const SmSelection *selection,
                       const SmHero *hero,
                       gboolean is_whole);
SmBoard *sm_view_enemy (const SmState *state, const SmSelection *selection, const SmEnemy *enemy);
void sm_board_free (SmBoard *self);

/* What follows a hero's name: a dot for each action in turns, and else a tick once they have acted.
 */
char *sm_view_action_marks (const SmState *state, const SmHero *hero);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmBoard, sm_board_free)
