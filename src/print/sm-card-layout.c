#include "sm-card-layout.h"

#include "sm-icons.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>
#include <math.h>

#define BADGE 9.0
#define HEART 4.2
#define FIGURE_HEIGHT 7.5
#define NAME_HEIGHT 4.7
#define GAP 2.0

/* Each is dark enough to print well in grey. */
static const SmColour badge_inks[] = { [SM_BADGE_PLAIN] = { 0.13, 0.16, 0.23 },
                                       [SM_BADGE_HERO] = { 0, 0.27, 0.48 },
                                       [SM_BADGE_ENEMY] = { 0.4, 0.22, 0 } };
static const SmColour health_ink = { 0.55, 0.04, 0.04 };

static void
figure_clear (gpointer figure)
{
  g_free (((SmCardFigure *) figure)->value);
}

static void
line_clear (gpointer data)
{
  SmCardLine *line = data;

  g_free (line->lead);
  g_free (line->title);
  g_free (line->text);
}

GArray *
sm_card_figures_new (void)
{
  GArray *figures = g_array_new (FALSE, FALSE, sizeof (SmCardFigure));

  g_array_set_clear_func (figures, figure_clear);
  return figures;
}

GArray *
sm_card_lines_new (void)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (SmCardLine));

  g_array_set_clear_func (lines, line_clear);
  return lines;
}

static cairo_rectangle_t
to_points (cairo_rectangle_t box)
{
  return (cairo_rectangle_t){ box.x * SM_MM, box.y * SM_MM, box.width * SM_MM, box.height * SM_MM };
}

void
sm_card_layout_label (SmCardLayout *self, const char *text, cairo_rectangle_t box, double largest)
{
  sm_legibility_merge (
      &self->artwork->legibility,
      sm_paint_text (self->artwork->cr, sm_paper_fonts (), text, to_points (box), largest));
}

static void
draw_rule (SmCardLayout *self)
{
  cairo_rectangle_t rule = to_points ((cairo_rectangle_t){ self->left, self->y, self->width, 0.4 });

  cairo_rectangle (self->artwork->cr, rule.x, rule.y, rule.width, rule.height);
  cairo_fill (self->artwork->cr);
  self->y += rule.height / SM_MM + GAP * self->scale;
}

static void
draw_emblem (cairo_t *cr, const char *emblem, cairo_rectangle_t box)
{
  static const char white[] = "path { stroke: #fff; }";
  g_autofree char *path = g_strdup_printf (
      "/io/github/shipmate/Shipmate/icons/scalable/actions/sm-%s-symbolic.svg", emblem);
  g_autoptr (GBytes) svg = g_resource_lookup_data (sm_icons_get_resource (), path, 0, NULL);
  RsvgHandle *drawing =
      rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), NULL);

  rsvg_handle_set_stylesheet (drawing, (const guint8 *) white, strlen (white), NULL);
  rsvg_handle_render_document (drawing, cr, &(RsvgRectangle){ box.x, box.y, box.width, box.height },
                               NULL);
  g_object_unref (drawing);
}

/* Heroes are round, enemies are octagons, and things are square. */
static void
draw_badge (SmCardLayout *self, SmBadge badge, const char *emblem, const char *name)
{
  static const int corners[] = { [SM_BADGE_PLAIN] = 4, [SM_BADGE_HERO] = 64, [SM_BADGE_ENEMY] = 8 };
  cairo_t *cr = self->artwork->cr;
  double side = BADGE * self->scale;
  double step = 2 * G_PI / corners[badge];
  double radius = side / 2 / cos (step / 2) * SM_MM;
  cairo_rectangle_t inner = { self->left + 0.18 * side, self->y + 0.18 * side, 0.64 * side,
                              0.64 * side };
  g_autofree char *initial = g_utf8_substring (name, 0, *name != '\0');

  cairo_new_path (cr);
  for (int i = 0; i < corners[badge]; i++)
    cairo_line_to (cr, (self->left + side / 2) * SM_MM + radius * cos ((i + 0.5) * step),
                   (self->y + side / 2) * SM_MM + radius * sin ((i + 0.5) * step));
  sm_set_colour (self->artwork->cr, badge_inks[badge]);
  cairo_fill (cr);
  sm_set_colour (self->artwork->cr, (SmColour){ 1, 1, 1 });
  if (emblem != NULL)
    draw_emblem (cr, emblem, to_points (inner));
  else
    sm_card_layout_label (self, initial, inner, 14 * self->scale);
}

/* Returns the width that it takes from the right. */
static double
draw_health (SmCardLayout *self, int health)
{
  cairo_t *cr = self->artwork->cr;
  double digits = 3.9 * self->scale * (double) strlen (SM_NUMBER (health));
  double side = HEART * self->scale;
  double left = self->left + self->width - digits - side;

  sm_set_colour (self->artwork->cr, health_ink);
  sm_card_layout_label (
      self, SM_NUMBER (health),
      (cairo_rectangle_t){ left + side, self->y, digits + 0.5, BADGE * self->scale },
      16 * self->scale);
  cairo_save (cr);
  cairo_translate (cr, (left + side / 2) * SM_MM, (self->y + BADGE * self->scale / 2) * SM_MM);
  cairo_scale (cr, side * SM_MM, side * SM_MM);
  cairo_move_to (cr, 0, 0.42);
  cairo_curve_to (cr, -0.85, -0.15, -0.25, -0.7, 0, -0.2);
  cairo_curve_to (cr, 0.25, -0.7, 0.85, -0.15, 0, 0.42);
  cairo_fill (cr);
  cairo_restore (cr);
  sm_text_append_printf (self->artwork->text, " ", "%s %d.", _("Health"), health);
  return digits + side + 1;
}

