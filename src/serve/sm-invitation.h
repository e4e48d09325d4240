/* Where phones find a game, and the secret that lets them in. It is remembered outside the game's
 * file, which can so be passed on. */
#pragma once

#include <glib.h>

enum
{
  SM_SECRET_LENGTH = 32, /* hexadecimal digits */
  SM_MAX_PORT = 65535
};

typedef struct
{
  char *host; /* whose it is: a game's path, or SM_WINDOW_HOST */
  char *address;
  gboolean is_picked; /* the address was asked for, and so is remembered */
  int port;           /* 0 for any */
  char secret[SM_SECRET_LENGTH + 1];
} SmInvitation;

#define SM_WINDOW_HOST "window"

/* As it was last time, or else a new one. The address is the likeliest, unless one that was picked
 * is still there. */
void sm_invitation_load (SmInvitation *self, const char *host);
gboolean sm_invitation_save (const SmInvitation *self, GError **error);
void sm_invitation_clear (SmInvitation *self);

void sm_invitation_pick_address (SmInvitation *self, const char *address);
/* The address to move to, if the network has changed and none was picked. Else NULL. */
char *sm_invitation_find_better_address (const SmInvitation *self);

/* Why no phone can reach the address, or NULL. */
const char *sm_invitation_find_trouble (const SmInvitation *self);

void sm_invitation_renew_secret (SmInvitation *self);

/* Takes as long whichever of the @length characters differ. */
gboolean sm_invitation_admits (const SmInvitation *self, const char *secret, gsize length);

char *sm_invitation_url (const SmInvitation *self);

/* Its QR code with the quiet zone, as @size rows of as many bytes, which are 1 where it is dark. */
guint8 *sm_invitation_draw (const SmInvitation *self, int *size);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmInvitation, sm_invitation_clear)
