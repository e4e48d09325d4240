/* What belongs to one screen and not to the game: who is selected, and what is half entered. */
#pragma once

#include "sm-state.h"

typedef struct
{
  int seat;             /* or SM_NOBODY at an empty table */
  const SmEntry *trait; /* NULL only if the pack has no attributes */
  int bonus;
  SmActionKind armed;    /* an attack or a defence that waits for an enemy's letter */
  int cursor;            /* the highlighted target or choice, or SM_UNSET */
  gboolean wants_target; /* an attribute or a skill has just been picked */
  int mark;       /* the move that the player has marked, from 1; 0 rests on the suggested one */
  guint listed;   /* the id of the hero whose moves were asked for by name, or 0 */
  SmAnswer faces; /* real dice entered so far */
  char typed[8];  /* the start of the next face */
  gboolean hides_odds;
  gboolean is_television; /* the screen is read from afar, and not touched */
} SmSelection;

/* Whether somebody else's check has opened while a command was half entered here. Keys that were
 * meant for that command must not answer it. */
static inline gboolean
sm_selection_is_held_up (const SmSelection *self, const SmState *state)
{
  return sm_state_is_waiting (state) &&
         (self->wants_target || self->armed != SM_ACTION_NONE || self->mark > 0);
}

static inline const SmHero *
sm_selection_hero (const SmSelection *self, const SmState *state)
{
  return self->seat != SM_NOBODY ? sm_state_hero (state, (guint) self->seat) : NULL;
}
