/* The selected hero's turn as a screen offers it, in two levels: what to do, and then at whom or
 * with what. */
#pragma once

#include "sm-control.h"

typedef struct
{
  GPtrArray *kinds; /* SmControl; none while a check waits */
  GPtrArray *moves; /* SmControl, kind by kind, those out of reach among them */
  SmMoveKind kind;  /* whose moves are on show */
  int mark;         /* the position of the move that Enter makes, or SM_UNSET */
  int anchor;       /* of that, or else of the best on show; SM_UNSET if there is none */
  int reroll;       /* of a re-roll, or SM_UNSET */
  gboolean invites; /* nothing has begun, so Enter leads to the party and the missions */
  char *heading;    /* of the moves on show; may be NULL */
  char *actor;      /* who is acting; NULL at an empty table */
  char *standing;   /* their health and actions */
  char *conditions;
  char *aside; /* the bonus, or else the clock and any re-roll on offer */
} SmTurn;

SmTurn *sm_view_turn (const SmState *state, const SmSelection *selection);
void sm_turn_free (SmTurn *self);

/* The position of the move of that @kind to start on, or SM_UNSET if it has none. */
int sm_turn_find_best (const SmTurn *self, SmMoveKind kind);

/* The control of that @kind, or NULL. */
const SmControl *sm_turn_find_kind (const SmTurn *self, SmMoveKind kind);

/* The moves on show, those that are alike as one, and then the other kinds. */
char *sm_turn_speak (const SmTurn *self);

/* Whether a digit takes one of the scene's options, and not a target. */
gboolean sm_selection_takes_options (const SmSelection *selection, const SmState *state);

/* The seat that a screen goes on to after a step. */
int
sm_selection_move_on (const SmSelection *selection, const SmState *state, gboolean is_new_round);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmTurn, sm_turn_free)
