/* One game by the computer player, from seating the party to the last ending. */
#pragma once

#include "sm-player.h"
#include "sm-totals.h"

/* A game that is still going after so many steps is unfinished. */
enum
{
  SM_MAX_GAME_STEPS = 2000
};

/* How the games of one row are played. The entries are the pack's. */
typedef struct
{
  SmPack *pack;
  const SmMission *mission;
  const SmVariant *variant;
  SmEnemyMode enemy_mode;
  guint n_heroes;
  const SmProfession *party[SM_MAX_HEROES]; /* or all NULL, to draw one for each game */
  gboolean follows_campaign;
  gboolean is_careless;
  guint64 seed;
} SmSetup;

typedef struct
{
  const SmSetup *setup;
  SmRulebook *const *books; /* by mission; NULL for the careless player */
  SmSolution *solution;     /* may be NULL */
  const SmStyle *style;
  SmOddsMemo *memo;

  /* Each is optional. */
  SmTotals *totals;
  GArray *checks;    /* gets each SmCheck, if there are totals */
  GPtrArray *script; /* gets the words of each step, from the mission's start */
} SmPlayout;

/* The same for a @pack that has every entry of the first in its place. */
SmSetup sm_setup_move_to_pack (SmSetup self, SmPack *pack);

/* The table as game @number begins: the party is seated, and the mission is yet to start. */
SmState *sm_setup_seat (const SmSetup *self, guint64 number);

/* Plays game @number, which is the same whenever it is played. Returns whether it was won. */
gboolean sm_playout_run (const SmPlayout *self, guint64 number);
