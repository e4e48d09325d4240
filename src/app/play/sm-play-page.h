/* The scene, the verdict, the moves, the party and the enemies, on one screen. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_PLAY_PAGE (sm_play_page_get_type ())
G_DECLARE_FINAL_TYPE (SmPlayPage, sm_play_page, SM, PLAY_PAGE, AdwBin)

/* Larger and without the controls, to be read from across a room. */
void sm_play_page_set_television (SmPlayPage *self, gboolean television);

/* The plan fills the page for as long as it has the focus. There must be a map. */
void sm_play_page_open_plan (SmPlayPage *self);
gboolean sm_play_page_has_plan_open (SmPlayPage *self);

