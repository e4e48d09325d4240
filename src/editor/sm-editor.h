/* A pack being edited: its draft, kept in step with its files, checked on a worker, and kept safe
 * from a crash. It knows no game.
 *
 * "changed" asks for a redraw, with a text to say or NULL. "validated" asks for one that nobody has
 * caused. "notice" has a text to show, and whether to say it too. "flush" comes before the draft is
 * read unasked, so that a front end can hand in what is being typed. */
#pragma once

#include "sm-draft.h"

#include <glib-object.h>

#define SM_TYPE_EDITOR (sm_editor_get_type ())
G_DECLARE_FINAL_TYPE (SmEditor, sm_editor, SM, EDITOR, GObject)

SmEditor *sm_editor_new (void);

/* NULL before the first of the next two. */
SmDraft *sm_editor_get_draft (SmEditor *self);

/* Moves on to @pack if that is another than the last time, unless edits would be lost. Returns
 * whether the draft is a new one. */
gboolean sm_editor_follow (SmEditor *self, SmPack *pack);

/* Takes @draft, whatever becomes of the old one's edits. @recovery is the file that it was kept in,
 * or NULL. */
void sm_editor_open (SmEditor *self, SmDraft *draft, const char *recovery);

/* Looks at the draft's files, as it does whenever they change, and says what is new. */
void sm_editor_reload (SmEditor *self);

/* Call one of these after changing the draft, or what is shown of it. */
void sm_editor_show (SmEditor *self, const char *spoken);
void sm_editor_notify (SmEditor *self, const char *text);
void sm_editor_post (SmEditor *self, const char *text); /* without saying it */

/* Applies @edit or, if the pack reader refuses it, says why. */
void sm_editor_commit (SmEditor *self, SmEdit *edit);

/* The file of another draft that a crash has left unsaved, or NULL. */
char *sm_editor_find_recovery (SmEditor *self);

/* Gives up the unsaved text that is kept against a crash. */
void sm_editor_drop_recovery (SmEditor *self);

/* Has a worker validate the draft if that is due. */
void sm_editor_validate (SmEditor *self);
