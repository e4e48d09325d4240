/* The one window: its header, its pages, and where the focus goes after each step. */
#pragma once

#include "sm-lab.h"
#include "sm-page.h"
#include "sm-sharing.h"

#include <adwaita.h>

#define SM_TYPE_WINDOW (sm_window_get_type ())
G_DECLARE_FINAL_TYPE (SmWindow, sm_window, SM, WINDOW, AdwApplicationWindow)

SmWindow *sm_window_new (GtkApplication *application, SmSession *session);
SmSession *sm_window_get_session (SmWindow *self);
SmSharing *sm_window_get_sharing (SmWindow *self);

SmLab *sm_window_get_lab (SmWindow *self);

/* "play", "decks", "lab" or "design". */
const char *sm_window_get_page (SmWindow *self);

/* The widget of the page in view that takes the focus after a step. */
GtkWidget *sm_window_get_announcer (SmWindow *self);
