/* The scene in large type with its options, or the missions that can be started. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_MISSION_PAGE (sm_mission_page_get_type ())
G_DECLARE_FINAL_TYPE (SmMissionPage, sm_mission_page, SM, MISSION_PAGE, AdwBin)

