/* What a program is answered, by the terminal and by the server alike: one line of JSON.
 * docs/command-line.md lists the members. */
#pragma once

#include "sm-action.h"
#include "sm-codec.h"
#include "sm-game.h"
#include "sm-moves.h"

/* @lead, if given, is said in place of the step's own words. */
char *sm_answer_step (SmMoment moment, const char *lead);
char *sm_answer_text (SmMoment moment, const char *text);
char *sm_answer_odds (SmMoment moment, const SmForecast *forecast);
char *sm_answer_moves (SmMoment moment, const SmMoves *moves, gboolean hides_odds);

/* @line is that of a script, or SM_UNSET. */
char *sm_answer_refusal (const char *message, int line);
char *sm_answer_state (const SmGame *game, SmAudience audience);

/* Adds the "dice" and the "cards" to the open object. */
void sm_pieces_write (const GPtrArray *pieces, const SmPack *pack, JsonBuilder *builder);

/* The last steps, a line each. @length is their number as it was typed, or NULL. */
char *sm_describe_log (SmGame *game, const char *length, GError **error);
