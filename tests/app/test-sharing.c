/* The window as the phones' host, on loopback. */

#include "sm-ui.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <libsoup/soup.h>
#include <net/if.h>

#define TABLE "hero add Ada scout; hero add Bo engineer; enemy add warden; enemy add warden"

/* These two stand in for the C library's. The network is loopback, and a Wi-Fi that is in truth
 * another address on it. */
static const char *wifi;

int
getifaddrs (struct ifaddrs **ifap)
{
  static struct sockaddr_in addresses[2] = { { AF_INET }, { AF_INET } };
  static struct ifaddrs interfaces[] = {
    { &interfaces[1], (char *) "wlan0", IFF_RUNNING, (struct sockaddr *) &addresses[0] },
    { NULL, (char *) "lo", IFF_RUNNING | IFF_LOOPBACK, (struct sockaddr *) &addresses[1] },
  };

  inet_pton (AF_INET, wifi != NULL ? wifi : "", &addresses[0].sin_addr);
  inet_pton (AF_INET, "127.0.0.1", &addresses[1].sin_addr);
  *ifap = &interfaces[wifi == NULL];
  return 0;
}

void
freeifaddrs (struct ifaddrs *ifa)
{
}

static const SmServer *
get_server (void)
{
  return sm_sharing_get_server (sm_window_get_sharing (sm_ui_window ()));
}

static void
on_answered (GObject *session, GAsyncResult *result, gpointer answer)
{
  *(GBytes **) answer = soup_session_send_and_read_finish (SOUP_SESSION (session), result, NULL);
}

static char *
find_url (void)
{
  return sm_invitation_url (sm_sharing_get_invitation (sm_window_get_sharing (sm_ui_window ())));
}

static void
send_as_bo (const char *command)
{
  g_autoptr (GProxyResolver) direct = g_simple_proxy_resolver_new (NULL, NULL);
  g_autoptr (SoupSession) session = soup_session_new_with_options ("proxy-resolver", direct, NULL);
  g_autofree char *url = find_url ();
  g_autofree char *route = g_strconcat (url, "command", NULL);
  g_autoptr (SoupMessage) message = soup_message_new (SOUP_METHOD_POST, route);
  gint64 revision = sm_game_revision (sm_ui_game ());
  char *body = g_strdup_printf ("{\"id\":\"%d\",\"seen\":%d,\"hero\":\"Bo\",\"command\":\"%s\"}",
                                (int) revision, (int) revision, command);
  g_autoptr (GBytes) bytes = g_bytes_new_take (body, strlen (body));
  g_autoptr (GBytes) answer = NULL;

  soup_message_set_request_body_from_bytes (message, "application/json", bytes);
  soup_session_send_and_read_async (session, message, G_PRIORITY_DEFAULT, NULL, on_answered,
                                    &answer);
  SM_AWAIT (answer != NULL);
  g_assert_cmpint (sm_game_revision (sm_ui_game ()), ==, revision + 1);
  sm_ui_settle ();
}

static char *
scan_screen (void)
{
  char *scanned = NULL;

  g_assert_true (g_spawn_command_line_sync (
      "sh -c 'import -window root png:- | zbarimg --quiet --raw --nodbus -'", &scanned, NULL, NULL,
      NULL));
  return g_strchomp (scanned);
}

static void
test_dialog (void)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *scanned = NULL;
  g_autofree char *resumed = NULL;

  sm_ui_start (TABLE);
  g_assert_null (get_server ());
  sm_ui_keys ("ctrl+p");
  sm_assert_shown ("No phone is connected");
  sm_assert_fits ("100-share");
  first = find_url ();
  scanned = scan_screen ();
  g_assert_true (g_str_has_prefix (first, "http://127.0.0.1:"));
  g_assert_cmpstr (scanned, ==, first);

  sm_ui_click ("New code");
  second = find_url ();
  g_assert_cmpstr (second, !=, first);
  sm_ui_click ("Stop sharing");
  g_assert_null (get_server ());
  sm_ui_click ("Start sharing");
  resumed = find_url ();
  g_assert_cmpstr (resumed, ==, second);

  sm_ui_keys ("Escape");
  g_settings_set_int (sm_ui_settings (), "zoom", 300);
  sm_assert_fits ("300-sharing");
  sm_ui_click ("Phones: 0");
  sm_assert_fits ("300-share");
  sm_ui_keys ("Escape");
}

