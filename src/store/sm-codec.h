/* States and events as JSON. docs/saved-games.md describes the members. */
#pragma once

#include "sm-event.h"
#include "sm-json.h"

/* Adds the state's members to the open object. Without @secrets, leaves out the generator and the
 * order of the cards. */
void sm_state_write (const SmState *self, gboolean secrets, JsonBuilder *builder);
char *sm_state_to_json (const SmState *self);
char *sm_event_to_json (const SmEvent *self);

/* These return NULL for anything that the functions above could not have written. */
SmState *sm_state_from_json (const char *text, SmPack *pack);
SmEvent *sm_event_from_json (const char *text);
