/* Shares a game with phones over HTTP, in the main loop. docs/protocol.md has the routes. */
#pragma once

#include "sm-invitation.h"
#include "sm-session.h"

typedef struct SmServer SmServer;

typedef enum
{
  SM_SERVER_PAGES,   /* one has come or gone */
  SM_SERVER_NETWORK, /* the invitation has a new address, or its trouble has changed */
} SmServerChange;

typedef void (*SmServerFunc) (const SmServer *server, SmServerChange change, gpointer data);

/* Listens as the @invitation says, which must outlive it. Unless the port @is_required, another is
 * taken if that one is busy. The invitation gets the port, and follows the network. */
SmServer *sm_server_new (SmSession *session,
                         SmInvitation *invitation,
                         gboolean is_required,
                         SmServerFunc changed,
                         gpointer data,
                         GError **error);
void sm_server_free (SmServer *self);

const SmInvitation *sm_server_get_invitation (const SmServer *self);
guint sm_server_count_pages (const SmServer *self);

/* "Connected: Ada, Bruno, 1 screen without a hero". */
char *sm_server_describe_pages (const SmServer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmServer, sm_server_free)
