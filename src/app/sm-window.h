/* The one window: its header, its pages, and where the focus goes after each action. */
#pragma once

#include "sm-page.h"

#include <adwaita.h>

#define SM_TYPE_WINDOW (sm_window_get_type ())
G_DECLARE_FINAL_TYPE (SmWindow, sm_window, SM, WINDOW, AdwApplicationWindow)

SmWindow *sm_window_new (GtkApplication *application, SmSession *session);
SmSession *sm_window_get_session (SmWindow *self);

/* "table", "mission", "decks" or "lab". */
const char *sm_window_get_page (SmWindow *self);
void sm_window_show_page (SmWindow *self, const char *name);

GtkWidget *sm_window_get_herald (SmWindow *self);

/* Gives the focus to the page's herald, and brings it into view. */
void sm_window_focus_herald (SmWindow *self);

/* Full screen with only the verdict, for the far end of the table. */
gboolean sm_window_is_distant (SmWindow *self);
void sm_window_set_distant (SmWindow *self, gboolean distant);

void sm_window_open_variant_menu (SmWindow *self);

/* In sm-window-actions.c: the "win" actions that play the game. */
void sm_window_install_actions (SmWindow *self);
void sm_window_update_actions (SmWindow *self);

/* In sm-window-files.c: those for games and packs. What fails to open leaves the game as it is. */
void sm_window_install_file_actions (SmWindow *self);
void sm_window_open_game (SmWindow *self, const char *path);
void sm_window_open_pack (SmWindow *self, const char *id_or_path);

/* In sm-window-keys.c. */
void sm_window_install_keys (SmWindow *self);

/* In sm-window-menus.c. */
GMenu *sm_window_make_variant_menu (SmWindow *self);
void sm_window_fill_file_menus (GMenu *recent, GMenu *packs);
