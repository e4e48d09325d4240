/* Maps as boards to play on, in tiles that are laid edge to edge, with covers for what is hidden.
 */
#include "sm-parts.h"

#include "sm-plan-painter.h"
#include "sm-text.h"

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
      g_autofree char *check = link->check.target != NULL
                                   ? g_strjoin (" ", sm_option_trait (&link->check)->name,
                                                sm_formula_text (link->check.target), NULL)
                                   : NULL;

      if (!(is_for_covers && link->from->hidden && link->to->hidden))
        sm_plan_add_link (plan, sm_section_number (link->from), sm_section_number (link->to), check,
                          link->only, link->closed);
    }
  sm_plan_finish (plan);
  return plan;
}

static gboolean
has_content (const SmPlan *plan, SmBox tile, gboolean is_for_covers)
{
  for (guint i = 0; i < plan->sections->len; i++)
    if (sm_boxes_overlap (sm_plan_section (plan, i)->box, tile) &&
        (!is_for_covers || sm_plan_section (plan, i)->is_hidden))
      return TRUE;
  return FALSE;
}

/* Each takes its cells whole, so that two side by side hide the link between them too. */
static void
trace_covers (cairo_t *cr, const SmPlan *plan, double em)
{
  for (guint i = 0; i < plan->sections->len; i++)
    {
      SmBox box = sm_plan_section (plan, i)->box;

      if (sm_plan_section (plan, i)->is_hidden)
        cairo_rectangle (cr, (box.x - SM_CELL_GAP / 2) * em, (box.y - SM_CELL_GAP / 2) * em,
                         (box.width + SM_CELL_GAP) * em, (box.height + SM_CELL_GAP) * em);
    }
}

static SmLegibility
print_tile (
    SmPaper *paper, const SmPlan *plan, SmBox tile, const char *caption, gboolean is_for_covers)
{
  cairo_t *cr = sm_paper_next_cell (paper, NULL);
  const double em = EM * SM_MM;
  SmLegibility legibility;

  sm_paint_text (cr, sm_paper_get_fonts (paper), caption,
                 (cairo_rectangle_t){ em, -0.7 * em, (TILE_WIDTH - 2) * em, 0.6 * em }, 12);
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, TILE_WIDTH * em, TILE_HEIGHT * em);
  cairo_clip (cr);
  cairo_translate (cr, -tile.x * em, -tile.y * em);
  if (is_for_covers)
    {
      trace_covers (cr, plan, em);
      cairo_set_line_width (cr, 0.5);
      cairo_stroke_preserve (cr);
      cairo_clip (cr);
    }
  legibility = sm_paint_plan (cr, sm_paper_get_fonts (paper), plan, &black_on_white, em, tile);
  cairo_restore (cr);
  return legibility;
}

static void
print_map (SmPaper *paper, const SmMap *map, gboolean is_for_covers)
{
  g_autoptr (SmPlan) plan = make_plan (map, is_for_covers);
  g_autofree char *what = g_strdup_printf (_("The map “%s”"), map->entry.name);
  SmLegibility legibility = { 0 };

  sm_paper_begin_grid (paper, TILE_WIDTH * EM, TILE_HEIGHT * EM, TRUE);
  for (int row = 0; row * TILE_HEIGHT < plan->height - SM_CELL_GAP; row++)
    for (int column = 0; column * TILE_WIDTH < plan->width - SM_CELL_GAP; column++)
      {
        SmBox tile = { column * TILE_WIDTH, row * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT };
        g_autofree char *caption =
            g_strdup_printf (is_for_covers ? _("%s, row %d, column %d: covers to cut out")
                                           : _("%s, row %d, column %d"),
                             map->entry.name, row + 1, column + 1);

        if (has_content (plan, tile, is_for_covers))
          sm_legibility_merge (&legibility, print_tile (paper, plan, tile, caption, is_for_covers));
      }
  if (!is_for_covers)
    sm_paper_judge (paper, legibility, map->entry.file, map->entry.line, what);
}

void
sm_paper_add_maps (SmPaper *paper, const SmPack *pack)
{
  for (guint m = 0; m < pack->missions.len; m++)
    for (guint i = 0; i < ((const SmMission *) pack->missions.at[m])->maps.len; i++)
      for (gboolean covers = FALSE; covers <= TRUE; covers++)
        print_map (paper, ((const SmMission *) pack->missions.at[m])->maps.at[i], covers);
}
