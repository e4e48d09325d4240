/* The subcommands that only the helper program can run. */

#include "sm-cli.h"

#include <glib/gi18n.h>

const SmSubcommand sm_cli_print = {
  .name = "print",
  .summary =
      N_("Make a PDF of a variant's cards or dice, of hero boards, or of the whole prototype"),
  .options = "pack variant output paper sticker boards game all large backs",
  .examples =
      "  shipmate-cli print --variant ticks --output ticks.pdf\n"
      "  shipmate-cli print --variant go-first --sticker 20 --paper letter --output dice.pdf\n"
      "  shipmate-cli print --variant tracks --boards --output boards.pdf\n"
      "  shipmate-cli print --all --large --backs --output prototype.pdf\n",
  .run = sm_cli_run_print,
};

const SmSubcommand sm_cli_serve = {
  .name = "serve",
  .operands = N_("GAME"),
  .most_files = 1,
  .summary = N_("Share a game with the phones on this network"),
  .options = "pack seed listen port new-code hide-odds format",
  .examples = "  shipmate-cli serve evening.shipmate\n"
              "  shipmate-cli serve evening.shipmate --listen 192.168.1.20 --port 8000\n",
  .run = sm_cli_run_serve,
};
