/* JSON-GLib with fewer words, and reading that cannot crash on a damaged document. */
#pragma once

#include "sm-entry.h"

#include <json-glib/json-glib.h>

/* Writing. Each adds a member, or an array element if @name is NULL. */
void sm_json_add_int (JsonBuilder *builder, const char *name, gint64 value); /* SM_UNSET is null */
void sm_json_add_double (JsonBuilder *builder, const char *name, double value); /* NAN is null */
void sm_json_add_flag (JsonBuilder *builder, const char *name, gboolean value);
void sm_json_add_string (JsonBuilder *builder, const char *name, const char *value);
void sm_json_add_id (JsonBuilder *builder, const char *name, gconstpointer entry);
void
sm_json_add_doubles (JsonBuilder *builder, const char *name, const double *values, guint count);
void sm_json_begin_object (JsonBuilder *builder, const char *name);
void sm_json_begin_array (JsonBuilder *builder, const char *name);

/* The finished document on one line. */
char *sm_json_to_text (JsonBuilder *builder);

/* A place in a document. A value that is missing or out of range clears *ok and reads as harmless,
 * so a reader checks once, at its end. */
typedef struct
{
  JsonNode *node;
  gboolean *ok;
} SmJson;

/* The document's root, or NULL. */
JsonNode *sm_json_parse (const char *text);

SmJson sm_json_member (SmJson self, const char *name);
SmJson sm_json_element (SmJson self, guint position);
gboolean sm_json_is_null (SmJson self);
guint sm_json_length (SmJson self, guint most);
gint64 sm_json_int64 (SmJson self, gint64 min, gint64 max);
int sm_json_int (SmJson self, int min, int max);
int sm_json_optional_int (SmJson self, int min, int max);
double sm_json_probability (SmJson self);
gboolean sm_json_flag (SmJson self);
const char *sm_json_string (SmJson self);
int sm_json_keyword (SmJson self, const char *const *keywords);

/* For members that older formats lack. A missing one takes its default, which is FALSE for a flag.
 */
int sm_json_int_or (SmJson self, int min, int max, int fallback);
gboolean sm_json_optional_flag (SmJson self);
guint sm_json_optional_length (SmJson self, guint most);
SmJson sm_json_optional_member (SmJson self, const char *name);

/* Returns @condition, after clearing *ok if it is false. */
gboolean sm_json_require (SmJson self, gboolean condition);
