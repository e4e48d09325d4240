/* Print and play: a PDF, or a folder of pictures.
 *
 * Text that will be hard to read is still printed, and is noted in @warnings unless that is NULL.
 */
#pragma once

#include "sm-paper.h"
#include "sm-state.h"

/* The side of a sticker, in millimetres. */
enum
{
  SM_LEAST_STICKER = 8,
  SM_DEFAULT_STICKER = 16,
  SM_MOST_STICKER = 60,
  SM_MOST_SHIFT = 10 /* of the backs, likewise */
};

typedef enum
{
  SM_PRINT_PIECES, /* the variant's deck and dice */
  SM_PRINT_BOARDS, /* one for each profession */
  SM_PRINT_MAPS,
  SM_PRINT_ALL /* the whole prototype */
} SmPrintJob;

/* With a @mission, it leaves out the others, and what only they need. */
gboolean sm_print_pack (SmPack *pack,
                        const SmVariant *variant,
                        const SmMission *mission,
                        SmPrintJob job,
                        SmPaperStyle style,
                        const char *path,
                        SmProblems *warnings,
                        GError **error);

/* Of SmArtwork: what is printed for @entry. Empty if nothing is. */
GPtrArray *sm_draw_entry (SmPack *pack, const SmVariant *variant, const SmEntry *entry);

/* A board for each hero of @state, under its variant. */
gboolean sm_print_heroes (const SmState *state,
                          SmPaperStyle style,
                          const char *path,
                          SmProblems *warnings,
                          GError **error);