static void
test_phones_take_nothing_away (void)
{
  GtkWidget *focus;

  sm_ui_start (TABLE);
  sm_ui_keys ("ctrl+p Escape plus v");
  send_as_bo ("check Bo intelligence 1");
  sm_assert_shown ("Bo, Intelligence 4 against 1");
  sm_ui_keys ("3");
  sm_assert_shown ("Ada, Vision 5 against 3");

  /* The digit was meant as a target, so it must not answer the phone's question. */
  sm_session_run (sm_ui_session (), SM_STRV ("variant", "tracks"));
  sm_ui_keys ("alt+1 v");
  send_as_bo ("attack Bo A");
  sm_ui_keys ("2");
  g_assert_true (sm_state_is_waiting (sm_ui_state ()));
  send_as_bo ("spend 0");
  sm_ui_keys ("2");
  sm_assert_shown ("Ada, Vision 4 against 2");

  sm_ui_keys ("Escape ctrl+b");
  focus = sm_ui_find ("Full health");
  gtk_widget_grab_focus (focus);
  sm_ui_type ("17");
  focus = gtk_root_get_focus (GTK_ROOT (sm_ui_top ()));
  send_as_bo ("rest Bo");
  g_assert_true (gtk_root_get_focus (GTK_ROOT (sm_ui_top ())) == focus);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (focus)), ==, "17");
  sm_ui_keys ("Escape");
}

static void
forget_picked_address (void)
{
  g_auto (SmInvitation) invitation;

  sm_invitation_load (&invitation, SM_WINDOW_HOST);
  invitation.is_picked = FALSE;
  g_assert_true (sm_invitation_save (&invitation, NULL));
}

static void
test_network (void)
{
  static const char *const addresses[] = { "127.0.0.2", "127.0.0.3" };
  const char *game = sm_ui_start (TABLE);

  forget_picked_address ();
  sm_ui_keys ("ctrl+p");
  sm_assert_shown ("on no network");
  for (guint i = 0; i < G_N_ELEMENTS (addresses); i++)
    {
      g_autofree char *scanned = NULL;

      wifi = addresses[i];
      SM_AWAIT (g_str_equal (sm_server_get_invitation (get_server ())->address, wifi));
      sm_assert_contains (sm_session_get_notice (sm_ui_session ()), "The network has changed");
      send_as_bo ("rest Bo");
      g_assert_false (sm_ui_shows ("on no network"));
      scanned = scan_screen ();
      sm_assert_contains (scanned, wifi);
    }
  sm_ui_keys ("Escape");

  /* On another network, a game is not shared unasked. */
  sm_ui_close ();
  wifi = NULL;
  sm_ui_launch (game);
  g_assert_null (get_server ());
}

static void
test_resuming (void)
{
  const char *game = sm_ui_start (TABLE);

  sm_ui_keys ("ctrl+p Escape");
  sm_ui_close ();
  sm_ui_launch (game);
  sm_assert_shown ("shared with phones again");
  send_as_bo ("rest Bo");

  sm_ui_close ();
  sm_ui_start ("hero add Cy spy");
  g_assert_null (get_server ());

  sm_ui_close ();
  sm_ui_launch (game);
  sm_ui_keys ("ctrl+p");
  sm_ui_click ("Stop sharing");
  sm_ui_keys ("Escape");
  sm_ui_close ();
  sm_ui_launch (game);
  g_assert_null (get_server ());
}

static void
on_inhibit (GDBusConnection *bus,
            const char *sender,
            const char *path,
            const char *interface,
            const char *method,
            GVariant *arguments,
            GDBusMethodInvocation *invocation,
            gpointer inhibitor)
{
  guint flags;

  g_variant_get_child (arguments, 1, "u", &flags);
  g_assert_cmpuint (flags, ==, GTK_APPLICATION_INHIBIT_SUSPEND);
  *(char **) inhibitor = g_strdup (sender);
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(o)", "/request"));
}

static gboolean
ask_bus (GDBusConnection *bus, const char *method, GVariant *arguments)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus", method,
                                   arguments, NULL, 0, -1, NULL, NULL);

  return reply != NULL;
}

