/* A deck as one check sees it. Cards that the check reads alike are one card, so the odds of a mix
 * of hundreds of kinds take no longer than those of a handful. */
#pragma once

#include "sm-method.h"

typedef struct SmDigest SmDigest;

/* Starts with no copies of any card of @deck, which stands in for the variant's own. */
SmDigest *sm_digest_new (const SmVariant *variant, const SmDeck *deck, const SmCheck *check);
void sm_digest_free (SmDigest *self);

/* Adds @copies, which may be negative, of the card at @position in the deck. */
void sm_digest_add (SmDigest *self, guint position, int copies);
SmOdds sm_digest_odds (const SmDigest *self);
