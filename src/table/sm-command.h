/* A command is a move spelt as words, whether they were typed or a button holds them. */
#pragma once

#include "sm-event.h"
#include "sm-move.h"

typedef struct
{
  const char *const *words; /* NULL-terminated */
  gint64 time;
  gint64 begun;                   /* when the player began to enter it, or 0 */
  gboolean is_untimed;            /* the report is to take no time from it */
  gboolean is_unasked;            /* it answers a question that nobody was shown */
  guint author;                   /* the id of the hero whose player sent it, if that is known */
  SmPack *pack;                   /* for "adopt", a pack that is not on disk; else NULL */
  const char *const *other_verbs; /* optional: the front end's own, to suggest for a near miss */
} SmCommand;

typedef struct
{
  const char *name;  /* one word or two */
  const char *usage; /* untranslated, like help */
  const char *help;
} SmVerbHelp;

/* Fills in the zeroed @move, which needs clearing even if the command is refused. */
gboolean
sm_command_parse (const SmCommand *self, const SmState *state, SmMove *move, GError **error);

/* Only the verb, without reading any file that the command may name. */
const SmVerb *sm_command_find_verb (const SmCommand *self, GError **error);

/* Reads "HERO ATTRIBUTE-OR-SKILL TARGET" and its options, as "check" does. */
gboolean sm_command_parse_check (const char *const *args,
                                 const SmState *state,
                                 SmAction *action,
                                 GError **error);

/* The words of a listed move. */
GStrv sm_move_spell (const SmMove *self, const SmState *state);

/* Makes the command's parsed @move on a copy of @state, and narrates it as @event. Returns the
 * copy, or refuses. @previous is the event that led to @state. */
SmState *sm_command_apply (const SmCommand *self,
                           const SmMove *move,
                           const SmState *state,
                           const SmEvent *previous,
                           SmEvent **event,
                           GError **error);

/* The verb at @position in the order of the help, or NULL past the last. */
const SmVerbHelp *sm_command_verb (guint position);

/* Refuses too few or too many arguments, showing the verb's usage. */
gboolean
sm_verb_check_count (const SmVerbHelp *verb, guint count, guint min, guint max, GError **error);