/* The portal ends a request when its sender leaves the bus. */
static void
test_staying_awake (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GDBusNodeInfo) portal = g_dbus_node_info_new_for_xml (
      "<node><interface name='org.freedesktop.portal.Inhibit'><method name='Inhibit'>"
      "<arg type='s'/><arg type='u'/><arg type='a{sv}'/><arg type='o' direction='out'/>"
      "</method></interface></node>",
      NULL);
  g_autofree char *inhibitor = NULL;
  guint object = g_dbus_connection_register_object (
      bus, "/org/freedesktop/portal/desktop", portal->interfaces[0],
      &(GDBusInterfaceVTable){ on_inhibit }, &inhibitor, NULL, NULL);

  sm_ui_start (TABLE);
  g_assert_true (
      ask_bus (bus, "RequestName", g_variant_new ("(su)", "org.freedesktop.portal.Desktop", 0)));
  sm_ui_keys ("ctrl+p");
  SM_AWAIT (inhibitor != NULL);
  g_assert_true (ask_bus (bus, "GetNameOwner", g_variant_new ("(s)", inhibitor)));
  sm_ui_click ("Stop sharing");
  SM_AWAIT (!ask_bus (bus, "GetNameOwner", g_variant_new ("(s)", inhibitor)));
  sm_ui_keys ("Escape");
  g_dbus_connection_unregister_object (bus, object);
}

static void
test_a_friend_interrupts (void)
{
  sm_ui_start_on (SM_TEST_MAPS, SM_TEST_PARTY "; resolver dice; mission pump");
  sm_ui_keys ("ctrl+p Escape alt+1 v Right Right Right");
  send_as_bo ("check Bo vision 2");
  sm_assert_shown ("Bo");
  sm_ui_keys ("Escape Escape k");
  g_assert_false (sm_state_is_waiting (sm_ui_state ()));
  send_as_bo ("check Bo vision 2");
  g_action_group_activate_action (G_ACTION_GROUP (sm_ui_window ()), "intent",
                                  g_variant_new ("(su)", "section", 3));
  sm_assert_shown ("Pump room: 2 links away");
}

static void
test_a_friends_question_is_theirs (void)
{
  sm_ui_start (SM_TEST_PARTY "; variant tokens");
  sm_ui_keys ("ctrl+p Escape");
  send_as_bo ("check Bo vision 5");
  sm_ui_keys ("v 3");
  g_assert_true (sm_state_is_waiting (sm_ui_state ()));
  sm_ui_keys ("Escape 3");
  sm_assert_state (sm_ui_game (), "heroes.1.tokens=7");
}

static void
test_a_friends_undo_is_told (void)
{
  sm_ui_start (TABLE);
  sm_ui_keys ("ctrl+p Escape");
  send_as_bo ("check Bo vision 2");
  send_as_bo ("undo");
  sm_assert_shown ("Undone: Bo");
}

static void
test_a_friends_question_outlasts_a_restart (void)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, NULL);
  g_autoptr (GSocketConnection) phone = NULL;
  g_autofree char *url = NULL;
  g_autofree char *request = NULL;

  sm_ui_start (SM_TEST_PARTY "; variant tokens; check Bo vision 5");
  sm_ui_keys ("ctrl+p Escape");
  url = find_url ();
  request = g_strdup_printf ("GET %sevents?hero=2 HTTP/1.1\r\nHost: x\r\n\r\n",
                             strchr (url + strlen ("http://"), '/'));
  phone = g_socket_client_connect_to_uri (client, url, 0, NULL, NULL);
  g_assert_true (g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (phone)),
                                            request, strlen (request), NULL, NULL, NULL));
  SM_AWAIT (sm_session_get_selection (sm_ui_session ())->awaits_guest);
  sm_ui_keys ("v 3");
  sm_assert_shown ("Another player's check is waiting");
  g_assert_true (sm_state_is_waiting (sm_ui_state ()));
}

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/sharing/dialog", test_dialog);
  g_test_add_func ("/app/sharing/phones-take-nothing-away", test_phones_take_nothing_away);
  g_test_add_func ("/app/sharing/network", test_network);
  g_test_add_func ("/app/sharing/resuming", test_resuming);
  g_test_add_func ("/app/sharing/staying-awake", test_staying_awake);
  g_test_add_func ("/app/sharing/a-friend-interrupts", test_a_friend_interrupts);
  g_test_add_func ("/app/sharing/a-friends-question-is-theirs", test_a_friends_question_is_theirs);
  g_test_add_func ("/app/sharing/a-friends-undo-is-told", test_a_friends_undo_is_told);
  g_test_add_func ("/app/sharing/a-friends-question-outlasts-a-restart",
                   test_a_friends_question_outlasts_a_restart);
  return g_test_run ();
}
