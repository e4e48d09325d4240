/* A hero's board and an enemy's card. */
#pragma once

#include "sm-control.h"
#include "sm-selection.h"

typedef struct
{
  char *name;
  char *health; /* "3 / 8" */
  char *status; /* may be empty */
  char *defences;
  char *spoken, *spoken_status;

  /* Arrays of SmControl. A hero's are empty unless the board is open, and an enemy has only moves.
   */
  gboolean is_open;
  GPtrArray *attributes, *pools, *skills, *items;
  GPtrArray *moves; /* the selected hero's attack and defence, if there is such a hero */
} SmBoard;

SmBoard *sm_view_hero (const SmState *state, const SmSelection *selection, const SmHero *hero);
SmBoard *sm_view_enemy (const SmState *state, const SmSelection *selection, const SmEnemy *enemy);
void sm_board_free (SmBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmBoard, sm_board_free)
