/* Keeps a draft's unsaved text in a file of its own, so that a crash loses none of it. */
#pragma once

#include "sm-draft.h"

/* A path that no recovery file has. */
char *sm_recovery_new_path (void);

/* Writes the file at @path while @draft is unsaved, and else removes it. */
gboolean sm_recovery_update (const char *path, const SmDraft *draft, GError **error);

/* The path of a recovery file other than @own, which may be NULL; or NULL if there is none. */
char *sm_recovery_find (const char *own);

/* The draft that was kept. It knows if its file has changed since. */
SmDraft *sm_recovery_open (const char *path, SmPack *stand_in, GError **error);
