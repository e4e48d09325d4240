/* Shares a game with phones over HTTP, in the main loop. docs/phones.md has the routes. */
#pragma once

#include "sm-invitation.h"
#include "sm-session.h"

typedef struct SmServer SmServer;

/* A page has come or gone. */
typedef void (*SmVisitFunc) (const SmServer *server, gpointer data);

/* Listens as the @invitation says, which must outlive it. Unless the port @is_required, another is
 * taken if that one is busy. The invitation gets the port. @visited may be NULL. */
SmServer *sm_server_new (SmSession *session,
                         SmInvitation *invitation,
                         gboolean is_required,
                         SmVisitFunc visited,
                         gpointer data,
                         GError **error);
void sm_server_free (SmServer *self);

guint sm_server_count_pages (const SmServer *self);

/* "Connected: Ada, Bruno, 1 screen without a hero". */
char *sm_server_describe_pages (const SmServer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmServer, sm_server_free)
