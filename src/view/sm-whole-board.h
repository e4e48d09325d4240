/* All that can be read or corrected of a hero or an enemy, for the window and the phone alike. */
#pragma once

#include "sm-control.h"
#include "sm-state.h"

/* Some words, and the buttons that go with them. */
typedef struct
{
  char *name;
  char *text;          /* the name with its number or its stage */
  char *detail;        /* what it does; may be NULL or empty */
  GPtrArray *controls; /* of SmControl */

  int value, min, max; /* of a number, which is SM_UNSET while untrained, or of a stage */
  gboolean is_rank;
  const SmEntry *entry; /* the item or the condition */
  GStrv setter;         /* the command that sets a number, less its value */
} SmBoardLine;

typedef struct
{
  /* Of SmBoardLine. An enemy has only the first two. */
  GPtrArray *stats, *conditions, *items, *abilities;
} SmWholeBoard;

SmWholeBoard *sm_view_whole_board (const SmState *state, const SmActor *actor);
void sm_whole_board_free (SmWholeBoard *self);

/* The command that sets the line's number. */
GStrv sm_board_line_set (const SmBoardLine *self, int value);

/* A control for each enemy that can be brought in, or for each item or condition that @actor can be
 * given, with its entry. The conditions that can be ended come first. */
GPtrArray *sm_view_picks (const SmState *state, SmKind kind, const SmActor *actor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmWholeBoard, sm_whole_board_free)
