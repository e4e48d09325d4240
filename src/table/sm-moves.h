/* What the rules let a hero do now. Every front end reads this list, so none of them knows a rule.
 */
#pragma once

#include "sm-move.h"

typedef struct
{
  GArray *list;  /* of SmMove */
  int suggested; /* a position in it, or SM_UNSET */
} SmMoves;

/* Lists the moves of @hero, or those that need none if that is NULL. It leaves out corrections and
 * checks against a typed number. @self is zeroed or holds an earlier list, whose room is reused. */
void sm_moves_list (SmMoves *self, const SmState *state, const SmHero *hero);
void sm_moves_clear (SmMoves *self);

static inline const SmMove *
sm_moves_get (const SmMoves *self, guint position)
{
  return &g_array_index (self->list, SmMove, position);
}

SmMove sm_move_take_option (const SmHero *hero, const SmOption *option);

/* The move that puts the seen card at @position of @deck above the others. */
SmMove sm_move_put_on_top (const SmDeck *deck, guint position);

/* Whether the hero stands, and has something left to do this round. */
gboolean sm_hero_is_due (const SmHero *hero, const SmState *state);

/* The hero who is waited for, else the first who is due, else the first standing, else the first.
 * The search goes round the table from the seat @from. NULL at an empty table. */
const SmHero *sm_state_next_hero (const SmState *state, guint from);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmMoves, sm_moves_clear)
