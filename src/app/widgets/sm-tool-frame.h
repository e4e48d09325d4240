/* Three children: a heading, some controls, and what they control. The controls stand beside the
 * heading while the text is small. Once it is large they go last, or they would fill the screen. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_TOOL_FRAME (sm_tool_frame_get_type ())
G_DECLARE_FINAL_TYPE (SmToolFrame, sm_tool_frame, SM, TOOL_FRAME, SmContainer)
