#include "sm-assets.h"

#include "sm-json.h"
#include "sm-web.h"

#include <glib/gi18n.h>

#define FOLDER "/io/github/shipmate/Shipmate/web/"

static char *
load (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (sm_web_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? g_strdup (g_bytes_get_data (bytes, NULL)) : NULL;
}

static void
add_words (JsonBuilder *builder, const char *name)
{
  g_autoptr (GRegex) marked = g_regex_new ("\\b_\\(\"(.*?)\"\\)", 0, 0, NULL);
  g_autofree char *script = load (name);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (marked, script, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *english = g_match_info_fetch (match, 1);

      sm_json_add_string (builder, english, _(english));
    }
}

/* The translation of each text that the scripts mark, as xgettext finds them too. */
static char *
list_words (void)
{
  g_auto (GStrv) names = g_resource_enumerate_children (sm_web_get_resource (), FOLDER,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *json = NULL;

  sm_json_add_string (builder, "language", C_("speech language", "en"));
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ".js"))
      add_words (builder, names[i]);
  json = sm_json_to_text (json_builder_end_object (builder));
  return g_strdup_printf ("export default %s;\n", json);
}

/* The window's palettes, each as the variables of one class. */
static char *
list_colours (void)
{
  static const char *const palettes[] = { "light", "dark", "contrast-dark" };
  g_autoptr (GRegex) colour = g_regex_new ("@define-color sm_(\\w+) ", 0, 0, NULL);
  GString *css = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autofree char *name = g_strdup_printf ("palettes/%s.css", palettes[i]);
      g_autofree char *palette = load (name);
      g_autofree char *variables = g_regex_replace (colour, palette, -1, 0, "--\\1: ", 0, NULL);

      g_string_append_printf (css, ".%s {\n%s}\n", palettes[i], variables);
    }
  return g_string_free (css, FALSE);
}

char *
sm_asset_load (const char *route, const char **type)
{
  static const char *const types[][2] = {
    { ".html", "text/html; charset=utf-8" },
    { ".css", "text/css; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" },
    { ".svg", "image/svg+xml" },
  };
  const char *name = *route != '\0' ? route : "index.html";

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (name, types[i][0]))
      *type = types[i][1];
  if (g_str_equal (name, "words.js"))
    return list_words ();
  if (g_str_equal (name, "colours.css"))
    return list_colours ();
  return strchr (name, '/') == NULL ? load (name) : NULL;
}
