/* A die or card as it lies on the table: all that is needed to draw it, print it or say it. */
#pragma once

#include <glib.h>

/* Shape carries the meaning; colour only repeats it. */
typedef enum
{
  SM_PIECE_PLAYER_DIE,
  SM_PIECE_OBSTACLE_DIE,
  SM_PIECE_CARD
} SmPieceShape;

typedef struct
{
  SmPieceShape shape;
  char *source; /* the id of its die or deck */
  int value;    /* the face, or the card's position in the pack's deck */
  char *face;   /* the large mark; may be empty */
  char *note;   /* smaller words under it, with tabs between the columns of a table; may be empty */
  char *spoken;
  gboolean decisive;
  gboolean dropped; /* it was thrown or drawn, but does not count */
} SmPiece;

SmPiece *sm_piece_copy (const SmPiece *self);
void sm_piece_free (SmPiece *self);
GPtrArray *sm_piece_array_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmPiece, sm_piece_free)
