/* The dice or cards of one check, centred, and as large as they all fit. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_TRAY (sm_tray_get_type ())
G_DECLARE_FINAL_TYPE (SmTray, sm_tray, SM, TRAY, SmContainer)

/* Shows @pieces, an array of SmPiece, or hides the tray if there are none. */
void sm_tray_set_pieces (SmTray *self, const GPtrArray *pieces);
