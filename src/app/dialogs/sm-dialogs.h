/* The dialogs of the table. Each function builds one and shows it. */
#pragma once

#include "sm-dialog.h"

void sm_show_add_hero (GtkWindow *parent, SmSession *session);
void sm_show_add_enemy (GtkWindow *parent, SmSession *session);
void sm_show_board (GtkWindow *parent, SmSession *session);
void sm_show_enemy (GtkWindow *parent, SmSession *session, const char *label);
void sm_show_log (GtkWindow *parent, SmSession *session);
void sm_show_rating (GtkWindow *parent, SmSession *session);
void sm_show_preferences (GtkWindow *parent, SmSession *session);
void sm_show_shortcuts (GtkWindow *parent, SmSession *session);
void sm_show_about (GtkWindow *parent, SmSession *session);
