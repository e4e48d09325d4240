/* States and events as JSON. docs/saved-games.md describes the members. */
#pragma once

#include "sm-event.h"
#include "sm-json.h"

/* Who a state is written for. The table is told neither the generator nor the order of the cards,
 * and a guest not the hidden counters either. */
typedef enum
{
  SM_FOR_GUESTS,
  SM_FOR_THE_TABLE,
  SM_FOR_THE_FILE
} SmAudience;

/* Adds the state's members to the open object. */
void sm_state_write (const SmState *self, SmAudience audience, JsonBuilder *builder);
char *sm_state_to_json (const SmState *self);
char *sm_event_to_json (const SmEvent *self);

/* These return NULL for anything that the functions above could not have written. */
SmState *sm_state_from_json (const char *text, SmPack *pack);
SmEvent *sm_event_from_json (const char *text);
