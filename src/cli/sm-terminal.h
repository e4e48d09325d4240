/* What "play" and "show" print about a game, for people or as one line of JSON. */
#pragma once

#include "sm-cli.h"
#include "sm-commands.h"

typedef struct
{
  SmSession *session;
  SmFormat format;
  gboolean at_prompt; /* a person is typing */
  gboolean finished;
  guint line; /* of a script, from 1; 0 at the prompt */
} SmTerminal;

/* Runs the command, and prints its answer or its refusal. */
void sm_terminal_run (SmTerminal *self, const char *const *words);
void sm_terminal_refuse (const SmTerminal *self, const GError *error);

/* At the prompt and in turns, lists the moves unasked. */
void sm_terminal_offer_moves (SmTerminal *self);
