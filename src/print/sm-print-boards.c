#include "sm-print.h"

#include "sm-describe.h"
#include "sm-error.h"
#include "sm-pack-output.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* In millimetres: two boards to a page. */
enum
{
  WIDTH = 190,
  HEIGHT = 130,
  PADDING = 5,
  LABEL_WIDTH = 40,
  LARGEST_BOX = 11,
  MOST_BOXES = 40
};

typedef struct
{
  cairo_t *cr;
  PangoContext *fonts;
  double y; /* in millimetres, like every measure passed below */
  SmLegibility legibility;
} Pen;

static cairo_rectangle_t
to_points (double x, double y, double width, double height)
{
  return (cairo_rectangle_t){ x * SM_MM, y * SM_MM, width * SM_MM, height * SM_MM };
}

static void
write_up_to (Pen *pen, const char *text, cairo_rectangle_t box, double largest)
{
  sm_legibility_merge (&pen->legibility, sm_paint_text (pen->cr, pen->fonts, text, box, largest));
}

static void
write_in (Pen *pen, const char *text, cairo_rectangle_t box)
{
  write_up_to (pen, text, box, box.height);
}

static void
frame (const Pen *pen, cairo_rectangle_t box)
{
  cairo_new_path (pen->cr);
  cairo_rectangle (pen->cr, box.x, box.y, box.width, box.height);
  cairo_set_line_width (pen->cr, 1.5);
  cairo_stroke (pen->cr);
}

static void
write_line (Pen *pen, const char *text, double height)
{
  write_in (pen, text, to_points (PADDING, pen->y, WIDTH - 2 * PADDING, height));
  pen->y += height + 1;
}

static void
draw_attributes (Pen *pen, const SmState *state, const SmHero *hero)
{
  const SmList *attributes = &state->pack->attributes;
  double width = (double) (WIDTH - 2 * PADDING) / attributes->len;

  for (guint i = 0; i < attributes->len; i++)
    {
      g_autofree char *grade = sm_describe_attribute (state, hero, attributes->at[i]);
      g_autofree char *standing =
          sm_describe_standing (state->variant, state->pack, hero->profession, attributes->at[i]);
      g_autofree char *value = g_strjoin ("\n", grade, standing, NULL);
      double x = PADDING + i * width;

      frame (pen, to_points (x, pen->y, width, 31));
      write_up_to (pen, value, to_points (x + 2, pen->y + 1, width - 4, 21),
                   (g_ascii_isdigit (*value) ? 18 : 9) * SM_MM);
      write_in (pen, ((const SmEntry *) attributes->at[i])->name,
                to_points (x + 2, pen->y + 21, width - 4, 9));
    }
  pen->y += 33;
}

/* Numbered boxes to cross off. */
static void
draw_track (Pen *pen, const char *label, int length, double height)
{
  int n_boxes = length <= MOST_BOXES ? length : 1;
  double side = MIN (height, (double) (WIDTH - 2 * PADDING - LABEL_WIDTH) / MAX (n_boxes, 1));

  write_up_to (pen, label, to_points (PADDING, pen->y, LABEL_WIDTH - 2, side), 5.5 * SM_MM);
  for (int i = 0; i < n_boxes; i++)
    {
      double x = PADDING + LABEL_WIDTH + i * side;

      frame (pen, to_points (x, pen->y, side, side));
      write_in (pen, SM_NUMBER (length - n_boxes + i + 1),
                to_points (x + side / 8, pen->y + side / 8, side * 3 / 4, side * 3 / 4));
    }
  pen->y += side + 1;
}

static void
draw_board (Pen *pen, const SmState *state, const SmHero *hero)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);
  double box = MIN (LARGEST_BOX, 44.0 / (pools.len + 1) - 1);
  g_autofree char *title = g_strjoin (
      SM_APART " · " SM_APART, hero->name,
      g_str_equal (hero->name, hero->profession->entry.name) ? NULL : hero->profession->entry.name,
      NULL);
  g_autofree char *defences = sm_describe_defences (state, &hero->actor, SM_APART "    " SM_APART);
  g_autofree char *skills = sm_describe_skills (state, hero);
  g_autofree char *items = sm_describe_entries (hero->items);
  g_autoptr (GString) kit = g_string_new (NULL);

  write_line (pen, title, 14);
  draw_attributes (pen, state, hero);
  write_line (pen, defences, 9);
  draw_track (pen, _("Health"), hero->actor.max_health, box);
  for (const SmPool *pool = pools.at; pool < pools.at + pools.len; pool++)
    draw_track (pen,
                pool->attribute != NULL ? pool->attribute->entry.name : _(pool->resource->label),
                pool->capacity, box);

  if (*skills != '\0')
    g_string_printf (kit, _("Skills: %s."), skills);
  if (*items != '\0')
    sm_text_append_printf (kit, "\n", _("Items: %s."), items);
  write_up_to (pen, kit->str,
               to_points (PADDING, pen->y, WIDTH - 2 * PADDING, HEIGHT - PADDING - pen->y),
               6 * SM_MM);
}

/* A hero in play has no line in any pack, so a warning names the page of the PDF instead. */
static gboolean
print_heroes (const SmState *state,
              gboolean in_play,
              SmPaperSize size,
              const char *path,
              SmProblems *warnings,
              GError **error)
{
  g_autoptr (SmPaper) paper = sm_paper_new (size, _("Hero boards"));

  if (!sm_pack_check_output (state->pack, path, error))
    return FALSE;
  if (state->heroes->len == 0)
    return sm_refuse (error, _("There is no hero whose board could be printed."));

  sm_paper_begin_grid (paper, WIDTH, HEIGHT);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const SmHero *hero = sm_state_hero (state, seat);
      const SmEntry *profession = &hero->profession->entry;
      g_autofree char *what = g_strdup_printf (_("The board of “%s”"), hero->name);
      Pen pen = { sm_paper_next_cell (paper), sm_paper_get_fonts (paper), .y = PADDING };

      draw_board (&pen, state, hero);
      sm_legibility_warn (&pen.legibility, warnings, in_play ? path : profession->file,
                          in_play ? sm_paper_get_page (paper) : profession->line, what);
    }
  return sm_paper_save (paper, path, error);
}

gboolean
sm_print_boards (
    const SmState *state, SmPaperSize size, const char *path, SmProblems *warnings, GError **error)
{
  return print_heroes (state, TRUE, size, path, warnings, error);
}

gboolean
sm_print_professions (SmPack *pack,
                      const SmVariant *variant,
                      SmPaperSize size,
                      const char *path,
                      SmProblems *warnings,
                      GError **error)
{
  g_autoptr (SmState) state = sm_state_new (pack, 0);

  state->variant = variant;
  for (guint i = 0; i < pack->professions.len; i++)
    {
      const SmProfession *profession = pack->professions.at[i];

      sm_state_add_hero (state, profession->entry.name, profession);
    }
  return print_heroes (state, FALSE, size, path, warnings, error);
}
