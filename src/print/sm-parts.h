/* The parts of a prototype, each drawn on pages of its own. Private to the printer. */
#pragma once

#include "sm-print.h"

/* One page that says how the variant is played. */
void sm_paper_add_summary (SmPaper *paper, const SmPack *pack, const SmVariant *variant);

/* The missions, with their scenes numbered. */
void sm_paper_add_booklet (SmPaper *paper, const SmPack *pack);

/* A board for each hero. A warning about one @in_play names the page of the PDF at @path. */
void sm_paper_add_boards (SmPaper *paper, const SmState *state, gboolean in_play, const char *path);

/* A track for each counter. */
void sm_paper_add_counters (SmPaper *paper, const SmPack *pack);

/* Each map as a board, over as many sheets as it needs. */
void sm_paper_add_maps (SmPaper *paper, const SmPack *pack);

/* Enemies, items, abilities, conditions and story cards. */
void sm_paper_add_cards (SmPaper *paper, const SmPack *pack);

void sm_paper_add_tokens (SmPaper *paper, const SmState *state);

/* The variant's whole deck, and its dice for a check of 5 against 5. With @of_effects, the dice
 * that conditions and formulas roll too. */
void sm_paper_add_pieces (SmPaper *paper,
                          const SmPack *pack,
                          const SmVariant *variant,
                          gboolean of_effects);

/* Those dice as SmPrompt, in the order of their stickers. */
GArray *sm_list_printed_rolls (const SmPack *pack, const SmVariant *variant, gboolean of_effects);
