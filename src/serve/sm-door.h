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

typedef struct SmDoor SmDoor;

/* Listens on *@port, and sets that if it is 0. What comes in goes to @server. */
SmDoor *sm_door_new (SoupServer *server, const char *address, int *port, GError **error);
void sm_door_free (SmDoor *self);

/* Answers with @status at once, whatever is still to come of the request. */
void sm_door_turn_away (SmDoor *self, SoupServerMessage *message, SoupStatus status);

/* Takes the message's connection from libsoup, and from the door. */
GIOStream *sm_door_release (SmDoor *self, SoupServerMessage *message);
