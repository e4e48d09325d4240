/* The pieces that the page's JSON is made of. ui/web/types.d.ts has their members. */
#pragma once

#include "sm-control.h"
#include "sm-json.h"
#include "sm-news.h"

/* What is empty or false is left out. */
void sm_phone_add_text (JsonBuilder *builder, const char *name, const char *text);
void sm_phone_take_text (JsonBuilder *builder, const char *name, char *text);
void sm_phone_take_speech (JsonBuilder *builder, const char *name, char *text);
void sm_phone_add_flag (JsonBuilder *builder, const char *name, gboolean flag);

/* The members of @control, into the open object. */
void sm_phone_write_control (JsonBuilder *builder, const SmControl *control);
void sm_phone_add_controls (JsonBuilder *builder, const char *name, const GPtrArray *controls);

JsonNode *sm_phone_build_verdict (const SmState *state, const SmEvent *event);
