/* Maps as boards to play on, in tiles that are laid edge to edge, with covers for what is hidden.
 */
#include "sm-parts.h"

#include "sm-plan-painter.h"
#include "sm-text.h"
#include "sm-wording.h"

#include <glib/gi18n.h>

/* In millimetres. A space then takes a miniature's base, and a tile just fits on A4 and on Letter.
 */
#define EM 10.5

#define TILE_WIDTH (2 * SM_CELL_WIDTH)
#define TILE_HEIGHT (2 * SM_CELL_HEIGHT)

static const SmPalette black_on_white = { .ground = { 1, 1, 1 },
                                          .raised = { 1, 1, 1 },
                                          .shade = { 0.45, 0.45, 0.45 } };

static void
add_section (SmPlan *plan, const SmSection *section, gboolean is_covered)
{
  SmPlanSection *shown = sm_plan_add_section (
      plan, sm_section_number (section), is_covered ? _("Unexplored") : section->entry.name,
      (SmBox){ section->x, section->y, section->width, section->height });

  shown->is_hidden = is_covered;
  if (is_covered)
    return;

  g_free (shown->tasks);
  shown->tasks = sm_field_to_string (sm_shape_find_field (&sm_section_shape, "sight"), section);
  shown->tells_sight = TRUE;
  shown->is_goal = section->goal;
  sm_plan_section_add_spaces (shown, section->spaces);
}

static SmPlan *
make_plan (const SmMap *map, gboolean is_for_covers)
{
  SmPlan *plan = sm_plan_new ();

  for (guint i = 0; i < map->sections.len; i++)
    add_section (plan, map->sections.at[i],
                 is_for_covers && ((const SmSection *) map->sections.at[i])->hidden);
  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];
      /* The booklet has a target that is no plain number. */
      g_autofree char *target =
          link->check.target != NULL && sm_formula_is_constant (link->check.target)
              ? sm_word_number (link->check.target, link)
              : NULL;
      g_autofree char *check =
          link->check.target != NULL
              ? g_strjoin (" ", sm_option_trait (&link->check)->name, target, NULL)
              : NULL;

      if (!(is_for_covers && link->from->hidden && link->to->hidden))
        sm_plan_add_link (plan, sm_section_number (link->from), sm_section_number (link->to), check,
                          link->only, link->closed);
    }
  sm_plan_finish (plan);
  return plan;
}

static gboolean
has_content (const SmPlan *plan, SmBox tile)
{
  for (guint i = 0; i < plan->sections->len; i++)
    if (sm_boxes_overlap (sm_plan_section (plan, i)->box, tile))
      return TRUE;
  return FALSE;
}

/* Paints the part of @plan within @box onto the next cell, with the @caption at @y ems down. */
static SmLegibility
print_part (SmPaper *paper, const SmPlan *plan, SmBox box, const char *caption, double y)
{
  cairo_t *cr = sm_paper_next_cell (paper, NULL);
  const double em = EM * SM_MM;
  SmLegibility legibility;

  sm_paint_text (cr, sm_paper_fonts (), caption,
                 (cairo_rectangle_t){ 0.2 * em, y * em, 0.4 * box.width * em, 0.5 * em }, 11);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, box.width * em, box.height * em);
  cairo_clip (cr);
  cairo_translate (cr, -box.x * em, -box.y * em);
  legibility = sm_paint_plan (cr, sm_paper_fonts (), plan, &black_on_white, em, box);
  cairo_restore (cr);
  return legibility;
}

static void
print_tiles (const SmEntry *entry, gpointer paper)
{
  g_autoptr (SmPlan) plan =
      entry->shape == &sm_map_shape ? make_plan ((const SmMap *) entry, FALSE) : NULL;
  g_autofree char *what = plan != NULL ? g_strdup_printf (_("The map “%s”"), entry->name) : NULL;
  SmLegibility legibility = { 0 };

  for (int row = 0; plan != NULL && row * TILE_HEIGHT < plan->height - SM_CELL_GAP; row++)
    for (int column = 0; column * TILE_WIDTH < plan->width - SM_CELL_GAP; column++)
      {
        SmBox tile = { column * TILE_WIDTH, row * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT };
        g_autofree char *caption =
            g_strdup_printf (_("%s, row %d, column %d"), entry->name, row + 1, column + 1);

        if (has_content (plan, tile))
          sm_legibility_merge (&legibility, print_part (paper, plan, tile, caption, -0.55));
      }
  sm_paper_judge (paper, legibility, entry->file, entry->line, what);
}

/* A cover takes one cell whole, so that two side by side hide the link between them too. */
static void
print_covers (const SmEntry *entry, gpointer paper)
{
  g_autoptr (SmPlan) plan =
      entry->shape == &sm_map_shape ? make_plan ((const SmMap *) entry, TRUE) : NULL;

  for (guint i = 0; plan != NULL && i < plan->sections->len; i++)
    {
      const SmSection *section = ((const SmMap *) entry)->sections.at[i];
      SmBox box = sm_plan_section (plan, i)->box;

      for (int row = 0; section->hidden && row < section->height; row++)
        for (int column = 0; column < section->width; column++)
          print_part (paper, plan,
                      (SmBox){ box.x - SM_CELL_GAP / 2 + column * SM_CELL_WIDTH,
                               box.y - SM_CELL_GAP / 2 + row * SM_CELL_HEIGHT, SM_CELL_WIDTH,
                               SM_CELL_HEIGHT },
                      entry->name, 0.2);
    }
}

void
sm_draw_map (GPtrArray *artworks, const SmMap *map)
{
  g_autoptr (SmPlan) plan = make_plan (map, FALSE);
  SmArtwork *artwork =
      sm_artwork_new (map, 0, g_strdup_printf (_("The map “%s”"), map->entry.name),
                      plan->width * EM, plan->height * EM);

  artwork->legibility = sm_paint_plan (artwork->cr, sm_paper_fonts (), plan, &black_on_white,
                                       EM * SM_MM, (SmBox){ 0, 0, plan->width, plan->height });
  g_string_append (artwork->text, map->entry.name);
  g_ptr_array_add (artworks, artwork);
}

void
sm_paper_add_maps (SmPaper *paper, const SmPack *pack)
{
  sm_paper_begin_grid (paper, TILE_WIDTH * EM, TILE_HEIGHT * EM, TRUE);
  sm_pack_walk (pack, print_tiles, paper);
  sm_paper_begin_grid (paper, SM_CELL_WIDTH * EM, SM_CELL_HEIGHT * EM, TRUE);
  sm_pack_walk (pack, print_covers, paper);
}
