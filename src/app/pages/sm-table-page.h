/* The page where the game is played: heroes, the verdict and the next input, and enemies. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_TABLE_PAGE (sm_table_page_get_type ())
G_DECLARE_FINAL_TYPE (SmTablePage, sm_table_page, SM, TABLE_PAGE, AdwBin)

/* From a distance, only the verdict and any open choice are shown. */
void sm_table_page_set_distant (SmTablePage *self, gboolean distant);
