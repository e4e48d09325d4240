/* Which of the table's moves are worth the time to weigh them. */
#pragma once

#include "sm-moves.h"

/* Lists the @moves, and fills @shortlist with pointers into them. */
void sm_moves_shortlist (SmMoves *moves, const SmState *state, GPtrArray *shortlist);
