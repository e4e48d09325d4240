/* Puts the table of keys to work, and lists it. GTK's own window for that does not reflow when the
 * text is large. */
#pragma once

#include "sm-dialog.h"
#include "sm-keys.h"

#define SM_TYPE_SHORTCUTS_DIALOG (sm_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmShortcutsDialog, sm_shortcuts_dialog, SM, SHORTCUTS_DIALOG, SmDialog)

void sm_shortcuts_install (GtkApplication *application);
void sm_shortcuts_install_design (GtkWidget *page);

/* The bare key that types @character, in upper case, or NULL. */
const SmKey *sm_shortcuts_find (gunichar character);

/* Has each button within @widget whose action has a key name that, in its tooltip. */
void sm_shortcuts_hint (GtkWidget *widget);
