/* Colours and sounds. */
#include "sm-ui.h"

#include "sm-chart-painter.h"
#include "sm-install.h"

#include <math.h>

/* Text on ground, as shipmate.css and the painter of the dice pair them. */
static const char *const pairs[][2] = {
  { "text", "ground" },       { "text", "panel" },       { "text", "raised" },
  { "dim", "ground" },        { "dim", "panel" },        { "good", "panel" },
  { "bad", "panel" },         { "accent", "panel" },     { "accent", "ground" },
  { "enemy", "panel" },       { "dim", "raised" },       { "on_colour", "accent" },
  { "on_colour", "enemy" },   { "bad", "raised" },       { "bad", "ground" },
  { "good", "good_ground" },  { "bad", "bad_ground" },   { "text", "good_ground" },
  { "text", "bad_ground" },   { "dim", "good_ground" },  { "dim", "bad_ground" },
  { "enemy", "good_ground" }, { "enemy", "bad_ground" },
};

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

/* As WCAG 2 defines it. */
static double
weigh (SmColour colour)
{
  return 0.2126 * linear (colour.red) + 0.7152 * linear (colour.green) +
         0.0722 * linear (colour.blue);
}

static double
find_luminance (const char *palette, const char *name)
{
  g_autofree char *start = g_strdup_printf ("@define-color sm_%s ", name);
  g_autofree char *value = NULL;
  GdkRGBA colour;

  sm_assert_contains (palette, start);
  value = g_strndup (strstr (palette, start) + strlen (start), strlen ("#rrggbb"));
  g_assert_true (gdk_rgba_parse (&colour, value));
  return weigh ((SmColour){ colour.red, colour.green, colour.blue });
}

static void
test_contrast (void)
{
  g_autoptr (GDir) folder = g_dir_open (sm_test_source ("ui/palettes"), 0, NULL);
  const char *name;
  int count = 0;

  for (; (name = g_dir_read_name (folder)) != NULL; count++)
    {
      g_autofree char *path = g_build_filename (sm_test_source ("ui/palettes"), name, NULL);
      g_autofree char *palette = sm_test_read_text (path);

      for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
        {
          double text = find_luminance (palette, pairs[i][0]) + 0.05;
          double ground = find_luminance (palette, pairs[i][1]) + 0.05;
          double contrast = MAX (text / ground, ground / text);

          if (contrast < 7)
            g_error ("%s: %s on %s has %.2f:1", name, pairs[i][0], pairs[i][1], contrast);
        }
    }
  g_assert_cmpint (count, ==, 4);
}

static void
test_heat_bands (void)
{
  double below = 0;

  for (int band = 0; band < SM_N_BANDS; band++)
    {
      double ground = weigh (sm_heat_bands[band].ground) + 0.05;
      double text = weigh (sm_heat_bands[band].text) + 0.05;

      g_assert_cmpfloat (MAX (text / ground, ground / text), >=, 7);
      g_assert_cmpfloat (ground, >, below);
      below = ground;
    }
}

/* A colour from outside the palettes would escape the test above. */
static void
test_only_palette_colours (void)
{
  g_autofree char *css = sm_test_read_text (sm_test_source ("ui/shipmate.css"));

  g_assert_false (
      g_regex_match_simple ("#[0-9a-f]{3,8}\\b|rgba?\\(|alpha\\(|opacity: 0", css, 0, 0));
}

static void
test_emblems (void)
{
  g_autofree char *resources = sm_test_read_text (sm_test_source ("ui/icons.gresource.xml"));

  for (guint i = 0; sm_emblem_ids[i] != NULL; i++)
    {
      g_autofree char *file = g_strdup_printf ("icons/sm-%s-symbolic.svg", sm_emblem_ids[i]);

      sm_assert_contains (resources, file);
    }
}

static void
test_sounds (void)
{
  g_autofree char *folder = sm_install_find ("shipmate/sounds", "data/sounds");
  g_autoptr (GHashTable) sounds =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s.wav", folder, sm_outcome_ids[i]);
      GBytes *sound = sm_test_read (path);

      g_assert_cmpmem (g_bytes_get_data (sound, NULL), 4, "RIFF", 4);
      g_assert_true (g_hash_table_add (sounds, sound));
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/app/style/contrast", test_contrast);
  g_test_add_func ("/app/style/only-palette-colours", test_only_palette_colours);
  g_test_add_func ("/app/style/heat-bands", test_heat_bands);
  g_test_add_func ("/app/style/sounds", test_sounds);
  g_test_add_func ("/app/style/emblems", test_emblems);
  return g_test_run ();
}
