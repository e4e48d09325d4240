/* Keeps a narrow first child in view beside the second, a scrolled window around a viewport.
 * Without room for both, the second follows the first, whole. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_SIDEBAR (sm_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (SmSidebar, sm_sidebar, SM, SIDEBAR, SmContainer)
