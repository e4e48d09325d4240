/* What belongs to one screen and not to the game: who is selected, and what is half entered. */
#pragma once

#include "sm-state.h"

/* The first of the two levels of a move: what to do. */
typedef enum
{
  SM_DO_NOTHING_YET,
  SM_DO_SCENE, /* its options, or the ways on from a mission that is over */
  SM_DO_CHECK,
  SM_DO_ATTACK,
  SM_DO_DEFEND,
  SM_DO_WALK,
  SM_DO_USE,
  SM_DO_REST, /* and what ends the round */

  /* These follow the cardboard. Each is offered only once its key has been pressed. */
  SM_DO_WOUND,
  SM_DO_HEAL,
  SM_DO_AFFLICT,
  SM_DO_AIM,
  SM_DO_PLACE,
  SM_DO_LINK,
  SM_DO_ROUTE, /* only tells the way */
} SmMoveKind;

typedef struct
{
  int seat;             /* or SM_NOBODY at an empty table */
  const SmEntry *trait; /* NULL only if the pack has no attributes */
  int bonus;
  SmMoveKind armed;      /* waits for an enemy's letter, or a hero's or a section's number */
  guint aiming;          /* the id of who is being aimed or placed, or 0 */
  int link_end;          /* the number of the first section of a link that is being named, or 0 */
  int cursor;            /* the highlighted target or choice, or SM_UNSET */
  gboolean wants_target; /* an attribute or a skill has just been picked */
  int mark;       /* the move that the player has marked, from 1; 0 rests on the suggested one */
  guint listed;   /* the id of the hero whose moves were asked for by name, or 0 */
  SmAnswer faces; /* real dice entered so far */
  char typed[8];  /* the start of the next face, or of a section's number */
  gboolean awaits_guest; /* the open check was made on a phone, whose player is to answer it */
  gboolean hides_odds;
  gboolean is_television; /* the screen is read from afar, and not touched */
} SmSelection;

/* Whether the open check is somebody else's, or has opened while a command was half entered here.
 * Keys that were meant for another command must not answer it. */
static inline gboolean
sm_selection_is_held_up (const SmSelection *self, const SmState *state)
{
  return sm_state_is_waiting (state) && (self->awaits_guest || self->wants_target ||
                                         self->armed != SM_DO_NOTHING_YET || self->mark > 0);
}

/* Stops waiting for a letter or a number. */
static inline void
sm_selection_drop (SmSelection *self)
{
  if (self->armed != SM_DO_NOTHING_YET)
    {
      self->mark = 0;
      self->typed[0] = '\0';
    }
  self->armed = SM_DO_NOTHING_YET;
  self->aiming = 0;
  self->link_end = 0;
}

static inline gboolean
sm_selection_wants_section (const SmSelection *self)
{
  return self->armed == SM_DO_WALK || self->armed == SM_DO_ROUTE || self->armed == SM_DO_LINK ||
         (self->armed == SM_DO_PLACE && self->aiming != 0);
}

static inline const SmHero *
sm_selection_hero (const SmSelection *self, const SmState *state)
{
  return self->seat != SM_NOBODY ? sm_state_hero (state, (guint) self->seat) : NULL;
}
