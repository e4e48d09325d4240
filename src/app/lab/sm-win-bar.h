/* One row of a run as a bar of its wins with its figures beside it, so that a chart is its own
 * table. */
#pragma once

#include "sm-balance.h"
#include "sm-passage.h"

#define SM_TYPE_WIN_BAR (sm_win_bar_get_type ())
G_DECLARE_FINAL_TYPE (SmWinBar, sm_win_bar, SM, WIN_BAR, SmPassage)

/* Gives @parent a bar for each of the @rows, of which @marked, if any, stands out. */
void sm_win_bars_show (GtkWidget *parent, const GPtrArray *rows, const SmBalanceRow *marked);
