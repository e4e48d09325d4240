/* Keeps a narrow second child in view beside the first, a scrolled window around a viewport.
 * Without room for both, it follows the first, which is then shown whole. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_SIDEBAR (sm_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (SmSidebar, sm_sidebar, SM, SIDEBAR, SmContainer)
