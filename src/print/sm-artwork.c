#include "sm-artwork.h"

#include "sm-text.h"

PangoContext *
sm_paper_fonts (void)
{
  static PangoContext *fonts;
  g_autoptr (PangoFontDescription) font = NULL;
  cairo_font_options_t *options;

  if (fonts != NULL)
    return fonts;
  font = pango_font_description_from_string ("Inter, Sans");
  fonts = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  options = cairo_font_options_create ();

  /* The drawing is scaled later, so nothing may snap to pixels. */
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (fonts, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (fonts, FALSE);
  pango_context_set_font_description (fonts, font);
  return fonts;
}

/* "mission-kittiwake-ferry", or for a card of a deck "deck-lockers-3". */
static void
spell_id (GString *id, const SmEntry *entry)
{
  if (entry->parent != NULL)
    spell_id (id, entry->parent);
  else
    g_string_append (id, entry->shape->element);
  if (entry->id != NULL)
    sm_text_append (id, "-", entry->id);
  else
    g_string_append_printf (id, "-%u", entry->index + 1);
}

SmArtwork *
sm_artwork_new (gconstpointer source, guint number, char *title, double width, double height)
{
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width * SM_MM, height * SM_MM });
  GString *id = g_string_new (NULL);
  SmArtwork *self = g_new (SmArtwork, 1);

  spell_id (id, source);
  if (number > 0)
    g_string_append_printf (id, ".%u", number + 1);
  *self = (SmArtwork){ ((const SmEntry *) source)->file,
                       ((const SmEntry *) source)->line,
                       g_string_free (id, FALSE),
                       .copies = 1,
                       .width = width,
                       .height = height,
                       .cr = cairo_create (recording),
                       .text = g_string_new (NULL) };
  self->title = title;
  cairo_surface_destroy (recording);
  return self;
}

void
sm_artwork_free (SmArtwork *self)
{
  g_free (self->id);
  g_free (self->title);
  cairo_destroy (self->cr);
  g_string_free (self->text, TRUE);
  g_free (self);
}

GPtrArray *
sm_artworks_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sm_artwork_free);
}

void
sm_artwork_show (const SmArtwork *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_source_surface (cr, cairo_get_target (self->cr), 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}
