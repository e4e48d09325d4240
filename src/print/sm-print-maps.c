/* Maps as boards to play on, in tiles that are laid edge to edge. */
#include "sm-parts.h"

#include "sm-plan-painter.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* In millimetres. A space then takes a miniature's base, and a tile just fits on A4 and on Letter.
 */
#define EM 10.5

#define TILE_WIDTH (2 * SM_CELL_WIDTH)
#define TILE_HEIGHT (2 * SM_CELL_HEIGHT)

static const SmPlanInks black_on_white = { .floor = { 1, 1, 1 },
                                           .seen_floor = { 1, 1, 1 },
                                           .corridor = { 0.45, 0.45, 0.45 } };

/* What is hidden is for the booklet to tell. */
static void
add_section (SmPlan *plan, const SmSection *section)
{
  SmPlanSection *shown = sm_plan_add_section (
      plan, sm_section_number (section), section->hidden ? _("Unexplored") : section->entry.name,
      (SmBox){ section->x, section->y, section->width, section->height });
  g_autofree char *sight =
      sm_field_to_string (sm_shape_find_field (&sm_section_shape, "sight"), section);

  shown->is_hidden = section->hidden;
  shown->is_goal = section->goal && !section->hidden;
  if (*sight != '\0')
    {
      g_free (shown->tasks);
      shown->tasks = g_strdup_printf (_("Sight: %s"), sight);
    }
  sm_plan_section_add_spaces (shown, section->spaces);
}

static SmPlan *
make_plan (const SmMap *map)
{
  SmPlan *plan = sm_plan_new ();

  for (guint i = 0; i < map->sections.len; i++)
    add_section (plan, map->sections.at[i]);
  for (guint i = 0; i < map->links.len; i++)
    {
      const SmLink *link = map->links.at[i];
      g_autofree char *check = link->check.target != NULL
                                   ? g_strjoin (" ", sm_option_trait (&link->check)->name,
                                                sm_formula_text (link->check.target), NULL)
                                   : NULL;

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

static void
print_map (SmPaper *paper, const SmMap *map)
{
  g_autoptr (SmPlan) plan = make_plan (map);
  g_autofree char *what = g_strdup_printf (_("The map “%s”"), map->entry.name);
  const double em = EM * SM_MM;
  SmLegibility legibility = { 0 };

  sm_paper_begin_grid (paper, TILE_WIDTH * EM, TILE_HEIGHT * EM, TRUE);
  for (int row = 0; row * TILE_HEIGHT < plan->height - SM_CELL_GAP; row++)
    for (int column = 0; column * TILE_WIDTH < plan->width - SM_CELL_GAP; column++)
      {
        SmBox tile = { column * TILE_WIDTH, row * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT };
        g_autofree char *caption =
            g_strdup_printf (_("%s, row %d, column %d"), map->entry.name, row + 1, column + 1);
        cairo_t *cr;

        if (!has_content (plan, tile))
          continue;

        cr = sm_paper_next_cell (paper, NULL);
        cairo_save (cr);
        cairo_rectangle (cr, 0, 0, TILE_WIDTH * em, TILE_HEIGHT * em);
        cairo_clip (cr);
        sm_paint_text (cr, sm_paper_get_fonts (paper), caption,
                       (cairo_rectangle_t){ SM_CELL_WIDTH / 2 * em + em, 0,
                                            (SM_CELL_WIDTH - 2) * em, 0.8 * em },
                       12);
        cairo_translate (cr, -tile.x * em, -tile.y * em);
        sm_legibility_merge (&legibility, sm_paint_plan (cr, sm_paper_get_fonts (paper), plan,
                                                         &black_on_white, em, tile));
        cairo_restore (cr);
      }
  sm_paper_judge (paper, legibility, map->entry.file, map->entry.line, what);
}

void
sm_paper_add_maps (SmPaper *paper, const SmPack *pack)
{
  for (guint m = 0; m < pack->missions.len; m++)
    for (guint i = 0; i < ((const SmMission *) pack->missions.at[m])->maps.len; i++)
      print_map (paper, ((const SmMission *) pack->missions.at[m])->maps.at[i]);
}
