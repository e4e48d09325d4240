/* What a command is answered, and that as one line of JSON. docs/command-line.md has the members.
 */
#pragma once

#include "sm-codec.h"
#include "sm-game.h"
#include "sm-moves.h"

typedef enum
{
  SM_REPLY_TEXT,
  SM_REPLY_STEP, /* the one that the game is at; a text is said in place of its title */
  SM_REPLY_ODDS,
  SM_REPLY_MOVES,
} SmReplyKind;

typedef struct
{
  /* The asker sets these. */
  gboolean is_for_people; /* who are also offered a colleague's re-roll, and told each command */
  gboolean hides_odds;    /* from the JSON */

  SmReplyKind kind;
  char *text;
  SmForecast forecast;
  SmMoves moves;
  const SmHero *hero;  /* whose moves they are, or NULL */
  gboolean has_moved;  /* the game is at another step */
  gboolean has_opened; /* it is another game */
  gboolean quits;
} SmReply;

void sm_reply_clear (SmReply *self);
char *sm_reply_to_json (const SmReply *self, SmMoment moment);

/* @line is that of a script, or SM_UNSET. */
char *sm_refusal_to_json (const char *message, int line);
char *sm_game_to_json (const SmGame *game, SmAudience audience);

/* Adds the "dice" and the "cards" to the open object. */
void sm_pieces_write (const GPtrArray *pieces, const SmPack *pack, JsonBuilder *builder);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SmReply, sm_reply_clear)
