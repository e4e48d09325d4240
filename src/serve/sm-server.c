#include "sm-server.h"

#include "sm-assets.h"
#include "sm-inhibitor.h"
#include "sm-listener.h"
#include "sm-phone-request.h"
#include "sm-phone-view.h"
#include "sm-reply.h"
#include "sm-stream.h"
#include "sm-text.h"

#include <glib/gi18n.h>

#define JSON "application/json"

enum
{
  BEAT_SECONDS = 4,
  REFRESH_MILLISECONDS = 500, /* for the steps of another program that has the game open */
  SETTLE_MILLISECONDS = 500   /* a page opens a new stream whenever it looks at something else */
};

static const char *const safeguards[][2] = {
  { "Content-Security-Policy",
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'" },
  { "Referrer-Policy", "no-referrer" },
  { "X-Content-Type-Options", "nosniff" },
  { "Cache-Control", "no-store" },
  { "Connection", "close" },
};

struct SmServer
{
  SmInvitation *invitation;
  SmSession *session;
  SmServerFunc changed;
  gpointer data;

  SoupServer *soup;
  SmListener *listener;
  SmInhibitor *inhibitor;
  const char *trouble; /* of the invitation, as last told */
  GPtrArray *streams;  /* the oldest first */
  GHashTable *taken;   /* the ids of the heroes who have a phone, though it may be asleep */
  guint beat, refresh, settling;
  SmJournal *journal;
  char *game;  /* the name of the one that the pages have, */
  char *stamp; /* and how it stood */
};

static SmGame *
get_game (const SmServer *self)
{
  return sm_session_get_game (self->session);
}

/* Streams from @first on. Pages that look at the same share a message, and all share the table. */
static void
tell (SmServer *self, guint first)
{
  g_autoptr (GHashTable) messages = g_hash_table_new_full (
      g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, (GDestroyNotify) g_bytes_unref);
  g_autofree char *table = NULL;

  if (first >= self->streams->len)
    return;
  sm_journal_follow (self->journal, get_game (self));
  table = sm_phone_view_table (get_game (self), self->journal, self->taken);
  for (guint i = first; i < self->streams->len; i++)
    {
      const SmPhoneQuery *query = sm_stream_query (self->streams->pdata[i]);
      g_autoptr (GBytes) key = g_bytes_new_static (query, sizeof *query);

      if (!g_hash_table_contains (messages, key))
        {
          g_autofree char *own = sm_phone_view_own (get_game (self), self->journal, query,
                                                    sm_session_hides_odds (self->session));
          char *text = g_strconcat ("data: {\"table\":", table, ",\"own\":", own, "}\n\n", NULL);

          g_hash_table_insert (messages, g_bytes_ref (key), g_bytes_new_take (text, strlen (text)));
        }
      sm_stream_send (self->streams->pdata[i], g_hash_table_lookup (messages, key));
    }
}

static gboolean
is_gone (gpointer id, gpointer value, gpointer self)
{
  return sm_actor_as_hero (
             sm_state_actor (sm_game_state (get_game (self)), GPOINTER_TO_UINT (id))) == NULL;
}

/* Tells every page, if the game is not as they were last told. */
static void
publish (SmServer *self)
{
  SmGame *game = get_game (self);
  g_autofree char *name = sm_phone_name_game (game);
  g_autofree char *stamp = g_strdup_printf ("%s %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %d", name,
                                            sm_game_revision (game), sm_game_event (game)->time,
                                            sm_session_hides_odds (self->session));

  if (g_strcmp0 (stamp, self->stamp) == 0)
    return;
  /* The window may have opened another game. One that cannot keep a ledger refuses each command. */
  sm_game_start_ledger (game, NULL);
  if (g_strcmp0 (name, self->game) != 0)
    {
      sm_journal_reset (self->journal);
      g_hash_table_remove_all (self->taken);
    }
  g_hash_table_foreach_remove (self->taken, is_gone, self);
  g_free (self->game);
  g_free (self->stamp);
  self->game = g_steal_pointer (&name);
  self->stamp = g_steal_pointer (&stamp);
  tell (self, 0);
}

/* On *@port if that is free, and else on any unless it @is_required. */
static SmListener *
listen_on (SmServer *self, const char *address, int *port, gboolean is_required, GError **error)
{
  SmListener *listener = sm_listener_new (self->soup, address, port, is_required ? error : NULL);

  if (listener != NULL || is_required)
    return listener;
  *port = 0;
  return sm_listener_new (self->soup, address, port, error);
}

static void
follow_network (SmServer *self)
{
  g_autofree char *address = sm_invitation_find_better_address (self->invitation);
  int port = self->invitation->port;
  SmListener *listener = address != NULL ? listen_on (self, address, &port, FALSE, NULL) : NULL;
  const char *before = self->trouble;

  if (listener != NULL)
    {
      sm_listener_free (self->listener);
      g_free (self->invitation->address);
      self->listener = listener;
      self->invitation->address = g_steal_pointer (&address);
      self->invitation->port = port;
    }
  self->trouble = sm_invitation_find_trouble (self->invitation);
  if (listener != NULL || self->trouble != before)
    self->changed (self, SM_SERVER_NETWORK, self->data);
}

static gboolean
on_refresh (gpointer data)
{
  SmServer *self = data;

  if (self->streams->len > 0)
    sm_session_refresh (self->session);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_beat (gpointer data)
{
  SmServer *self = data;

  follow_network (self);
  for (guint i = 0; i < self->streams->len; i++)
    sm_stream_beat (self->streams->pdata[i]);
  return G_SOURCE_CONTINUE;
}

static gboolean
on_settled (gpointer data)
{
  SmServer *self = data;

  self->settling = 0;
  self->changed (self, SM_SERVER_PAGES, self->data);
  return G_SOURCE_REMOVE;
}

static void
note_visit (SmServer *self)
{
  g_clear_handle_id (&self->settling, g_source_remove);
  self->settling = g_timeout_add (SETTLE_MILLISECONDS, on_settled, self);
}

static void
on_stream_closed (SmStream *stream, gpointer self)
{
  g_ptr_array_remove (((SmServer *) self)->streams, stream);
  note_visit (self);
}

static int
read_number (GHashTable *query, const char *name, int min, int max)
{
  const char *text = query != NULL ? g_hash_table_lookup (query, name) : NULL;
  gint64 number = 0;

  return text != NULL && g_ascii_string_to_signed (text, 10, min, max, &number, NULL) ? (int) number
                                                                                      : 0;
}

static SmPhoneQuery
read_query (GHashTable *fields)
{
  const char *list = fields != NULL ? g_hash_table_lookup (fields, "list") : NULL;
  SmPhoneQuery query = { (guint) read_number (fields, "hero", 0, G_MAXINT),
                         read_number (fields, "bonus", -SM_MAX_SCORE, SM_MAX_SCORE), "" };

  if (list != NULL && g_str_is_ascii (list))
    g_strlcpy (query.list, list, sizeof query.list);
  return query;
}

/* Notes that a phone has taken the @hero in place of the one it has @left. Returns whether that is
 * news. */
static gboolean
note_seats (SmServer *self, guint hero, guint left)
{
  gboolean is_news = g_hash_table_remove (self->taken, GUINT_TO_POINTER (left));

  return (!is_gone (GUINT_TO_POINTER (hero), NULL, self) &&
          g_hash_table_add (self->taken, GUINT_TO_POINTER (hero))) ||
         is_news;
}

static void
open_stream (SmServer *self, SoupServerMessage *message, GHashTable *fields)
{
  SmPhoneQuery query = read_query (fields);
  guint left = (guint) read_number (fields, "left", 0, G_MAXINT);
  g_autoptr (GString) head =
      g_string_new ("HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n");
  GIOStream *connection = sm_listener_release (self->listener, message);

  if (connection == NULL)
    return;
  for (guint i = 0; i < G_N_ELEMENTS (safeguards); i++)
    g_string_append_printf (head, "%s: %s\r\n", safeguards[i][0], safeguards[i][1]);
  g_string_append (head, "\r\n");
  if (self->streams->len == SM_MAX_STREAMS)
    g_ptr_array_remove_index (self->streams, 0);
  g_ptr_array_add (self->streams,
                   sm_stream_new (connection, head->str, query, on_stream_closed, self));
  tell (self, note_seats (self, query.hero, left) ? 0 : self->streams->len - 1);
  sm_session_welcome (self->session, query.hero);
  note_visit (self);
}

/* Takes @text. */
static void
respond (SoupServerMessage *message, SoupStatus status, const char *type, char *text)
{
  soup_server_message_set_status (message, status, NULL);
  soup_server_message_set_response (message, type, SOUP_MEMORY_TAKE, text, strlen (text));
}

static gboolean
is_own_json (SoupMessageHeaders *headers)
{
  const char *type = soup_message_headers_get_content_type (headers, NULL);
  const char *origin = soup_message_headers_get_list (headers, "Origin");
  g_autofree char *own =
      g_strconcat ("http://", soup_message_headers_get_one (headers, "Host"), NULL);

  return type != NULL && g_ascii_strcasecmp (type, JSON) == 0 &&
         (origin == NULL || g_str_equal (origin, own));
}

static void
take_command (SmServer *self, SoupServerMessage *message)
{
  g_autoptr (GBytes) body =
      soup_message_body_flatten (soup_server_message_get_request_body (message));
  g_autofree char *text = g_strndup (
      g_bytes_get_size (body) > 0 ? g_bytes_get_data (body, NULL) : "", g_bytes_get_size (body));
  g_autoptr (GError) error = NULL;
  char *answer;

  if (!is_own_json (soup_server_message_get_request_headers (message)))
    {
      respond (message, SOUP_STATUS_BAD_REQUEST, JSON,
               sm_refusal_to_json (
                   _("A command must be sent as application/json, and not by another site."),
                   SM_UNSET));
      return;
    }
  answer = sm_phone_answer (self->session, text, g_bytes_get_size (body), &error);
  respond (message, answer != NULL ? SOUP_STATUS_OK : SOUP_STATUS_BAD_REQUEST, JSON,
           answer != NULL ? answer : sm_refusal_to_json (error->message, SM_UNSET));
}

/* Whoever lacks the secret learns nothing from this. */
static void
respond_not_found (SoupServerMessage *message)
{
  respond (message, SOUP_STATUS_NOT_FOUND, SM_HTML, sm_asset_load_not_found ());
}

static void
answer_get (SmServer *self, SoupServerMessage *message, const char *route)
{
  const char *type = JSON;
  char *text = g_str_equal (route, "state") ? sm_game_to_json (get_game (self), SM_FOR_GUESTS)
                                            : sm_asset_load (route, &type);

  if (text != NULL)
    respond (message, SOUP_STATUS_OK, type, text);
  else
    respond_not_found (message);
}

/* What follows the secret in the message's path, or NULL if that is not there. */
static const char *
find_route (const SmServer *self, SoupServerMessage *message)
{
  const char *path = soup_server_message_get_uri (message) != NULL
                         ? g_uri_get_path (soup_server_message_get_uri (message))
                         : "";
  const char *end = path[0] == '/' ? strchr (path + 1, '/') : NULL;

  return end != NULL && sm_invitation_admits (self->invitation, path + 1, (gsize) (end - path - 1))
             ? end + 1
             : NULL;
}

static void
on_request (SoupServer *soup,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  SmServer *self = data;
  const char *route = find_route (self, message);
  const char *method = soup_server_message_get_method (message);

  if (route == NULL)
    {
      respond_not_found (message);
      return;
    }
  sm_session_refresh (self->session);
  if (method == SOUP_METHOD_POST && g_str_equal (route, "command"))
    take_command (self, message);
  else if (method == SOUP_METHOD_GET && g_str_equal (route, "events"))
    open_stream (self, message, query);
  else if (method == SOUP_METHOD_GET || method == SOUP_METHOD_HEAD)
    answer_get (self, message, route);
  else
    soup_server_message_set_status (message, SOUP_STATUS_METHOD_NOT_ALLOWED, NULL);
}

static void
add_size (const char *name, const char *value, gpointer size)
{
  *(gsize *) size += strlen (name) + strlen (value);
}

/* At the end of the headers, and after each piece of the body. */
static void
check_size (SoupServerMessage *message, SmServer *self)
{
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);
  goffset body = MAX (soup_message_headers_get_content_length (headers),
                      soup_server_message_get_request_body (message)->length);
  GUri *uri = soup_server_message_get_uri (message);
  g_autofree char *target = uri != NULL ? g_uri_to_string (uri) : g_strdup ("");
  gsize head = strlen (target);

  soup_message_headers_foreach (headers, add_size, &head);
  if (head > SM_MAX_REQUEST_BYTES || body > SM_MAX_REQUEST_BYTES)
    sm_listener_turn_away (self->listener, message,
                           find_route (self, message) != NULL ? SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE
                                                              : SOUP_STATUS_NOT_FOUND);
}

static void
on_chunk (SoupServerMessage *message, GBytes *chunk, SmServer *self)
{
  check_size (message, self);
}

static void
on_request_started (SmServer *self, SoupServerMessage *message)
{
  for (guint i = 0; i < G_N_ELEMENTS (safeguards); i++)
    soup_message_headers_replace (soup_server_message_get_response_headers (message),
                                  safeguards[i][0], safeguards[i][1]);
  g_signal_connect (message, "got-headers", G_CALLBACK (check_size), self);
  g_signal_connect (message, "got-chunk", G_CALLBACK (on_chunk), self);
}

SmServer *
sm_server_new (SmSession *session,
               SmInvitation *invitation,
               gboolean is_required,
               SmServerFunc changed,
               gpointer data,
               GError **error)
{
  g_autoptr (SmServer) self = g_new (SmServer, 1);

  *self = (SmServer){ invitation,
                      g_object_ref (session),
                      changed,
                      data,
                      soup_server_new (NULL, NULL),
                      .streams = g_ptr_array_new_with_free_func ((GDestroyNotify) sm_stream_free),
                      .taken = g_hash_table_new (NULL, NULL),
                      .journal = sm_journal_new () };
  if (!sm_game_start_ledger (get_game (self), error))
    return NULL;
  self->listener = listen_on (self, invitation->address, &invitation->port, is_required, error);
  if (self->listener == NULL)
    return NULL;

  self->trouble = sm_invitation_find_trouble (invitation);
  self->inhibitor = sm_inhibitor_new (_("A game is shared with phones"));

  soup_server_add_handler (self->soup, NULL, on_request, self, NULL);
  g_signal_connect_swapped (self->soup, "request-started", G_CALLBACK (on_request_started), self);
  self->beat = g_timeout_add_seconds (BEAT_SECONDS, on_beat, self);
  self->refresh = g_timeout_add (REFRESH_MILLISECONDS, on_refresh, self);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (publish), self);
  publish (self);
  return g_steal_pointer (&self);
}

