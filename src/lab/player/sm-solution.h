/* The best play of a small mission, worked out by value iteration over all that can come of it. */
#pragma once

#include "sm-foresight.h"
#include "sm-moves.h"
#include "sm-rulebook.h"

typedef struct SmSolution SmSolution;

/* For the party at the table @seated, as @mission is about to start. NULL if there are too many
 * states, or if anything is hidden. @books are by mission, and have those that it may go on to. */
SmSolution *sm_solution_new (const SmState *seated,
                             const SmMission *mission,
                             SmRulebook *const *books,
                             gboolean follows_campaign,
                             SmOddsMemo *memo);
void sm_solution_free (SmSolution *self);

/* Picks among the @moves, or NULL to leave it at the mission's end. Returns FALSE if the state is
 * one that its trials did not come upon. @earlier is the state before the last check. */
gboolean sm_solution_choose (SmSolution *self,
                             const SmState *state,
                             const SmState *earlier,
                             SmMoves *moves,
                             const SmMove **best);
