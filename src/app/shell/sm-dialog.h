/* A modal window with one scrolling column, which fits the screen at every text size.
 *
 * The children in a subclass's template go into the column, and may be any of sm-form.h. The dialog
 * shows the session's notices. Its buttons may use the "win" and "app" actions, and
 * "dialog.finish", which is sm_dialog_finish() with SM_WORDS() for a target. "dialog.lead" closes
 * it and hands its target to "win.intent". */
#pragma once

#include "sm-session.h"

#include <adwaita.h>

#define SM_TYPE_DIALOG (sm_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmDialog, sm_dialog, SM, DIALOG, AdwWindow)

struct _SmDialogClass
{
  AdwWindowClass parent_class;

  /* Both are optional. fill() adds what depends on the game, once, before the dialog is shown.
   * update() follows it, and every change of the session. */
  void (*fill) (SmDialog *self, SmSession *session);
  void (*update) (SmDialog *self, SmSession *session);
};

/* Makes a dialog of @type and presents it. */
void sm_dialog_show (GType type, GtkWindow *parent, SmSession *session);

/* The same in two steps, for a dialog that has to be told more in between. */
gpointer sm_dialog_new (GType type, GtkWindow *parent, SmSession *session);
void sm_dialog_present (gpointer self);

/* Makes it as high as its content, or as the screen allows. Presenting it does so. */
void sm_dialog_fit (gpointer self);

SmSession *sm_dialog_get_session (gpointer self);

/* Appends @child to the column. */
void sm_dialog_add (gpointer self, GtkWidget *child);

/* Runs the command, and closes the dialog if it works. */
void sm_dialog_finish (gpointer self, const char *const *words);

/* Shows @text, which may be long, such as the problems of a pack. */
void
sm_dialog_show_text (GtkWindow *parent, SmSession *session, const char *title, const char *text);
