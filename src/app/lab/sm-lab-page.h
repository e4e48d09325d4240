/* The Lab page: tabs over one SmLabView at a time. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_LAB_PAGE (sm_lab_page_get_type ())
G_DECLARE_FINAL_TYPE (SmLabPage, sm_lab_page, SM, LAB_PAGE, AdwBin)

