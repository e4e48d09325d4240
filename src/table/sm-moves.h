/* What the rules let a hero do now. Every front end reads this list, so none of them knows a rule.
 */
#pragma once

#include "sm-move.h"
#include "sm-turns.h"

typedef struct
{
  GArray *list;  /* of SmMove */
  int suggested; /* a position in it, or SM_UNSET */
} SmMoves;

/* Lists the moves of @hero, or those that need none if that is NULL. It leaves out corrections and
 * checks against a typed number. @self is zeroed or holds an earlier list, whose room is reused. */
void sm_moves_list (SmMoves *self, const SmState *state, const SmHero *hero);

/* Adds what another hero can do: all that needs a hero, or only the scene's options. */
void
sm_moves_add_hero (SmMoves *self, const SmState *state, const SmHero *hero, gboolean only_options);

/* Adds the re-rolls of the hero who has just rolled, unless that is the one @listed. They last only
 * one step, so a table that has moved on to the next hero must still see them. */
void sm_moves_add_rerolls (SmMoves *self, const SmState *state, const SmHero *listed);
void sm_moves_clear (SmMoves *self);

static inline const SmMove *
sm_moves_get (const SmMoves *self, guint position)
{
  return &g_array_index (self->list, SmMove, position);
}

/* The enemy turn outside turns. Once some enemies have attacked, it names the others. */
SmMove sm_move_enemy_turn (const SmState *state);

SmMove sm_move_take_option (const SmHero *hero, const SmOption *option);

/* The move that puts the seen card at @position of @deck above the others. */
SmMove sm_move_put_on_top (const SmDeck *deck, guint position);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmMoves, sm_moves_clear)
