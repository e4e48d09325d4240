/* Lays out the play screen. As the text grows, three columns become two and then one, and what no
 * longer fits leaves or goes below the fold. The verdict, the turn and the marked move never do.
 *
 * Its parent is a viewport, and its children are the SmStageParts in their order. */
#pragma once

#include "sm-container.h"

typedef enum
{
  SM_STAGE_BANNER,
  SM_STAGE_STORY,
  SM_STAGE_PARTY, /* a scrolled window, as the enemies are */
  SM_STAGE_VERDICT,
  SM_STAGE_TURN,
  SM_STAGE_MOVES,
  SM_STAGE_PAD,
  SM_STAGE_ENEMIES,
  SM_N_STAGE_PARTS
} SmStagePart;

#define SM_TYPE_STAGE (sm_stage_get_type ())
G_DECLARE_FINAL_TYPE (SmStage, sm_stage, SM, STAGE, SmContainer)

/* Says that the pad and the moves offer the same, so that only one is shown: the pad if it fits. */
void sm_stage_set_alternatives (SmStage *self, gboolean are_alternatives);

/* Gives the verdict all the height that the marked move leaves. */
void sm_stage_set_distant (SmStage *self, gboolean distant);

/* Brings @widget into view within the party or the enemies, unless it was the last one to be. */
void sm_stage_follow (SmStage *self, SmStagePart side, GtkWidget *widget);
