#include "sm-json.h"

#include "sm-text.h"

#include <math.h>

enum
{
  DEEPEST = 16
};

static JsonBuilder *
name_member (JsonBuilder *builder, const char *name)
{
  return name != NULL ? json_builder_set_member_name (builder, name) : builder;
}

void
sm_json_add_int (JsonBuilder *builder, const char *name, gint64 value)
{
  if (value == SM_UNSET)
    json_builder_add_null_value (name_member (builder, name));
  else
    json_builder_add_int_value (name_member (builder, name), value);
}

void
sm_json_add_double (JsonBuilder *builder, const char *name, double value)
{
  if (isnan (value))
    json_builder_add_null_value (name_member (builder, name));
  else
    json_builder_add_double_value (name_member (builder, name), value);
}

void
sm_json_add_flag (JsonBuilder *builder, const char *name, gboolean value)
{
  json_builder_add_boolean_value (name_member (builder, name), value);
}

void
sm_json_add_string (JsonBuilder *builder, const char *name, const char *value)
{
  if (value == NULL)
    json_builder_add_null_value (name_member (builder, name));
  else
    json_builder_add_string_value (name_member (builder, name), value);
}

void
sm_json_add_id (JsonBuilder *builder, const char *name, gconstpointer entry)
{
  sm_json_add_string (builder, name, entry != NULL ? ((const SmEntry *) entry)->id : NULL);
}

void
sm_json_add_doubles (JsonBuilder *builder, const char *name, const double *values, guint count)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < count; i++)
    sm_json_add_double (builder, NULL, values[i]);
  json_builder_end_array (builder);
}

void
sm_json_begin_object (JsonBuilder *builder, const char *name)
{
  json_builder_begin_object (name_member (builder, name));
}

void
sm_json_begin_array (JsonBuilder *builder, const char *name)
{
  json_builder_begin_array (name_member (builder, name));
}

/* JSON-GLib 1.6 leaves U+001F unescaped, and writes 1e-08 as "1e-08.0", which nothing can read. */
static char *
mend_output (const char *text)
{
  GString *mended = g_string_sized_new (strlen (text));
  gboolean in_string = FALSE;
  gboolean in_exponent = FALSE;

  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '\x1f')
        g_string_append (mended, "\\u001f");
      else if (*p == '\\')
        g_string_append_len (mended, p++, 2);
      else if (in_exponent && *p == '.')
        p++;
      else
        {
          in_string ^= *p == '"';
          in_exponent =
              !in_string && (*p == 'e' || (in_exponent && strchr ("+-0123456789", *p) != NULL));
          g_string_append_c (mended, *p);
        }
    }
  return g_string_free (mended, FALSE);
}

char *
sm_json_to_text (JsonBuilder *builder)
{
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  g_autofree char *text = json_to_string (root, FALSE);

  return mend_output (text);
}

/* JSON-GLib recurses without a limit, so a document deeper than any we write is not parsed.
 * Nor is one with its extensions, single quotes and comments, which could hide the depth, or one
 * with more after its end. */
JsonNode *
sm_json_parse (const char *text)
{
  gboolean in_string = FALSE;
  int depth = 0;

  if (!g_utf8_validate (text, -1, NULL))
    return NULL;
  for (const char *p = text; *p != '\0' && depth <= DEEPEST; p++)
    if (!in_string && (strchr ("'/#\\", *p) != NULL ||
                       (depth == 1 && strchr ("]}", *p) != NULL && !sm_text_is_blank (p + 1))))
      return NULL;
    else if (*p == '\\' && p[1] != '\0')
      p++;
    else if (*p == '"')
      in_string = !in_string;
    else if (!in_string)
      depth += (*p == '[' || *p == '{') - (*p == ']' || *p == '}');
  return depth == 0 ? json_from_string (text, NULL) : NULL;
}

gboolean
sm_json_require (SmJson self, gboolean condition)
{
  if (!condition)
    *self.ok = FALSE;
  return condition;
}

static gboolean
holds (SmJson self, GType type)
{
  return self.node != NULL && json_node_get_value_type (self.node) == type;
}

SmJson
sm_json_member (SmJson self, const char *name)
{
  gboolean is_object = sm_json_require (self, holds (self, JSON_TYPE_OBJECT));

  return (SmJson){ is_object ? json_object_get_member (json_node_get_object (self.node), name)
                             : NULL,
                   self.ok };
}

SmJson
sm_json_element (SmJson self, guint position)
{
  gboolean exists = sm_json_require (self, position < sm_json_length (self, G_MAXUINT));

  return (SmJson){ exists ? json_array_get_element (json_node_get_array (self.node), position)
                          : NULL,
                   self.ok };
}

gboolean
sm_json_is_null (SmJson self)
{
  return self.node == NULL || JSON_NODE_HOLDS_NULL (self.node);
}

guint
sm_json_length (SmJson self, guint most)
{
  guint length = sm_json_require (self, holds (self, JSON_TYPE_ARRAY))
                     ? json_array_get_length (json_node_get_array (self.node))
                     : 0;

  return sm_json_require (self, length <= most) ? length : 0;
}

gint64
sm_json_int64 (SmJson self, gint64 min, gint64 max)
{
  gint64 value =
      sm_json_require (self, holds (self, G_TYPE_INT64)) ? json_node_get_int (self.node) : min;

  return sm_json_require (self, value >= min && value <= max) ? value : min;
}

int
sm_json_int (SmJson self, int min, int max)
{
  return (int) sm_json_int64 (self, min, max);
}

int
sm_json_int_or (SmJson self, int min, int max, int fallback)
{
  return sm_json_is_null (self) ? fallback : sm_json_int (self, min, max);
}

int
sm_json_optional_int (SmJson self, int min, int max)
{
  return sm_json_int_or (self, min, max, SM_UNSET);
}

gboolean
sm_json_optional_flag (SmJson self)
{
  return !sm_json_is_null (self) && sm_json_flag (self);
}

guint
sm_json_optional_length (SmJson self, guint most)
{
  return sm_json_is_null (self) ? 0 : sm_json_length (self, most);
}

SmJson
sm_json_optional_member (SmJson self, const char *name)
{
  return sm_json_is_null (self) ? self : sm_json_member (self, name);
}

double
sm_json_probability (SmJson self)
{
  double value =
      holds (self, G_TYPE_DOUBLE) ? json_node_get_double (self.node) : sm_json_int (self, 0, 1);

  return sm_json_require (self, value >= 0 && value <= 1) ? value : 0;
}

gboolean
sm_json_flag (SmJson self)
{
  return sm_json_require (self, holds (self, G_TYPE_BOOLEAN)) && json_node_get_boolean (self.node);
}

const char *
sm_json_string (SmJson self)
{
  const char *text = holds (self, G_TYPE_STRING) ? json_node_get_string (self.node) : NULL;

  return sm_json_require (self, text != NULL && g_utf8_validate (text, -1, NULL)) ? text : "";
}

int
sm_json_keyword (SmJson self, const char *const *keywords)
{
  int found = sm_text_find (sm_json_string (self), keywords);

  return sm_json_require (self, found >= 0) ? found : 0;
}
