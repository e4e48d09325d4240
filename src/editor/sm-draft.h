/* A pack being edited: its text, which may be unfinished, its own undo, and the last pack that the
 * text has read as. */
#pragma once

#include "sm-entries.h"
#include "sm-validation.h"

typedef struct SmDraft SmDraft;

/* Edits the file that @pack came from. A shipped pack becomes a mod in the user's folder; a pack
 * whose file is gone is edited from its own copy, and so is one whose file is not well-formed, for
 * which @problem is set. */
SmDraft *sm_draft_new (SmPack *pack, GError **problem);

/* Edits just @pack, for a tool that saves the result elsewhere or not at all: its own text while
 * that reads as it, and else its flattened copy. */
SmDraft *sm_draft_new_as_written (SmPack *pack);

/* Starts from the text that the pack of @self was read from, for a worker to change. */
SmDraft *sm_draft_copy (const SmDraft *self);

/* Edits the file at @path or, with @unsaved text, what is to be written there. Until that reads as
 * a pack, @stand_in is the draft's pack. */
SmDraft *sm_draft_open (const char *path, GBytes *unsaved, SmPack *stand_in, GError **error);

void sm_draft_free (SmDraft *self);

/* Valid until the draft next changes or is checked. */
SmPack *sm_draft_pack (const SmDraft *self);
SmPack *sm_draft_saved_pack (const SmDraft *self);
GBytes *sm_draft_text (const SmDraft *self);

const char *sm_draft_path (const SmDraft *self);
gboolean sm_draft_is_dirty (const SmDraft *self);

/* The absolute paths of the draft's file, which may not exist yet, and of each that it extends. */
GStrv sm_draft_list_files (const SmDraft *self);

/* The text as a document, until the next undo, reload or commit. After changing it, record that.
 * With @amends, one undo takes back the last change too. */
SmEdit *sm_draft_view (SmDraft *self);
gboolean sm_draft_record (SmDraft *self, gboolean amends, const SmPlace *place);

/* Takes any well-formed @text as the next version. */
void sm_draft_replace (SmDraft *self, GBytes *text);

/* Reads the text if that is still to do. Returns whether the draft's pack is what it says. */
gboolean sm_draft_require_sound (SmDraft *self, GError **error);

/* The same from a worker's @validation, which it takes. One of an older text is dropped. */
void sm_draft_accept (SmDraft *self, SmValidation *validation);
gboolean sm_draft_needs_validation (const SmDraft *self);

/* Of SmDiagnostic, from the latest validation; NULL before the first. */
const GArray *sm_draft_diagnostics (const SmDraft *self);

guint sm_draft_count_diagnostics (const SmDraft *self, SmSeverity severity);

/* "2 problems, 1 warning" within @place, or "". */
char *sm_draft_tally_diagnostics (const SmDraft *self, SmPlace place);

/* Those of one field, or with NULL of the element as a whole, a line each. */
char *sm_draft_list_diagnostics (const SmDraft *self, SmPlace place, const SmField *field);

/* A change to the draft's pack that counts only if the result is sound, and nothing unfinished
 * would be lost. */
SmEdit *sm_draft_begin (const SmDraft *self);
gboolean sm_draft_commit (SmDraft *self, SmEdit *edit, GError **error);

/* What the pack would be after @edit. */
SmPack *sm_draft_try (const SmDraft *self, SmEdit *edit, GError **error);

/* @by is -1 to undo and 1 to redo. */
gboolean sm_draft_can_travel (const SmDraft *self, int by);

/* Returns where the edit was recorded to be made, or NULL. */
const SmPlace *sm_draft_travel (SmDraft *self, int by);

/* The first field of the element at @place that was otherwise in the text @before, or NULL. */
const SmField *sm_draft_find_change (SmDraft *self, GBytes *before, SmPlace place);

/* The checksum of the file as the draft last read or wrote it, or "". */
const char *sm_draft_base (const SmDraft *self);
void sm_draft_set_base (SmDraft *self, const char *base);

/* Writes atomically, finished or not. Fails with SM_ERROR_CONFLICT if the file has changed. */
gboolean sm_draft_save (SmDraft *self, GError **error);

/* Takes in what another program wrote, and returns whether there was anything. A change to a file
 * that the draft extends goes under the edits. One to its own file is one more edit that can be
 * undone, but is left, with SM_ERROR_CONFLICT, while there are unsaved edits. Also sets @error if
 * what is new is broken. */
gboolean sm_draft_reload (SmDraft *self, GError **error);

/* The two ways out of a conflict. The first reloads after all, and sets @error as that does. The
 * second copies the file to a new one beside it, so that the draft can be saved, and returns that
 * path. */
gboolean sm_draft_take_disk_version (SmDraft *self, GError **error);
char *sm_draft_set_disk_version_aside (SmDraft *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmDraft, sm_draft_free)
