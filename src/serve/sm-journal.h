/* The latest steps of a game, each with whom it concerns. A page is sent the last few every time,
 * and finds out by itself which are new and which were undone, so a gap loses nothing. */
#pragma once

#include "sm-game.h"
#include "sm-json.h"

typedef struct SmJournal SmJournal;

SmJournal *sm_journal_new (void);
void sm_journal_free (SmJournal *self);

/* Forgets all, before it follows another game. */
void sm_journal_reset (SmJournal *self);
void sm_journal_follow (SmJournal *self, SmGame *game);

/* Adds the member "steps". */
void sm_journal_add_steps (const SmJournal *self, JsonBuilder *builder);

/* Adds the member "last" for the latest step that concerns the @hero with that id, if there is one.
 * With 0 it is the latest of all. */
void sm_journal_add_last (const SmJournal *self, JsonBuilder *builder, guint hero);
