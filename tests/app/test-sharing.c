/* The window as the phones' host, on loopback. */

#include "sm-ui.h"

#include <libsoup/soup.h>

#define TABLE "hero add Ada scout; hero add Bo engineer; enemy add warden; enemy add warden"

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
  g_assert_null (sm_sharing_get_server (sm_window_get_sharing (sm_ui_window ())));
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
  g_assert_null (sm_sharing_get_server (sm_window_get_sharing (sm_ui_window ())));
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
  sm_session_run (sm_ui_session (), SM_COMMAND ("variant", "tracks"));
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

int
main (int argc, char **argv)
{
  sm_ui_init (&argc, &argv);
  g_test_add_func ("/app/sharing/dialog", test_dialog);
  g_test_add_func ("/app/sharing/phones-take-nothing-away", test_phones_take_nothing_away);
  return g_test_run ();
}
