/* The piles of a deck, what is left to draw, and the abilities that work on it. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_DECKS_PAGE (sm_decks_page_get_type ())
G_DECLARE_FINAL_TYPE (SmDecksPage, sm_decks_page, SM, DECKS_PAGE, AdwBin)

