/* The pack as forms: one element at a time, with the way back to the pack above it. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_DESIGN_PAGE (sm_design_page_get_type ())
G_DECLARE_FINAL_TYPE (SmDesignPage, sm_design_page, SM, DESIGN_PAGE, AdwBin)
