/* The computer player. It takes its moves from the table's list, and knows no mission. */
#pragma once

#include "sm-foresight.h"
#include "sm-moves.h"

typedef struct
{
  SmForesight foresight; /* without a judge, the player is careless */
  SmMoves moves;         /* those that it last chose among */
  GArray *lessons;       /* of SmLesson; NULL unless it is learning */
  double curiosity;      /* how often it strays while it learns */
  guint n_wandering;     /* how many steps it has yet to stray for */
  gboolean is_waiter;    /* it wanders by ending rounds */
  guint64 last_stray;
  guint n_idle; /* moves in a row */
  SmState *imagined, *earlier;
} SmPlayer;

/* For one game. @judge may be NULL. */
void sm_player_init (SmPlayer *self, const SmJudge *judge, SmOddsMemo *memo, guint64 seed);
void sm_player_clear (SmPlayer *self);

/* Has it note each step in @lessons, and stray about once in a game of the @usual_length. */
void sm_player_learn (SmPlayer *self, GArray *lessons, double usual_length);

/* The next move, or NULL to leave it at the mission's end. @earlier is the state before the last
 * check. */
const SmMove *sm_player_choose (SmPlayer *self, const SmState *state, const SmState *earlier);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmPlayer, sm_player_clear)
