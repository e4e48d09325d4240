#include "sm-sharing.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define GROUP "Shared games"

struct _SmSharing
{
  GObject parent_instance;

  SmSession *session;
  SmInvitation invitation;
  SmServer *server;
  char *game; /* the path of the one that was last looked at */
  guint resuming;
};

static guint changed;

G_DEFINE_FINAL_TYPE (SmSharing, sm_sharing, G_TYPE_OBJECT)

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed, 0);
}

/* It has the address on which each game was shared, by a checksum of the game's path. */
static char *
find_file (void)
{
  return g_build_filename (g_get_user_state_dir (), "shipmate", "shared-games", NULL);
}

static GKeyFile *
load_shared_games (void)
{
  g_autofree char *file = find_file ();
  GKeyFile *games = g_key_file_new ();

  g_key_file_load_from_file (games, file, G_KEY_FILE_NONE, NULL);
  return games;
}

static char *
name_game (SmSharing *self)
{
  const char *path = sm_game_path (sm_session_get_game (self->session));

  return path != NULL ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1) : NULL;
}

/* If this fails, sharing is merely not resumed. */
static void
remember_game (SmSharing *self)
{
  g_autoptr (GKeyFile) games = load_shared_games ();
  g_autofree char *file = find_file ();
  g_autofree char *game = name_game (self);

  if (game == NULL)
    return;
  g_key_file_set_string (games, GROUP, game, self->invitation.address);
  g_key_file_save_to_file (games, file, NULL);
}

static void
on_server_changed (const SmServer *server, SmServerChange change, gpointer data)
{
  SmSharing *self = data;

  if (change == SM_SERVER_NETWORK)
    {
      const char *trouble = sm_invitation_find_trouble (&self->invitation);

      sm_invitation_save (&self->invitation, NULL);
      remember_game (self);
      sm_session_notify (self->session,
                         trouble != NULL
                             ? trouble
                             : _("The network has changed. Ctrl+P shows the code to scan now."));
    }
  emit_changed (self);
}

static void
resume (SmSharing *self)
{
  g_autoptr (GKeyFile) games = load_shared_games ();
  g_autofree char *game = name_game (self);
  g_autofree char *address = game != NULL ? g_key_file_get_string (games, GROUP, game, NULL) : NULL;
  g_auto (SmInvitation) present = { NULL };
  g_autoptr (GError) error = NULL;

  if (self->server != NULL)
    remember_game (self);
  if (self->server != NULL || address == NULL)
    return;
  sm_invitation_load (&present, SM_WINDOW_HOST);
  if (!g_str_equal (present.address, address))
    return;
  sm_sharing_start (self, NULL, FALSE, &error);
  sm_session_notify (
      self->session,
      error != NULL
          ? error->message
          : _("This game is shared with phones again. Ctrl+P shows the code, or stops it."));
}

static gboolean
resume_later (gpointer self)
{
  ((SmSharing *) self)->resuming = 0;
  resume (self);
  return G_SOURCE_REMOVE;
}

/* Later, as the session is in the middle of showing the game. */
static void
on_session_changed (SmSharing *self)
{
  const char *path = sm_game_path (sm_session_get_game (self->session));

  if (g_strcmp0 (path, self->game) == 0)
    return;
  g_free (self->game);
  self->game = g_strdup (path);
  if (self->resuming == 0)
    self->resuming = g_idle_add (resume_later, self);
}

static void
sm_sharing_finalize (GObject *object)
{
  SmSharing *self = SM_SHARING (object);

  g_clear_pointer (&self->server, sm_server_free);
  sm_invitation_clear (&self->invitation);
  g_clear_handle_id (&self->resuming, g_source_remove);
  g_free (self->game);
  g_object_unref (self->session);
  G_OBJECT_CLASS (sm_sharing_parent_class)->finalize (object);
}

static void
sm_sharing_class_init (SmSharingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sm_sharing_finalize;
  changed = g_signal_new ("changed", SM_TYPE_SHARING, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                          G_TYPE_NONE, 0);
}

static void
sm_sharing_init (SmSharing *self)
{
}

SmSharing *
sm_sharing_new (SmSession *session)
{
  SmSharing *self = g_object_new (SM_TYPE_SHARING, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);
  return self;
}

gboolean
sm_sharing_start (SmSharing *self, const char *address, gboolean renews, GError **error)
{
  gboolean ok;

  g_return_val_if_fail (SM_IS_SHARING (self), FALSE);

  g_clear_pointer (&self->server, sm_server_free);
  sm_invitation_clear (&self->invitation);
  sm_invitation_load (&self->invitation, SM_WINDOW_HOST);
  if (address != NULL)
    sm_invitation_pick_address (&self->invitation, address);
  if (renews)
    sm_invitation_renew_secret (&self->invitation);
  self->server =
      sm_server_new (self->session, &self->invitation, FALSE, on_server_changed, self, error);
  ok = self->server != NULL && sm_invitation_save (&self->invitation, error);
  if (ok)
    remember_game (self);

  emit_changed (self);
  return ok;
}

void
sm_sharing_stop (SmSharing *self)
{
  g_autofree char *file = find_file ();

  g_return_if_fail (SM_IS_SHARING (self));

  g_unlink (file);

  g_clear_pointer (&self->server, sm_server_free);
  emit_changed (self);
}

const SmServer *
sm_sharing_get_server (SmSharing *self)
{
  return self->server;
}

const SmInvitation *
sm_sharing_get_invitation (SmSharing *self)
{
  return &self->invitation;
}
