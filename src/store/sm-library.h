/* The player's games on disk: where new ones go, and which were played last. */
#pragma once

#include "sm-game.h"

#define SM_GAME_SUFFIX ".shipmate"

/* The folder of the games that the window starts. */
char *sm_library_folder (void);

/* An opening position with the pack's first profession seated, so that play can start at once. */
SmState *sm_library_seat_first_hero (SmPack *pack, guint64 seed);

/* Saves @start, which it takes, as a new game named after the pack and the time. */
SmGame *sm_library_create (SmState *start, GError **error);

/* The paths of games that still exist, the latest first. */
GStrv sm_library_list_recent (void);
void sm_library_remember (const SmGame *game);

/* A game's name for people. */
char *sm_library_title (const char *path);

/* "The pods · Ann, Bo · yesterday", or the title of a game that cannot be opened. */
char *sm_library_describe (const char *path);
