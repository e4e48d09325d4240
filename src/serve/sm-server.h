/* Shares a game with phones over HTTP, in the main loop. docs/phones.md has the routes. */
#pragma once

#include "sm-game.h"
#include "sm-invitation.h"

/* What the program that holds the game tells the server, and is told. */
typedef struct
{
  SmGame *(*get_game) (gpointer data);

  /* Each is optional. */
  gboolean (*hides_odds) (gpointer data);
  void (*moved) (gpointer data);   /* a phone or another program has changed the game */
  void (*visited) (gpointer data); /* a page has come or gone */
} SmHost;

typedef struct SmServer SmServer;

/* Listens as the @invitation says, which must outlive it. Unless the port @is_required, another is
 * taken if that one is busy. The invitation gets the port. */
SmServer *sm_server_new (SmInvitation *invitation,
                         gboolean is_required,
                         const SmHost *host,
                         gpointer data,
                         GError **error);
void sm_server_free (SmServer *self);

/* Tells every page, if the game is not as they were last told. */
void sm_server_publish (SmServer *self);

guint sm_server_count_pages (const SmServer *self);

/* "Connected: Ada, Bruno, 1 screen without a hero". */
char *sm_server_describe_pages (const SmServer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmServer, sm_server_free)
