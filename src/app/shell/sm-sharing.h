/* The window's server for phones, which is off until it is started. It starts by itself for a game
 * that was being shared on the same address when it was last open. It emits "changed" when it
 * starts or stops, when a page comes or goes, and when the network changes. */
#pragma once

#include "sm-server.h"
#include "sm-session.h"

#define SM_TYPE_SHARING (sm_sharing_get_type ())
G_DECLARE_FINAL_TYPE (SmSharing, sm_sharing, SM, SHARING, GObject)

SmSharing *sm_sharing_new (SmSession *session);

/* Starts anew: on @address unless that is NULL, and with a new secret if it @renews. */
gboolean sm_sharing_start (SmSharing *self, const char *address, gboolean renews, GError **error);

/* Also forgets every game that was shared, so that none resumes. */
void sm_sharing_stop (SmSharing *self);

/* NULL while it is off. */
const SmServer *sm_sharing_get_server (SmSharing *self);

/* That of the last start. */
const SmInvitation *sm_sharing_get_invitation (SmSharing *self);
