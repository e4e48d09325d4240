#include "sm-listener.h"

#include "sm-error.h"

#include <glib/gi18n.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

/* After so long, a phone that takes nothing from its stream counts as gone. */
enum
{
  SILENCE_MILLISECONDS = 20000
};

struct SmListener
{
  SoupServer *server;
  GSocketService *service;
  GQueue visits; /* the oldest first */
};

typedef struct
{
  SmListener *listener;
  GSocketConnection *connection; /* weak, as libsoup drops it when it has answered */
  guint deadline;
  gboolean is_answered;
} Visit;

static void
on_connection_gone (gpointer data, GObject *connection)
{
  Visit *visit = data;

  g_clear_handle_id (&visit->deadline, g_source_remove);
  g_queue_remove (&visit->listener->visits, visit);
  g_free (visit);
}

static void
forget (Visit *visit)
{
  g_object_weak_unref (G_OBJECT (visit->connection), on_connection_gone, visit);
  on_connection_gone (visit, NULL);
}

/* Closing a socket with something unread would wipe the answer out, so this only stops writing. */
static void
answer_bare (Visit *visit, SoupStatus status)
{
  GSocket *socket = g_socket_connection_get_socket (visit->connection);
  g_autofree char *head =
      g_strdup_printf ("HTTP/1.1 %u %s\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", status,
                       soup_status_get_phrase (status));

  if (!visit->is_answered)
    g_socket_send_with_blocking (socket, head, strlen (head), FALSE, NULL, NULL);
  visit->is_answered = TRUE;
  g_socket_shutdown (socket, FALSE, TRUE, NULL);
}

/* libsoup then reads the end of the stream, and lets go of it. */
static void
time_out_visit (Visit *visit)
{
  answer_bare (visit, SOUP_STATUS_REQUEST_TIMEOUT);
  g_socket_shutdown (g_socket_connection_get_socket (visit->connection), TRUE, TRUE, NULL);
  forget (visit);
}

static gboolean
on_deadline (gpointer visit)
{
  ((Visit *) visit)->deadline = 0;
  time_out_visit (visit);
  return G_SOURCE_REMOVE;
}

static gboolean
on_incoming (SmListener *self, GSocketConnection *connection)
{
  Visit *visit = g_new (Visit, 1);
  g_autoptr (GSocketAddress) local = g_socket_connection_get_local_address (connection, NULL);
  g_autoptr (GSocketAddress) remote = g_socket_connection_get_remote_address (connection, NULL);

  if (self->visits.length >= SM_MAX_CONNECTIONS - SM_MAX_STREAMS)
    time_out_visit (g_queue_peek_head (&self->visits));
  *visit = (Visit){ self, connection,
                    .deadline = g_timeout_add (SM_REQUEST_SECONDS * 1000, on_deadline, visit) };
  g_queue_push_tail (&self->visits, visit);
  g_object_weak_ref (G_OBJECT (connection), on_connection_gone, visit);
  g_socket_set_option (g_socket_connection_get_socket (connection), IPPROTO_TCP, TCP_NODELAY, TRUE,
                       NULL);
  if (local != NULL && remote != NULL)
    soup_server_accept_iostream (self->server, G_IO_STREAM (connection), local, remote, NULL);
  return TRUE;
}

SmListener *
sm_listener_new (SoupServer *server, const char *address, int *port, GError **error)
{
  g_autoptr (GSocketAddress) wanted =
      g_inet_socket_address_new_from_string (address, (guint) *port);
  g_autoptr (GSocketService) service = g_socket_service_new ();
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GError) cause = NULL;
  SmListener *self;

  if (wanted == NULL || g_inet_address_get_is_any (
                            g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (wanted))))
    {
      sm_refuse (error,
                 _("“%s” is not one address of this computer. Give one such as 192.168.1.20."),
                 address);
      return NULL;
    }
  g_socket_listener_set_backlog (G_SOCKET_LISTENER (service), SM_MAX_CONNECTIONS);
  if (!g_socket_listener_add_address (G_SOCKET_LISTENER (service), wanted, G_SOCKET_TYPE_STREAM,
                                      G_SOCKET_PROTOCOL_TCP, NULL, &bound, &cause))
    {
      sm_refuse (error, _("Cannot listen on %s, port %d: %s"), address, *port, cause->message);
      return NULL;
    }

  *port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  self = g_new (SmListener, 1);
  *self = (SmListener){ server, g_steal_pointer (&service), G_QUEUE_INIT };
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (on_incoming), self);
  return self;
}

void
sm_listener_free (SmListener *self)
{
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  while (self->visits.length > 0)
    time_out_visit (g_queue_peek_head (&self->visits));
  g_free (self);
}

static Visit *
find_visit (SmListener *self, SoupServerMessage *message)
{
  GInetSocketAddress *remote =
      G_INET_SOCKET_ADDRESS (soup_server_message_get_remote_address (message));

  for (GList *link = self->visits.tail; link != NULL; link = link->prev)
    {
      g_autoptr (GSocketAddress) other =
          g_socket_connection_get_remote_address (((Visit *) link->data)->connection, NULL);

      if (other != NULL &&
          g_inet_socket_address_get_port (remote) ==
              g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (other)) &&
          g_inet_address_equal (g_inet_socket_address_get_address (remote),
                                g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (other))))
        return link->data;
    }
  return NULL;
}

void
sm_listener_turn_away (SmListener *self, SoupServerMessage *message, SoupStatus status)
{
  Visit *visit = find_visit (self, message);

  soup_server_message_set_status (message, status, NULL);
  soup_message_body_set_accumulate (soup_server_message_get_request_body (message), FALSE);
  if (visit != NULL)
    answer_bare (visit, status);
}

GIOStream *
sm_listener_release (SmListener *self, SoupServerMessage *message)
{
  Visit *visit = find_visit (self, message);

  if (visit == NULL)
    return NULL;
  g_socket_set_option (g_socket_connection_get_socket (visit->connection), IPPROTO_TCP,
                       TCP_USER_TIMEOUT, SILENCE_MILLISECONDS, NULL);
  forget (visit);
  return soup_server_message_steal_connection (message);
}
