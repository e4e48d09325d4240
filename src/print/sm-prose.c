#include "sm-prose.h"

/* In points. */
#define USUAL_SIZE 12.0
#define LARGE_SIZE 18.0
#define LEAST_SIZE 5.0

typedef struct
{
  SmProseRole role;
  char *text;
} Paragraph;

struct SmProse
{
  GArray *paragraphs;
};

/* In ems of the plain text. */
static const struct
{
  double size, space_before, indent;
} looks[] = {
  [SM_PROSE_TITLE] = { 1.8, 0, 0 }, [SM_PROSE_HEADING] = { 1.25, 1.1, 0 },
  [SM_PROSE_TEXT] = { 1, 0.45, 0 }, [SM_PROSE_INSET] = { 1, 0.2, 1.5 },
  [SM_PROSE_ITEM] = { 1, 0.15, 3 },
};

static void
paragraph_clear (gpointer paragraph)
{
  g_free (((Paragraph *) paragraph)->text);
}

SmProse *
sm_prose_new (void)
{
  SmProse *self = g_new (SmProse, 1);

  self->paragraphs = g_array_new (FALSE, FALSE, sizeof (Paragraph));
  g_array_set_clear_func (self->paragraphs, paragraph_clear);
  return self;
}

void
sm_prose_free (SmProse *self)
{
  g_array_unref (self->paragraphs);
  g_free (self);
}

void
sm_prose_add (SmProse *self, SmProseRole role, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  if (*text != '\0')
    g_array_append_vals (self->paragraphs, &(Paragraph){ role, g_steal_pointer (&text) }, 1);
}

static PangoLayout *
set_in_type (const Paragraph *paragraph, double em, double width, SmLegibility *legibility)
{
  PangoLayout *layout = pango_layout_new (sm_paper_fonts ());
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autofree char *text = sm_lettering_prepare (paragraph->text, legibility);

  pango_font_description_set_absolute_size (font, em * looks[paragraph->role].size * PANGO_SCALE);
  pango_font_description_set_weight (font, paragraph->role < SM_PROSE_TEXT ? PANGO_WEIGHT_BOLD
                                                                           : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout,
                          pango_units_from_double (width - em * looks[paragraph->role].indent));
  pango_layout_set_text (layout, text, -1);
  sm_legibility_note_layout (legibility, layout, em);
  return layout;
}

static double
measure (const SmProse *self, double em, double width)
{
  double total = 0;

  for (guint i = 0; i < self->paragraphs->len; i++)
    {
      const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, i);
      g_autoptr (PangoLayout) layout = set_in_type (paragraph, em, width, &(SmLegibility){ 0 });
      int height;

      pango_layout_get_pixel_size (layout, NULL, &height);
      total += height + em * looks[paragraph->role].space_before;
    }
  return total;
}

SmLegibility
sm_prose_print (const SmProse *self, SmPaper *paper, gboolean on_one_page)
{
  double em = sm_paper_get_style (paper)->is_large ? LARGE_SIZE : USUAL_SIZE;
  SmLegibility legibility = { 0 };
  cairo_rectangle_t room;
  cairo_t *cr = sm_paper_next_page (paper, &room);
  double y = 0;

  while (on_one_page && em > LEAST_SIZE && measure (self, em, room.width) > room.height)
    em -= 0.5;
  for (guint i = 0; i < self->paragraphs->len; i++)
    {
      const Paragraph *paragraph = &g_array_index (self->paragraphs, Paragraph, i);
      g_autoptr (PangoLayout) layout = set_in_type (paragraph, em, room.width, &legibility);
      /* A heading never ends a page. */
      double follows = paragraph->role == SM_PROSE_HEADING && !on_one_page ? 4 * em : 0;

      y += em * looks[paragraph->role].space_before;
      for (const GSList *line = pango_layout_get_lines_readonly (layout); line != NULL;
           line = line->next)
        {
          PangoRectangle box;

          pango_layout_line_get_extents (line->data, NULL, &box);
          if (y + pango_units_to_double (box.height) + follows > room.height)
            {
              sm_paper_next_page (paper, &room);
              y = 0;
            }
          cairo_move_to (cr, em * looks[paragraph->role].indent, y - pango_units_to_double (box.y));
          pango_cairo_show_layout_line (cr, line->data);
          y += pango_units_to_double (box.height);
        }
    }
  return legibility;
}
