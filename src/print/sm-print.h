/* Print and play: cards, stickers for dice, and hero boards, in black on white.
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
  SM_MOST_STICKER = 60
};

/* The variant's whole deck, and its dice for a check of 5 against 5. */
gboolean sm_print_variant (const SmPack *pack,
                           const SmVariant *variant,
                           SmPaperSize size,
                           int sticker,
                           const char *path,
                           SmProblems *warnings,
                           GError **error);

/* A board for each hero of @state, under its variant. */
gboolean sm_print_boards (
    const SmState *state, SmPaperSize size, const char *path, SmProblems *warnings, GError **error);

/* A board for each profession. */
gboolean sm_print_professions (SmPack *pack,
                               const SmVariant *variant,
                               SmPaperSize size,
                               const char *path,
                               SmProblems *warnings,
                               GError **error);
