/* Moves as controls: what each is called, its odds, and the command that makes it. */
#pragma once

#include "sm-control.h"
#include "sm-moves.h"
#include "sm-selection.h"

/* Adds a control for @move, with the selected bonus if it makes a check. */
SmControl *sm_controls_add_move (GPtrArray *controls,
                                 const SmState *state,
                                 const SmSelection *selection,
                                 SmMove move);

/* One control for each of the @moves, in their order. The suggested one is selected. */
GPtrArray *sm_view_moves (const SmState *state, const SmSelection *selection, const SmMoves *moves);

/* What the selected hero can attack @enemy with: each weapon, and the selected attribute or skill
 * against each defence. Then the defence against it. */
GPtrArray *
sm_view_attacks (const SmState *state, const SmSelection *selection, const SmEnemy *enemy);