void
sm_server_free (SmServer *self)
{
  g_clear_handle_id (&self->beat, g_source_remove);
  g_clear_handle_id (&self->refresh, g_source_remove);
  g_clear_handle_id (&self->settling, g_source_remove);
  g_clear_pointer (&self->inhibitor, sm_inhibitor_free);
  g_clear_pointer (&self->listener, sm_listener_free);
  soup_server_disconnect (self->soup);
  g_object_unref (self->soup);
  g_ptr_array_unref (self->streams);
  g_signal_handlers_disconnect_by_data (self->session, self);
  g_object_unref (self->session);
  g_hash_table_unref (self->taken);
  sm_journal_free (self->journal);
  g_free (self->game);
  g_free (self->stamp);
  g_free (self);
}

const SmInvitation *
sm_server_get_invitation (const SmServer *self)
{
  return self->invitation;
}

guint
sm_server_count_pages (const SmServer *self)
{
  return self->streams->len;
}

char *
sm_server_describe_pages (const SmServer *self)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_others = 0;

  for (guint i = 0; i < self->streams->len; i++)
    {
      SmHero *hero = sm_actor_as_hero (sm_state_actor (
          sm_game_state (get_game (self)), sm_stream_query (self->streams->pdata[i])->hero));

      n_others += hero == NULL;
      if (hero == NULL || g_ptr_array_find (named, hero, NULL))
        continue;
      g_ptr_array_add (named, hero);
      sm_text_append (text, ", ", hero->name);
    }
  if (n_others > 0)
    sm_text_append_printf (
        text, ", ", ngettext ("%u screen without a hero", "%u screens without a hero", n_others),
        n_others);
  return g_strdup_printf (text->len > 0 ? _("Connected: %s") : _("No phone is connected."),
                          text->str);
}
