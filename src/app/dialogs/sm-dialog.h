/* A modal window with one scrolling column, which fits the screen at every text size. */
#pragma once

#include "sm-session.h"

#include <adwaita.h>

#define SM_TYPE_DIALOG (sm_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmDialog, sm_dialog, SM, DIALOG, AdwWindow)

/* The dialog shows the session's notices, and its buttons may use the parent's "win" actions. */
SmDialog *sm_dialog_new (GtkWindow *parent, SmSession *session, const char *title);
SmSession *sm_dialog_get_session (SmDialog *self);

/* These add to the column, and return what they added. */
GtkWidget *sm_dialog_add (SmDialog *self, GtkWidget *child);
GtkWidget *sm_dialog_add_heading (SmDialog *self, const char *text);
GtkWidget *sm_dialog_add_row (SmDialog *self, const char *label, GtkWidget *control);
GtkWidget *sm_dialog_add_entry (SmDialog *self, const char *label, const char *text);

/* A button that calls @callback with @data. */
GtkWidget *sm_dialog_button_new (const char *text, GCallback callback, gpointer data);

/* A button that runs the command in @words, a string array, and closes the dialog if that works. */
GtkWidget *sm_dialog_command_new (SmDialog *self, const char *text, GVariant *words);

/* Runs the command, and closes the dialog if it works. */
void sm_dialog_finish (SmDialog *self, const char *const *words);

/* Shows @text, which may be long, such as the problems of a pack. */
void
sm_dialog_show_problem (GtkWindow *parent, SmSession *session, const char *title, const char *text);

/* Keeps @state, a plain struct, for as long as the dialog lives. */
gpointer sm_dialog_keep (SmDialog *self, gpointer state);
