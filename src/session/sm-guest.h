/* A player who sends commands from a phone: what they may do, and whether a late command still
 * means what they saw. All that is not named here is refused, so a new verb is the host's alone. */
#pragma once

#include "sm-game.h"

typedef struct
{
  SmReceipt receipt;
  gint64 seen; /* the revision that they were showing */
  gboolean skips_foregone;
  GTimeSpan took; /* from their first tap to the command, by their own clock */
} SmGuest;

/* @verb may be NULL. */
gboolean sm_guest_has_verb (const SmVerb *verb);

/* @hero may be NULL, for one who has none yet. */
gboolean sm_guest_owns_step (const SmHero *hero, const SmEvent *step, GError **error);

gboolean sm_guest_knows_game (const SmGuest *self, SmGame *game, GError **error);
gboolean
sm_guest_may_step (const SmGuest *self, SmGame *game, const SmCommand *command, GError **error);
gboolean sm_guest_may_undo (const SmGuest *self, SmGame *game, GError **error);
