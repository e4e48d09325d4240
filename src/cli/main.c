#include "config.h"

#include "sm-cli.h"
#include "sm-install.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

enum
{
  DONE,
  REFUSED,
  BAD_USAGE
};

static const SmSubcommand *const subcommands[] = {
  &sm_cli_play,     &sm_cli_show,   &sm_cli_serve,   &sm_cli_resolve, &sm_cli_odds,
  &sm_cli_simulate, &sm_cli_check,  &sm_cli_compare, &sm_cli_balance, &sm_cli_level,
  &sm_cli_tune,     &sm_cli_report, &sm_cli_print,   &sm_cli_export,  &sm_cli_import,
};

/* Output is UTF-8 in every locale, where GLib's default would turn accents into question marks.
 * No text of a user's may steer the terminal, so controls are spelt out, in the way that JSON reads
 * back. A failed write shows in ferror() at the end. */
static void
print_to (FILE *stream, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) plain = g_string_sized_new (strlen (valid));

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    if (*p != '\n' && *p != '\t' && sm_unichar_is_control (g_utf8_get_char (p)))
      g_string_append_printf (plain, "\\u%04x", g_utf8_get_char (p));
    else
      g_string_append_len (plain, p, g_utf8_next_char (p) - p);
  (void) fputs (plain->str, stream);
  (void) fflush (stream);
}

static void
print_out (const char *text)
{
  print_to (stdout, text);
}

static void
print_error (const char *text)
{
  print_to (stderr, text);
}

static void
print_overview (void (*print) (const char *, ...))
{
  print ("%s\n\n%s\n\n", _("Usage: shipmate-cli COMMAND [OPTION…]"),
         _("Resolve checks, play missions and compare variants in the terminal."));
  for (guint i = 0; i < G_N_ELEMENTS (subcommands); i++)
    print ("  %-10s%s\n", subcommands[i]->name, _(subcommands[i]->summary));
  print (
      "\n%s\n  shipmate-cli play evening.shipmate\n  shipmate-cli resolve --score 3 --target 2\n  shipmate-cli odds --help\n",
      _("Examples:"));
}

static gboolean
run (char **argv, GError **error)
{
  const char *names[G_N_ELEMENTS (subcommands) + 1] = { NULL };
  g_auto (SmArgs) args = { NULL };
  g_autofree char *remedy = NULL;
  g_autofree char *program = g_strconcat ("shipmate-cli ", argv[0], NULL);
  int found;

  for (guint i = 0; i < G_N_ELEMENTS (subcommands); i++)
    names[i] = subcommands[i]->name;
  found = sm_text_find (argv[0], names);
  g_set_prgname (found >= 0 ? program : "shipmate-cli");
  if (found >= 0)
    return sm_args_parse (&args, subcommands[found], argv, error) &&
           subcommands[found]->run (&args, error);

  remedy = sm_text_suggest (argv[0], names);
  return sm_fail (error, SM_ERROR_USAGE, _("There is no command “%s”. %s"), argv[0], remedy);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  sm_install_init_locale ();
  g_set_print_handler (print_out);
  g_set_printerr_handler (print_error);

  /* A limit on file size should be an error that SQLite rolls back, not a sudden death. */
  (void) signal (SIGXFSZ, SIG_IGN);

  if (argc < 2)
    {
      print_overview (g_printerr);
      return BAD_USAGE;
    }

  if (g_strv_contains (SM_STRV ("--help", "-h", "help"), argv[1]))
    print_overview (g_print);
  else if (g_str_equal (argv[1], "--version"))
    g_print ("shipmate-cli %s\n", PACKAGE_VERSION);
  else if (run (argv + 1, &error) && ferror (stdout))
    sm_fail (&error, SM_ERROR_FILE, _("The output could not be written."));
  if (error == NULL)
    return DONE;

  g_printerr ("%s\n", error->message);
  if (error->domain != G_OPTION_ERROR && !g_error_matches (error, SM_ERROR, SM_ERROR_USAGE))
    return REFUSED;

  g_printerr (_("See “%s --help”.\n"), g_get_prgname ());
  return BAD_USAGE;
}
