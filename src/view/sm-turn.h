/* The selected hero's turn as a screen offers it: every move, and the one that is marked. */
#pragma once

#include "sm-control.h"
#include "sm-selection.h"

typedef struct
{
  GPtrArray *moves; /* SmControl, those out of reach among them. The marked one is selected */
  int mark;         /* its position, or SM_UNSET */
  int kit;          /* the position of the first item or ability, or SM_UNSET */
  int reroll;       /* of a re-roll, or SM_UNSET */
  char *actor;      /* who is acting; NULL at an empty table */
  char *standing;   /* their health and actions */
  char *aside;      /* what is half entered, or else the clock and any re-roll on offer */
} SmTurn;

SmTurn *sm_view_turn (const SmState *state, const SmSelection *selection);
void sm_turn_free (SmTurn *self);

/* Whether a digit takes one of the scene's options, and not a target. */
gboolean sm_selection_takes_options (const SmSelection *selection, const SmState *state);

/* The seat that a screen goes on to after a step. */
int
sm_selection_move_on (const SmSelection *selection, const SmState *state, gboolean is_new_round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmTurn, sm_turn_free)
