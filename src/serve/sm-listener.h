/* Accepts connections, and sees to it that none can hold the others up: each has ten seconds for
 * its one request, and when there are too many the oldest makes room. */
#pragma once

#include <libsoup/soup.h>

enum
{
  SM_MAX_CONNECTIONS = 256,
  SM_MAX_STREAMS = 128, /* of those, the ones that stay open to be told of changes */
  SM_MAX_REQUEST_BYTES = 16 * 1024,
  SM_REQUEST_SECONDS = 10
};

typedef struct SmListener SmListener;

/* Listens on *@port, and sets that if it is 0. What comes in goes to @server. */
SmListener *sm_listener_new (SoupServer *server, const char *address, int *port, GError **error);
void sm_listener_free (SmListener *self);

/* Answers with @status at once, whatever is still to come of the request. */
void sm_listener_turn_away (SmListener *self, SoupServerMessage *message, SoupStatus status);

/* Takes the message's connection from libsoup, and from the listener. */
GIOStream *sm_listener_release (SmListener *self, SoupServerMessage *message);
