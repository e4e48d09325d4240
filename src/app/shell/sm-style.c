#include "sm-style.h"

#include "config.h"
#include "sm-install.h"
#include "sm-widgets.h"

#include <adwaita.h>

enum
{
  /* At a zoom of 100% the text is already a little larger than the system's. */
  BASE_SIZE_PERCENT = 110,
  LARGE_FROM_PERCENT = 175 * BASE_SIZE_PERCENT / 100,
  /* GTK's file chooser does not reflow, and any larger its buttons would leave the screen. */
  MOST_CHOOSER_PERCENT = 140
};

/* There is one display, and this styles it for as long as the program runs. */
static GtkCssProvider *provider;

static GSettings *
load_settings (void)
{
  g_autofree char *folder = sm_install_find ("glib-2.0/schemas", "data");
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      own != NULL ? g_settings_schema_source_lookup (own, APP_ID, TRUE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (APP_ID);
}

GSettings *
sm_settings_get (void)
{
  static GSettings *settings;

  return settings != NULL ? settings : (settings = load_settings ());
}

static const char *
choose_palette (const char *style)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  gboolean is_dark = adw_style_manager_get_dark (manager);

  if (g_str_equal (style, "high-contrast") || adw_style_manager_get_high_contrast (manager))
    return is_dark ? "contrast-dark" : "contrast-light";
  return is_dark ? "dark" : "light";
}

static void
restyle (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");
  int size = g_settings_get_int (settings, "zoom") * BASE_SIZE_PERCENT / 100;
  g_autofree char *css = NULL;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "system")  ? ADW_COLOR_SCHEME_DEFAULT
                                      : g_str_equal (style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                     : ADW_COLOR_SCHEME_FORCE_DARK);
  css = g_strdup_printf (
      "@import url('resource://%s/%s.css'); @import url('resource://%s'); %s"
      "window { font-size: %d%%; } window.shipmate { font-size: %d%%; }",
      SM_RESOURCE ("palettes"), choose_palette (style), SM_RESOURCE ("shipmate.css"),
      size >= LARGE_FROM_PERCENT ? "@import url('resource://" SM_RESOURCE ("large.css") "');" : "",
      MIN (size, MOST_CHOOSER_PERCENT), size);
  gtk_css_provider_load_from_data (provider, css, -1);
}

void
sm_style_install (GSettings *settings)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  provider = gtk_css_provider_new ();
  g_signal_connect (settings, "changed::zoom", G_CALLBACK (restyle), NULL);
  g_signal_connect (settings, "changed::style", G_CALLBACK (restyle), NULL);
  restyle (settings);
  g_signal_connect_object (manager, "notify::dark", G_CALLBACK (restyle), settings,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::high-contrast", G_CALLBACK (restyle), settings,
                           G_CONNECT_SWAPPED);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
