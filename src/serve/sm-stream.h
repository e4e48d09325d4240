/* One page's stream of server-sent events. It never waits, and never piles news up for a slow
 * phone: while one message is on its way, only the latest of those that follow is kept. */
#pragma once

#include "sm-phone-view.h"

#include <gio/gio.h>

typedef struct SmStream SmStream;

typedef void (*SmStreamFunc) (SmStream *stream, gpointer data);

/* Takes @connection, and sends @head. Calls @closed, which must free it, when the page has gone. */
SmStream *sm_stream_new (GIOStream *connection,
                         const char *head,
                         SmPhoneQuery query,
                         SmStreamFunc closed,
                         gpointer data);
void sm_stream_free (SmStream *self);

const SmPhoneQuery *sm_stream_query (const SmStream *self);

void sm_stream_send (SmStream *self, GBytes *message);

/* Sends a sign of life, if nothing else is on its way. */
void sm_stream_beat (SmStream *self);
