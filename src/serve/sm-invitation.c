#include "sm-invitation.h"

#include "sm-addresses.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <qrencode.h>
#include <sys/random.h>

enum
{
  QUIET_ZONE = 4, /* modules */
  OWNER_ONLY = 0600
};

static char *
find_file (const SmInvitation *self)
{
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, self->host, -1);

  return g_build_filename (g_get_user_state_dir (), "shipmate", "invitations", name, NULL);
}

static const SmAddress *
find_address (const GPtrArray *addresses, const char *text)
{
  for (guint i = 0; i < addresses->len; i++)
    if (g_strcmp0 (((const SmAddress *) addresses->pdata[i])->text, text) == 0)
      return addresses->pdata[i];
  return NULL;
}

void
sm_invitation_load (SmInvitation *self, const char *host)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (GPtrArray) addresses = sm_addresses_list ();
  g_autofree char *file = NULL;
  g_autofree char *secret = NULL;
  g_autofree char *picked = NULL;

  *self = (SmInvitation){ g_strdup (host),
                          .address = g_strdup (addresses->len > 0
                                                   ? ((const SmAddress *) addresses->pdata[0])->text
                                                   : "127.0.0.1") };
  file = find_file (self);
  g_key_file_load_from_file (keys, file, G_KEY_FILE_NONE, NULL);
  self->port = CLAMP (g_key_file_get_integer (keys, "Invitation", "Port", NULL), 0, SM_MAX_PORT);

  picked = g_key_file_get_string (keys, "Invitation", "Address", NULL);
  if (find_address (addresses, picked) != NULL)
    sm_invitation_pick_address (self, picked);

  secret = g_key_file_get_string (keys, "Invitation", "Secret", NULL);
  if (secret != NULL && strlen (secret) == SM_SECRET_LENGTH &&
      strspn (secret, "0123456789abcdef") == SM_SECRET_LENGTH)
    g_strlcpy (self->secret, secret, sizeof self->secret);
  else
    sm_invitation_renew_secret (self);
}

gboolean
sm_invitation_save (const SmInvitation *self, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *file = find_file (self);
  g_autofree char *folder = g_path_get_dirname (file);
  g_autofree char *text = NULL;

  g_key_file_set_string (keys, "Invitation", "Secret", self->secret);
  g_key_file_set_integer (keys, "Invitation", "Port", self->port);
  if (self->is_picked)
    g_key_file_set_string (keys, "Invitation", "Address", self->address);
  text = g_key_file_to_data (keys, NULL, NULL);
  g_mkdir_with_parents (folder, 0700);
  if (g_file_set_contents_full (file, text, -1,
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                OWNER_ONLY, error))
    return TRUE;
  g_prefix_error (error, "%s ", _("Phones will need a new code next time."));
  return FALSE;
}

void
sm_invitation_clear (SmInvitation *self)
{
  g_clear_pointer (&self->host, g_free);
  g_clear_pointer (&self->address, g_free);
}

void
sm_invitation_pick_address (SmInvitation *self, const char *address)
{
  g_free (self->address);
  self->address = g_strdup (address);
  self->is_picked = TRUE;
}

/* An address that phones may be using is kept, even if a likelier one has come. */
char *
sm_invitation_find_better_address (const SmInvitation *self)
{
  g_autoptr (GPtrArray) addresses = sm_addresses_list ();
  const SmAddress *own = find_address (addresses, self->address);
  const SmAddress *best = addresses->len > 0 ? addresses->pdata[0] : NULL;

  return !self->is_picked && best != NULL &&
                 (own == NULL || (own->likelihood < 0 && best->likelihood > own->likelihood))
             ? g_strdup (best->text)
             : NULL;
}

const char *
sm_invitation_find_trouble (const SmInvitation *self)
{
  g_autoptr (GPtrArray) addresses = sm_addresses_list ();
  g_autoptr (GInetAddress) parsed = g_inet_address_new_from_string (self->address);
  const SmAddress *own = find_address (addresses, self->address);

  if (own != NULL ? own->is_loopback : g_inet_address_get_is_loopback (parsed))
    return self->is_picked
               ? _("This address works on this computer only, and not for phones.")
               : _("This computer is on no network, so phones cannot reach it. A new code will follow when it joins one.");
  return own == NULL && g_inet_address_get_family (parsed) == G_SOCKET_FAMILY_IPV4
             ? _("This computer has lost that address, so phones cannot reach it. Pick another.")
             : NULL;
}

void
sm_invitation_renew_secret (SmInvitation *self)
{
  guint8 bytes[SM_SECRET_LENGTH / 2];

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The system gives no random numbers");
  for (gsize i = 0; i < sizeof bytes; i++)
    g_snprintf (self->secret + 2 * i, 3, "%02x", bytes[i]);
}

gboolean
sm_invitation_admits (const SmInvitation *self, const char *secret, gsize length)
{
  volatile guint8 difference = length != SM_SECRET_LENGTH;

  for (gsize i = 0; i < MIN (length, SM_SECRET_LENGTH); i++)
    difference |= (guint8) (secret[i] ^ self->secret[i]);
  return difference == 0;
}

char *
sm_invitation_url (const SmInvitation *self)
{
  return g_strdup_printf (strchr (self->address, ':') != NULL ? "http://[%s]:%d/%s/"
                                                              : "http://%s:%d/%s/",
                          self->address, self->port, self->secret);
}

guint8 *
sm_invitation_draw (const SmInvitation *self, int *size)
{
  g_autofree char *url = sm_invitation_url (self);
  QRcode *code = QRcode_encodeString (url, 0, QR_ECLEVEL_L, QR_MODE_8, TRUE);
  guint8 *modules;

  *size = code->width + 2 * QUIET_ZONE;
  modules = g_new0 (guint8, (gsize) *size * (gsize) *size);
  for (int y = 0; y < code->width; y++)
    for (int x = 0; x < code->width; x++)
      modules[(y + QUIET_ZONE) * *size + x + QUIET_ZONE] = code->data[y * code->width + x] & 1;
  QRcode_free (code);
  return modules;
}
