/* A card that tells something and has effects: an event, loot, a rumour. */
#pragma once

#include "sm-deck.h"
#include "sm-effect.h"

typedef struct
{
  SmCard card;
  const char *name;
  const char *text; /* may be NULL */
  gboolean once;    /* it stays out until a mission starts */
  SmList effects;
} SmStoryCard;

extern const SmCardType sm_story_card_type;

static inline gboolean
sm_deck_is_story (const SmDeck *self)
{
  return self->cards.len > 0 && sm_deck_card_type (self) == &sm_story_card_type;
}
