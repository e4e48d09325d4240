/* The scene, the verdict, the moves, the party and the enemies, on one screen. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_PLAY_PAGE (sm_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SmPlayPage, sm_play_page, SM, PLAY_PAGE, AdwBin)

/* Larger and without the controls, to be read from across a room. */
void sm_play_page_set_television (SmPlayPage *self, gboolean television);

