/* What "play" and "show" print about a game, for people or as one line of JSON. */
#pragma once

#include "sm-cli.h"
#include "sm-game.h"
#include "sm-json.h"
#include "sm-moves.h"

typedef struct
{
  SmGame *game;
  SmFormat format;
  gboolean show_odds;
  gboolean finished;
  gboolean at_prompt; /* a person is typing */
  guint
      listed; /* the id of the hero whose moves were last asked for by name, until the next step */
  guint line; /* of a script, from 1; 0 at the prompt */
} SmPlay;

/* Answers with the step that the game is at. @lead, if given, is said in place of its title. */
void sm_reply_step (const SmPlay *play, const char *lead);

/* For people, after a step: a new scene, and the recap of a mission that has just ended. */
void sm_reply_progress (const SmPlay *play);

/* For people: the round, the counters and whose turn it is, and at the prompt their moves. */
void sm_reply_status (const SmPlay *play);

/* Answers with @text, which it frees, and then with any open question. */
void sm_reply_text (const SmPlay *play, char *text);
void sm_reply_odds (const SmPlay *play, const SmForecast *forecast);
void sm_reply_moves (const SmPlay *play);
void sm_reply_error (const SmPlay *play, const GError *error);

/* The moves that "moves" shows, and that their numbers stand for. Returns whose they are. */
const SmHero *sm_play_list_moves (const SmPlay *play, SmMoves *moves);

/* The whole table in words. */
char *sm_describe_game (const SmGame *game);

/* Runs the command in @words, whether it changes the game or only looks at it. */
gboolean sm_play_run (SmPlay *play, const char *const *words, GError **error);

/* The name of the command at @position among all that sm_play_run() knows, or NULL. */
const SmVerbHelp *sm_play_verb (guint position);
