/* Gathers everything that is wrong with a pack, so that one run reports it all. */
#pragma once

#include <glib.h>

typedef struct SmProblems SmProblems;

SmProblems *sm_problems_new (void);
void sm_problems_free (SmProblems *self);
void sm_problems_add (SmProblems *self, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Whether enough are listed that working out more remedies would be wasted. */
gboolean sm_problems_are_full (const SmProblems *self);

/* Returns TRUE if there are none; otherwise sets SM_ERROR_PACK, listing them in file order. */
gboolean sm_problems_report (SmProblems *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmProblems, sm_problems_free)
