/* The small pictures that a pack may give to a profession, an enemy, an item or a counter. */
#pragma once

#include "sm-entry.h"

/* NULL-terminated. Each has a drawing in ui/icons. */
extern const char *const sm_emblem_ids[];
extern const char *const sm_emblem_names[];

#define SM_EMBLEM_FIELD(Struct)                                                                    \
  SM_FIELD ("emblem", KEYWORD, Struct, emblem), .label = N_("Emblem"), .fallback = SM_UNSET,      \
                                                .keywords = sm_emblem_ids,                         \
                                                .meanings = sm_emblem_names

/* The id of the entry's emblem. NULL if it has none, or is NULL itself. */
const char *sm_entry_emblem (gconstpointer entry);
