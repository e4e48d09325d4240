/* Lays out the play screen. As the text grows, three columns become two and then one, and what no
 * longer fits leaves or goes below the fold. The verdict, the turn and the marked move never do.
 *
 * Its parent is a viewport, and its children are the SmPlayLayoutParts in their order. */
#pragma once

#include "sm-container.h"

typedef enum
{
  SM_PLAY_LAYOUT_BANNER,
  SM_PLAY_LAYOUT_STORY,
  SM_PLAY_LAYOUT_PARTY, /* a scrolled window, as the enemies are */
  SM_PLAY_LAYOUT_VERDICT,
  SM_PLAY_LAYOUT_TURN,
  SM_PLAY_LAYOUT_MOVES,
  SM_PLAY_LAYOUT_PAD,
  SM_PLAY_LAYOUT_ENEMIES,
  SM_N_STAGE_PARTS
} SmPlayLayoutPart;

#define SM_TYPE_PLAY_LAYOUT (sm_play_layout_get_type ())
G_DECLARE_FINAL_TYPE (SmPlayLayout, sm_play_layout, SM, PLAY_LAYOUT, SmContainer)

/* Says that the pad and the moves offer the same, so that only one is shown: the pad if it fits. */
void sm_play_layout_set_alternatives (SmPlayLayout *self, gboolean are_alternatives);

/* Gives the verdict all the height that the marked move leaves. */
void sm_play_layout_set_television (SmPlayLayout *self, gboolean television);

/* Brings @widget into view within the party or the enemies, unless it was the last one to be. */
void sm_play_layout_follow (SmPlayLayout *self, SmPlayLayoutPart side, GtkWidget *widget);
