/* The rows of a saved game: a step is an event and the whole state after it. Private to the store.
 */
#pragma once

#include "sm-database.h"
#include "sm-event.h"

typedef struct
{
  gint64 number;
  gint64 pack_id;    /* 0 until its pack is stored */
  char checksum[33]; /* as stored */
  SmEvent *event;
  SmState *state;
} SmStep;

void sm_step_clear (SmStep *self);

/* Reads step @number into @self, sharing the pack of @neighbour, if given, where it is the same. */
gboolean sm_step_load (
    SmStep *self, SmDatabase *database, gint64 number, const SmStep *neighbour, GError **error);

/* Stores the step in place of any from its number on, and its pack if that is new. */
gboolean sm_step_store (SmStep *self, SmDatabase *database, GError **error);

/* Checks the steps from @first to @last against their checksums, and calls @visit, if given, with
 * each one's event. */
gboolean sm_steps_scan (SmDatabase *database,
                        gint64 first,
                        gint64 last,
                        void (*visit) (gint64 number, const SmEvent *event, gpointer data),
                        gpointer data,
                        GError **error);

/* Lets @revise change the event of each intact step whose state fits the GLOB @pattern. */
gboolean sm_steps_revise (SmDatabase *database,
                          const char *pattern,
                          void (*revise) (SmEvent *event, const char *state),
                          GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmStep, sm_step_clear)
