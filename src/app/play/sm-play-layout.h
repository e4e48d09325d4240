/* Lays out the play screen. As the text grows, three columns become two and then one, and what no
 * longer fits leaves or goes below the fold. The verdict, the turn and the marked move never do.
 * The verdict's box depends on the window and the text size, and not on what it says.
 *
 * Its parent is a viewport, and its children are the SmPlayParts in their order. */
#pragma once

#include "sm-container.h"

typedef enum
{
  SM_PLAY_TITLE,
  SM_PLAY_TOOLS,
  SM_PLAY_DIALS,
  SM_PLAY_PARTY, /* a scrolled window, as the enemies are */
  SM_PLAY_VERDICT,
  SM_PLAY_PLAN, /* only in three columns, or by itself */
  SM_PLAY_TURN,
  SM_PLAY_MOVES, /* an SmMovePanel */
  SM_PLAY_ENEMIES,
  SM_PLAY_FOOT,
  SM_N_PLAY_PARTS
} SmPlayPart;

/* It decides how much room the moves get. */
typedef enum
{
  SM_PLAY_AT_THE_TABLE,
  SM_PLAY_MISSION,
  SM_PLAY_FOR_TELEVISION,
  SM_PLAY_ONLY_THE_PLAN
} SmPlayMode;

typedef struct
{
  int n_columns;
  int side_ems; /* the height that the enemies' cards have beside the verdict */
} SmPlayShape;

#define SM_TYPE_PLAY_LAYOUT (sm_play_layout_get_type ())
G_DECLARE_FINAL_TYPE (SmPlayLayout, sm_play_layout, SM, PLAY_LAYOUT, SmContainer)

/* "reshaped" is emitted once this has changed. */
SmPlayShape sm_play_layout_get_shape (SmPlayLayout *self);
void sm_play_layout_set_mode (SmPlayLayout *self, SmPlayMode mode);

/* Brings @widget into view within its part. A side is scrolled only once for each, so that the
 * player can scroll away. */
void sm_play_layout_follow (SmPlayLayout *self, SmPlayPart part, GtkWidget *widget);
