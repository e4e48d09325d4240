/* A pack being edited: its text, the pack that the text reads as, and its own undo. */
#pragma once

#include "sm-edit.h"

typedef struct SmDraft SmDraft;

/* Edits the file that @pack came from. A shipped pack becomes a mod in the user's folder; a pack
 * whose file is gone is edited from its own copy, and so is one whose file is broken, for which
 * @problem is set. */
SmDraft *sm_draft_new (SmPack *pack, GError **problem);

/* Edits @pack as one file that needs no other, to be written to @path. */
SmDraft *sm_draft_new_whole (SmPack *pack, const char *path);
void sm_draft_free (SmDraft *self);

/* Valid until the draft next changes. */
SmPack *sm_draft_pack (const SmDraft *self);
SmPack *sm_draft_saved_pack (const SmDraft *self);
const char *sm_draft_path (const SmDraft *self);
gboolean sm_draft_is_dirty (const SmDraft *self);

/* The absolute paths of the draft's file, which may not exist yet, and of each that it extends. */
GStrv sm_draft_list_files (const SmDraft *self);

/* An edit that the pack reader refuses changes nothing. */
SmEdit *sm_draft_begin (const SmDraft *self);
gboolean sm_draft_commit (SmDraft *self, SmEdit *edit, GError **error);

/* What the pack would be after @edit. */
SmPack *sm_draft_try (const SmDraft *self, SmEdit *edit, GError **error);

gboolean sm_draft_can_undo (const SmDraft *self);
gboolean sm_draft_can_redo (const SmDraft *self);
void sm_draft_undo (SmDraft *self);
void sm_draft_redo (SmDraft *self);

/* Writes atomically. Refuses if another program has changed the file since it was read. */
gboolean sm_draft_save (SmDraft *self, GError **error);

/* Takes in what another program wrote. A change to the draft's own file is one more edit that can
 * be undone; a change to a file that it extends goes under the edits, which stay. Returns FALSE if
 * there was nothing new or, setting @error, if it is broken. */
gboolean sm_draft_reload (SmDraft *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmDraft, sm_draft_free)
