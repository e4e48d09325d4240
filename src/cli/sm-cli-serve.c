/* shipmate-cli serve: shares a game with phones, without a window. */

#include "sm-addresses.h"
#include "sm-cli.h"
#include "sm-server.h"
#include "sm-text.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* Two rows to a line, with the light modules in ink. A terminal is given the colours, which may be
 * the other way round. */
static void
print_code (const SmInvitation *invitation)
{
  static const char *const blocks[2][2] = { { "█", "▀" }, { "▄", " " } };
  gboolean is_terminal = isatty (STDOUT_FILENO);
  int size;
  g_autofree guint8 *dark = sm_invitation_draw (invitation, &size);

  for (int y = 0; y < size; y += 2)
    {
      (void) fputs (is_terminal ? "\033[97;40m" : "", stdout);
      for (int x = 0; x < size; x++)
        (void) fputs (blocks[dark[y * size + x]][y + 1 < size && dark[(y + 1) * size + x]], stdout);
      (void) fputs (is_terminal ? "\033[0m\n" : "\n", stdout);
    }
}

static void
print_invitation (const SmInvitation *invitation, SmFormat format)
{
  g_autofree char *url = sm_invitation_url (invitation);
  g_autoptr (GPtrArray) addresses = sm_addresses_list ();
  g_autoptr (GString) others = g_string_new (NULL);
  const char *trouble = sm_invitation_find_trouble (invitation);

  if (trouble != NULL && format == SM_FORMAT_JSON && !invitation->is_picked)
    g_printerr ("%s\n", trouble);
  if (format == SM_FORMAT_JSON)
    {
      g_print ("{\"url\": \"%s\"}\n", url);
      return;
    }
  for (guint i = 0; i < addresses->len; i++)
    {
      const SmAddress *address = addresses->pdata[i];

      if (!g_str_equal (address->text, invitation->address))
        sm_text_append_printf (others, ", ", "%s (%s)", address->text, address->interface);
    }
  print_code (invitation);
  g_print (
      "%s\n%s\n", url,
      _("Scan the code with a phone on the same network. Ctrl+C stops; every step is already saved."));
  if (trouble != NULL)
    g_print ("%s\n", trouble);
  if (others->len > 0)
    g_print (_("If phones cannot connect, try --listen with another address: %s\n"), others->str);
}

typedef struct
{
  SmFormat format;
  char *pages; /* as last printed */
} Printer;

static void
on_changed (const SmServer *server, SmServerChange change, gpointer data)
{
  Printer *printer = data;
  g_autofree char *pages = sm_server_describe_pages (server);

  if (change == SM_SERVER_NETWORK)
    print_invitation (sm_server_get_invitation (server), printer->format);
  else if (printer->format == SM_FORMAT_TEXT && g_strcmp0 (pages, printer->pages) != 0)
    g_print ("%s\n", pages);
  g_free (printer->pages);
  printer->pages = g_steal_pointer (&pages);
}

static gboolean
on_signal (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static void
serve (const SmInvitation *invitation, SmFormat format)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  guint interrupt = g_unix_signal_add (SIGINT, on_signal, loop);
  guint terminate = g_unix_signal_add (SIGTERM, on_signal, loop);

  /* Only now, as whoever has read it may stop the server at once. */
  print_invitation (invitation, format);
  g_main_loop_run (loop);
  g_source_remove (interrupt);
  g_source_remove (terminate);
}

static gboolean
run (const SmArgs *args, GError **error)
{
  g_autoptr (SmSession) session = NULL;
  g_auto (SmInvitation) invitation = { NULL };
  g_autoptr (SmServer) server = NULL;
  g_autoptr (GError) trouble = NULL;
  Printer printer = { SM_FORMAT_TEXT, NULL };
  int port = 0;

  if (!sm_args_format (args, SM_FORMAT_JSON, &printer.format, error) ||
      !sm_args_number (args->port, "--port", 0, SM_MAX_PORT, &port, error) ||
      (session = sm_args_session (args, error)) == NULL)
    return FALSE;
  sm_invitation_load (&invitation, sm_game_path (sm_session_get_game (session)));
  if (args->listen != NULL)
    sm_invitation_pick_address (
        &invitation, sm_text_equal (args->listen, "localhost") ? "127.0.0.1" : args->listen);
  if (args->new_code)
    sm_invitation_renew_secret (&invitation);
  if (port != 0)
    invitation.port = port;
  server = sm_server_new (session, &invitation, port != 0, on_changed, &printer, error);
  if (server == NULL)
    return FALSE;

  if (!sm_invitation_save (&invitation, &trouble))
    g_printerr ("%s\n", trouble->message);
  serve (&invitation, printer.format);
  g_free (printer.pages);
  return TRUE;
}

const SmSubcommand sm_cli_serve = {
  .name = "serve",
  .operands = N_("GAME"),
  .most_files = 1,
  .summary = N_("Share a game with the phones on this network"),
  .options = "pack seed listen port new-code hide-odds format",
  .examples = "  shipmate-cli serve evening.shipmate\n"
              "  shipmate-cli serve evening.shipmate --listen 192.168.1.20 --port 8000\n",
  .run = run,
};
