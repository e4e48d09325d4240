/* The parts of a prototype. Private to the printer. */
#pragma once

#include "sm-print.h"

/* There are tokens and items for a party of this size. */
enum
{
  SM_PRINTED_PARTY = 4
};

/* Each of these adds to an array of SmArtwork. */

/* Of an enemy, an item, an ability, a condition or a story card; else nothing. */
void sm_draw_card (GPtrArray *artworks, const SmPack *pack, const SmEntry *entry);

/* The card of that @kind from a deck of a variant. */
void sm_draw_deck_card (GPtrArray *artworks, const SmDeck *deck, guint kind);

/* One for each hero, all of one size. */
void sm_draw_boards (GPtrArray *artworks, const SmState *state);

/* A sheet of tracks for the pack, and for each mission. */
void sm_draw_counters (GPtrArray *artworks, const SmPack *pack);

/* In one piece, and with nothing hidden. */
void sm_draw_map (GPtrArray *artworks, const SmMap *map);

/* Each of these takes pages of its own. */

/* How the variant is played. */
void sm_paper_add_summary (SmPaper *paper, const SmPack *pack, const SmVariant *variant);

/* The missions, with their scenes numbered. */
void sm_paper_add_booklet (SmPaper *paper, const SmPack *pack, const SmVariant *variant);

/* Each map as a board, over as many sheets as it needs. */
void sm_paper_add_maps (SmPaper *paper, const SmPack *pack);

void sm_paper_add_tokens (SmPaper *paper, const SmPack *pack, const SmState *state);

/* Stickers for the variant's dice for a check of 5 against 5. With @of_effects, for the dice that
 * conditions and formulas roll too. */
void sm_paper_add_dice (SmPaper *paper,
                        const SmPack *pack,
                        const SmVariant *variant,
                        gboolean of_effects);

/* Those dice as SmPrompt, in the order of their stickers. */
GArray *sm_list_printed_rolls (const SmPack *pack, const SmVariant *variant, gboolean of_effects);
