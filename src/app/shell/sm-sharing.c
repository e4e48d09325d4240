#include "sm-sharing.h"

struct _SmSharing
{
  GObject parent_instance;

  SmSession *session;
  SmInvitation invitation;
  SmServer *server;
};

static guint changed;

G_DEFINE_FINAL_TYPE (SmSharing, sm_sharing, G_TYPE_OBJECT)

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed, 0);
}

static void
on_visited (const SmServer *server, gpointer self)
{
  emit_changed (self);
}

static void
sm_sharing_finalize (GObject *object)
{
  SmSharing *self = SM_SHARING (object);

  g_clear_pointer (&self->server, sm_server_free);
  sm_invitation_clear (&self->invitation);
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
  self->server = sm_server_new (self->session, &self->invitation, FALSE, on_visited, self, error);
  ok = self->server != NULL && sm_invitation_save (&self->invitation, error);

  emit_changed (self);
  return ok;
}

void
sm_sharing_stop (SmSharing *self)
{
  g_return_if_fail (SM_IS_SHARING (self));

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
