/* The one way to change a game. A move is plain data; sm-command.h reads and spells it as words. */
#pragma once

#include "sm-action.h"
#include "sm-facts.h"

typedef struct SmVerb SmVerb;

/* A move comes from a command or from the list of moves, and fits the state that it came from. */
typedef struct
{
  const SmVerb *verb;
  guint hero;          /* an actor's id, or 0 */
  guint other;         /* the same: a colleague or an enemy */
  gconstpointer entry; /* of the pack: an item, an attribute, a variant… */
  const SmDefence *against;
  const SmDeck *deck;
  const SmSection *section;
  int number;
  int bonus;
  int dc;
  gboolean has_dc;
  guint n_numbers;
  gint16 numbers[SM_MAX_ATTRIBUTES + 3];
  const char *name;         /* borrowed from the command */
  const char *const *faces; /* of real dice, borrowed too. So their verb can take no options */
  SmPack *pack;             /* to adopt; the move holds a reference */
  const SmState *earlier;   /* for a re-roll: the state retry.steps back, which the caller lends */
} SmMove;

/* Whether the rules allow the move now. With no @error to set, a refusal makes no text. */
gboolean sm_move_is_allowed (const SmMove *self, const SmState *state, GError **error);

/* Makes the move on @state itself, and adds to @facts unless that is NULL. An allowed move is still
 * refused if its effects go round in a loop, and that leaves @state half changed. */
gboolean sm_move_apply (const SmMove *self, SmState *state, SmFacts *facts, GError **error);

/* For thinking ahead: makes an allowed move as if its check came to the roller's @outcome, and
 * draws no card. It stops where a player is asked, and at any further check, or at the first if
 * @outcome is SM_UNSET. With a @sample of such a check, its drawback is suffered too. A NULL move
 * goes on with the check that it had stopped at. Returns FALSE for a loop. */
gboolean sm_move_suppose (const SmMove *self, SmState *state, int outcome, const SmAttempt *sample);

/* What the move sets a hero to do. Its kind is SM_ACTION_NONE if it is no such move. */
SmAction sm_move_plan (const SmMove *self, const SmState *state);

/* Whom an item or an ability with that @aim falls on, or NULL. Aimed at a hero, it is its user
 * unless another is named. */
SmActor *sm_move_find_target (const SmMove *self, const SmState *state, int aim);

gboolean sm_move_is_reroll (const SmMove *self);

void sm_move_clear (SmMove *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmMove, sm_move_clear)
