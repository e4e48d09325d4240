#include "sm-assets.h"

#include "sm-icons.h"
#include "sm-json.h"
#include "sm-web.h"

#include <glib/gi18n.h>

#define FOLDER "/io/github/shipmate/Shipmate/web/"
#define ICONS "/io/github/shipmate/Shipmate/icons/scalable/actions/"

static char *
load (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) bytes =
      g_resource_lookup_data (sm_web_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return bytes != NULL ? g_strdup (g_bytes_get_data (bytes, NULL)) : NULL;
}

/* Puts @text, as text, wherever the @page has @mark. */
static void
fill_in (GString *page, const char *mark, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_replace (page, mark, escaped, 0);
}

/* These words are seen where no script runs. */
static char *
load_page (const char *name, const char *heading, const char *advice)
{
  g_autofree char *html = load (name);
  GString *page = g_string_new (html);

  fill_in (page, "@LANGUAGE@", C_("speech language", "en"));
  fill_in (page, "@HEADING@", heading);
  fill_in (page, "@ADVICE@", advice);
  return g_string_free (page, FALSE);
}

char *
sm_asset_load_not_found (void)
{
  return load_page (
      "not-found.html", _("Scan the code"),
      _("This address leads to no game. Scan the code that the host's screen shows."));
}

static char *
to_module (JsonBuilder *builder)
{
  g_autofree char *json = sm_json_to_text (json_builder_end_object (builder));

  return g_strdup_printf ("export default %s;\n", json);
}

/* Each of the window's icons is one stroked path. */
static char *
list_icons (void)
{
  g_auto (GStrv) names = g_resource_enumerate_children (sm_icons_get_resource (), ICONS, 0, NULL);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (ICONS, names[i], NULL);
      g_autoptr (GBytes) svg = g_resource_lookup_data (sm_icons_get_resource (), path, 0, NULL);
      g_auto (GStrv) name = g_strsplit (names[i], "-", 3);
      g_auto (GStrv) parts =
          g_regex_split_simple (" d=\"(.*?)\"", g_bytes_get_data (svg, NULL), 0, 0);

      sm_json_add_string (builder, name[1], parts[1]);
    }
  return to_module (builder);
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
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ".js"))
      add_words (builder, names[i]);
  return to_module (builder);
}

/* The window's palettes, each as the variables of one class. */
static char *
list_colours (void)
{
  static const char *const palettes[] = { "light", "dark", "contrast-light", "contrast-dark" };
  g_autoptr (GRegex) reference = g_regex_new ("@sm_(\\w+)", 0, 0, NULL);
  g_autoptr (GRegex) colour = g_regex_new ("@define-color sm_(\\w+) ", 0, 0, NULL);
  GString *css = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autofree char *name = g_strdup_printf ("palettes/%s.css", palettes[i]);
      g_autofree char *palette = load (name);
      g_autofree char *defined = g_regex_replace (colour, palette, -1, 0, "--\\1: ", 0, NULL);
      g_autofree char *variables =
          g_regex_replace (reference, defined, -1, 0, "var(--\\1)", 0, NULL);

      g_string_append_printf (css, ".%s {\n%s}\n", palettes[i], variables);
    }
  return g_string_free (css, FALSE);
}

char *
sm_asset_load (const char *route, const char **type)
{
  static const char *const types[][2] = {
    { ".css", "text/css; charset=utf-8" },
    { ".js", "text/javascript; charset=utf-8" },
    { ".svg", "image/svg+xml" },
  };
  *type = SM_HTML;
  if (*route == '\0' || g_str_equal (route, "index.html"))
    return load_page (
        "index.html", _("Connecting…"),
        _("If nothing happens, load the page again. It needs JavaScript, and a browser from 2018 or later."));
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_has_suffix (route, types[i][0]))
      *type = types[i][1];
  if (g_str_equal (route, "words.js"))
    return list_words ();
  if (g_str_equal (route, "icons.js"))
    return list_icons ();
  if (g_str_equal (route, "colours.css"))
    return list_colours ();
  return strchr (route, '/') == NULL && !g_str_has_suffix (route, ".html") ? load (route) : NULL;
}
