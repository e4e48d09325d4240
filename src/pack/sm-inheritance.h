/* Knows which file of a chain of mods each entry came from. When a mod breaks entries that it
 * inherits, its author gets one message, at the entry of theirs that is the cause. */
#pragma once

#include "sm-entry.h"
#include "sm-problems.h"

typedef struct SmInheritance SmInheritance;

SmInheritance *sm_inheritance_new (void);
void sm_inheritance_free (SmInheritance *self);

/* @depth is 0 for the pack itself, 1 for what it extends, and so on. @replaced may be NULL. */
void sm_inheritance_enlist (SmInheritance *self,
                            const SmEntry *entry,
                            int depth,
                            const SmEntry *replaced);

/* -1 for an entry that is not enlisted. */
int sm_inheritance_depth (const SmInheritance *self, const SmEntry *entry);

/* How many of @entries, from the first, the author of @heir could know of. Mods added the rest. */
guint
sm_inheritance_count_known (const SmInheritance *self, const SmEntry *heir, const SmList *entries);

/* Notes that @cause affects the inherited @victim. The first text for each cause is kept. */
void sm_inheritance_blame (SmInheritance *self,
                           SmSeverity severity,
                           const SmEntry *cause,
                           const SmEntry *victim,
                           const char *format,
                           ...) G_GNUC_PRINTF (5, 6);

/* Whether there are more errors than would be listed. */
gboolean sm_inheritance_is_full (const SmInheritance *self);

/* Adds a problem for each cause, naming its victims. */
void sm_inheritance_report (const SmInheritance *self, SmProblems *problems);