static PangoLayout *
set_type (SmCardLayout *self, const char *text, double size, PangoWeight weight)
{
  PangoLayout *layout = pango_layout_new (sm_paper_fonts ());
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autofree char *prepared = sm_lettering_prepare (
      text, self->artwork != NULL ? &self->artwork->legibility : &(SmLegibility){ 0 });

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, prepared, -1);
  return layout;
}

static double
measure_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height) / SM_MM;
}

static void
show (SmCardLayout *self, PangoLayout *layout, double x, double y)
{
  cairo_move_to (self->artwork->cr, x * SM_MM, y * SM_MM);
  pango_cairo_show_layout (self->artwork->cr, layout);
  sm_legibility_note_layout (&self->artwork->legibility, layout,
                             pango_units_to_double (pango_font_description_get_size (
                                 pango_layout_get_font_description (layout))));
}

void
sm_card_layout_heading (
    SmCardLayout *self, SmBadge badge, const char *emblem, const char *name, int health)
{
  g_autoptr (PangoLayout) layout = set_type (self, name, 1, PANGO_WEIGHT_BOLD);
  double side = BADGE * self->scale;
  double indent = side + GAP * self->scale;
  double room = self->width - indent;

  sm_text_append_printf (self->artwork->text, " ", "%s.", name);
  draw_badge (self, badge, emblem, name);
  if (health > 0)
    room -= draw_health (self, health);
  sm_set_colour (self->artwork->cr, (SmColour){ 0 });
  sm_layout_fit (layout, room * SM_MM, (side + GAP) * SM_MM, 1, 15 * self->scale);
  show (self, layout, self->left + indent, self->y + (side - measure_height (layout)) / 2);
  self->y += indent;
  draw_rule (self);
}

void
sm_card_layout_figures (SmCardLayout *self, const GArray *figures)
{
  double width = self->width / MAX (figures->len, 1);
  double top = self->y - GAP * self->scale / 2;
  double height = FIGURE_HEIGHT * self->scale;

  for (guint i = 0; i < figures->len; i++)
    {
      const SmCardFigure *figure = &g_array_index (figures, SmCardFigure, i);
      double x = self->left + i * width;

      sm_card_layout_label (self, figure->value, (cairo_rectangle_t){ x, top, width, height },
                            19 * self->scale);
      sm_card_layout_label (
          self, figure->name,
          (cairo_rectangle_t){ x, top + height, width, NAME_HEIGHT * self->scale },
          10 * self->scale);
      sm_text_append_printf (self->artwork->text, " ", "%s %s.", figure->name, figure->value);
    }
  if (figures->len == 0)
    return;
  self->y = top + height + (NAME_HEIGHT + GAP / 2) * self->scale;
  draw_rule (self);
}

static PangoLayout *
set_line (SmCardLayout *self, const SmCardLine *line, double size, double width)
{
  g_autofree char *title =
      sm_lettering_prepare (line->title != NULL ? line->title : "", &(SmLegibility){ 0 });
  g_autofree char *whole = *title != '\0' ? g_strjoin (SM_APART " ", line->title, line->text, NULL)
                                          : g_strdup (line->text);
  PangoLayout *layout = set_type (self, whole, size, PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoAttrList) looks = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = (guint) strlen (title);
  pango_attr_list_insert (looks, bold);
  if (line->is_story)
    pango_attr_list_insert (looks, pango_attr_style_new (PANGO_STYLE_ITALIC));
  pango_layout_set_attributes (layout, looks);
  pango_layout_set_width (layout, pango_units_from_double (width * SM_MM));
  return layout;
}

guint
sm_card_layout_lines (
    SmCardLayout *self, const GArray *lines, guint first, double size, double bottom)
{
  double lead_width = 0;
  guint next = first;

  for (guint i = 0; i < lines->len; i++)
    if (g_array_index (lines, SmCardLine, i).lead != NULL)
      {
        g_autoptr (PangoLayout) lead =
            set_type (self, g_array_index (lines, SmCardLine, i).lead, size, PANGO_WEIGHT_BOLD);
        int width;

        pango_layout_get_size (lead, &width, NULL);
        lead_width = MAX (lead_width, pango_units_to_double (width) / SM_MM + GAP * 0.75);
      }

  for (; next < lines->len; next++)
    {
      const SmCardLine *line = &g_array_index (lines, SmCardLine, next);
      double indent = line->lead != NULL ? lead_width : 0;
      g_autoptr (PangoLayout) layout = set_line (self, line, size, self->width - indent);
      g_autoptr (PangoLayout) lead =
          set_type (self, line->lead != NULL ? line->lead : "", size, PANGO_WEIGHT_BOLD);

      if (next > first && self->y + measure_height (layout) > bottom)
        break;
      if (self->artwork != NULL)
        {
          show (self, lead, self->left, self->y);
          show (self, layout, self->left + indent, self->y);
          sm_text_append (self->artwork->text, line->lead != NULL ? " " : "",
                          pango_layout_get_text (lead));
          sm_text_append (self->artwork->text, " ", pango_layout_get_text (layout));
        }
      self->y += measure_height (layout) + 0.4 * size / SM_MM;
    }
  return next;
}
