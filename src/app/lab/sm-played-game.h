/* Opens one of the computer player's games on the Play page, at its start, for redo to step
 * through. */
#pragma once

#include "sm-playout.h"
#include "sm-session.h"

#include <gtk/gtk.h>

/* The game is played anew on another thread, and lives only in memory. */
void
sm_played_game_open (GtkWindow *window, SmSession *session, const SmSetup *setup, guint number);
