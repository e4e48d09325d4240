#include "sm-plan-painter.h"

#include "sm-phrase.h"

#include <math.h>

/* In ems. */
#define CORNER 0.7
#define CORRIDOR 1.3
#define BYPASS 0.3
#define SMALL_TEXT 0.85
#define SIGN 1.3

static void
trace_polygon (cairo_t *cr, SmPoint centre, double radius, int n_corners, double turn)
{
  for (int i = 0; i < n_corners; i++)
    cairo_line_to (cr, centre.x + radius * cos (turn + 2 * G_PI * i / n_corners),
                   centre.y + radius * sin (turn + 2 * G_PI * i / n_corners));
  cairo_close_path (cr);
}

static void
stroke (cairo_t *cr, double width, gboolean is_dashed)
{
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, (const double[]){ 0.4, 0.3 }, is_dashed ? 2 : 0, 0);
  cairo_stroke (cr);
}

static void
paint_eye (cairo_t *cr, SmPoint at)
{
  cairo_move_to (cr, at.x - 0.6, at.y);
  cairo_curve_to (cr, at.x - 0.3, at.y - 0.55, at.x + 0.3, at.y - 0.55, at.x + 0.6, at.y);
  cairo_curve_to (cr, at.x + 0.3, at.y + 0.55, at.x - 0.3, at.y + 0.55, at.x - 0.6, at.y);
  cairo_close_path (cr);
  stroke (cr, 0.12, FALSE);
  cairo_arc (cr, at.x, at.y, 0.2, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
paint_flag (cairo_t *cr, SmPoint at)
{
  cairo_move_to (cr, at.x - 0.35, at.y + 0.55);
  cairo_line_to (cr, at.x - 0.35, at.y - 0.5);
  cairo_line_to (cr, at.x + 0.45, at.y - 0.2);
  cairo_line_to (cr, at.x - 0.35, at.y + 0.1);
  cairo_fill_preserve (cr);
  stroke (cr, 0.12, FALSE);
}

static void
paint_lock (cairo_t *cr, SmPoint at)
{
  cairo_rectangle (cr, at.x - 0.4, at.y - 0.1, 0.8, 0.6);
  cairo_fill (cr);
  cairo_arc (cr, at.x, at.y - 0.2, 0.25, G_PI, 0);
  cairo_rel_line_to (cr, 0, 0.15);
  cairo_move_to (cr, at.x - 0.25, at.y - 0.2);
  cairo_rel_line_to (cr, 0, 0.15);
  stroke (cr, 0.13, FALSE);
}

/* Heroes are round and enemies are octagons. One who is down is hollow. */
static void
paint_figure (SmPen *pen, const SmFigure *figure)
{
  cairo_t *cr = pen->cr;
  SmPoint at = figure->centre;
  SmColour colour = figure->actor == 0 ? pen->inks->edge
                    : figure->is_enemy ? pen->inks->enemy
                                       : pen->inks->accent;

  sm_pen_set_colour (pen, colour);
  if (figure->is_enemy)
    trace_polygon (cr, at, figure->radius / cos (G_PI / 8), 8, G_PI / 8);
  else
    cairo_arc (cr, at.x, at.y, figure->radius * (figure->is_acting ? 0.8 : 1), 0, 2 * G_PI);
  if (figure->actor == 0 || figure->is_down)
    stroke (cr, 0.1, figure->actor == 0);
  cairo_fill (cr);

  if (figure->is_acting)
    {
      sm_pen_set_colour (pen, pen->inks->text);
      cairo_arc (cr, at.x, at.y, figure->radius, 0, 2 * G_PI);
      stroke (cr, 0.14, FALSE);
    }
  sm_pen_set_colour (pen, figure->is_down ? colour : pen->inks->on_colour);
  if (figure->mark != NULL)
    sm_pen_show_text (pen,
                      at.x - sm_pen_set_text (pen, figure->mark,
                                              figure->radius * (figure->is_enemy ? 1.1 : 0.8),
                                              PANGO_WEIGHT_BOLD, 0) /
                                 2,
                      at.y);
}

static void
paint_name (SmPen *pen, const SmPlanSection *section)
{
  double left = section->box.x + SM_SECTION_PADDING;
  double middle = section->box.y + SM_NAME_ROW / 2 + 0.1;
  double number =
      sm_pen_set_text (pen, SM_NUMBER (section->number), 1.25, PANGO_WEIGHT_HEAVY, 0) + 0.35;
  double room = section->box.width - 1.5 * SM_SECTION_PADDING - number;

  sm_pen_set_colour (pen, pen->inks->text);
  sm_pen_show_text (pen, left, middle);
  if (sm_pen_set_text (pen, section->name, 1, PANGO_WEIGHT_NORMAL, 0) > room)
    sm_pen_set_text (pen, section->name, SMALL_TEXT, PANGO_WEIGHT_NORMAL, room);
  sm_pen_show_text (pen, left + number, middle);
}

static void
paint_foot (SmPen *pen, const SmPlanSection *section)
{
  double left = section->box.x + SM_SECTION_PADDING;
  SmPoint sign = { section->box.x + section->box.width - SIGN * 0.8,
                   section->box.y + section->box.height - SM_TASK_ROW / 2 };

  sm_pen_set_colour (pen, pen->inks->text);
  if (section->is_seen)
    paint_eye (pen->cr, sign);
  sign.x -= section->is_seen ? SIGN : 0;
  sm_pen_set_colour (pen, pen->inks->enemy);
  if (section->is_goal)
    paint_flag (pen->cr, sign);
  sign.x -= section->is_goal ? SIGN : 0;
  if (*section->tasks == '\0')
    return;

  sm_pen_set_colour (pen, pen->inks->good);
  left += section->tells_sight ? 0.6 : 0;
  if (section->tells_sight)
    paint_eye (pen->cr, (SmPoint){ left, sign.y });
  else
    trace_polygon (pen->cr, (SmPoint){ left + 0.35, sign.y }, 0.4, 4, 0);
  cairo_fill (pen->cr);
  pango_layout_set_height (pen->layout, -2); /* lines */
  sm_pen_set_text (pen, section->tasks, SMALL_TEXT, PANGO_WEIGHT_BOLD,
                   sign.x + SIGN / 2 - left - 0.9);
  sm_pen_show_text (pen, left + 0.9,
                    sign.y - 0.2 * (pango_layout_get_line_count (pen->layout) - 1));
  pango_layout_set_height (pen->layout, -1);
}

static void
paint_section (SmPen *pen, const SmPlanSection *section)
{
  const SmBox *box = &section->box;

  sm_trace_round_box (pen->cr, *box, CORNER);
  sm_pen_set_colour (pen, section->is_seen ? pen->inks->raised : pen->inks->ground);
  cairo_fill_preserve (pen->cr);
  sm_pen_set_colour (pen, section->is_here ? pen->inks->accent : pen->inks->edge);
  stroke (pen->cr, section->is_here ? 0.3 : 0.14, section->is_hidden);

  paint_name (pen, section);
  if (section->is_hidden && section->figures->len == 0)
    sm_pen_show_text (
        pen, box->x + (box->width - sm_pen_set_text (pen, "?", 2.4, PANGO_WEIGHT_BOLD, 0)) / 2,
        box->y + box->height * 0.55);
  for (guint i = 0; i < section->figures->len; i++)
    paint_figure (pen, &g_array_index (section->figures, SmFigure, i));
  paint_foot (pen, section);
}

static void
paint_link (const SmPen *pen, const SmPlanLink *link)
{
  gboolean is_straight = link->n_points == 2;

  for (guint i = 0; i < link->n_points; i++)
    cairo_line_to (pen->cr, link->points[i].x, link->points[i].y);
  sm_pen_set_colour (pen, is_straight ? pen->inks->shade : pen->inks->edge);
  stroke (pen->cr, is_straight ? CORRIDOR : BYPASS, link->is_one_sided);
}

/* Between two sections side by side there is room only for a label that stands on end. */
static void
paint_label (SmPen *pen, const SmPlanLink *link)
{
  gboolean stands = link->n_points == 2 && *link->label != '\0' &&
                    fabs (link->points[0].x - link->points[1].x) > 0 &&
                    link->points[0].y == link->points[1].y;
  double lock = link->is_closed ? 1.1 : 0;
  double text = *link->label != '\0'
                    ? sm_pen_set_text (pen, link->label, SMALL_TEXT, PANGO_WEIGHT_BOLD,
                                       SM_CELL_HEIGHT - 1.5 - lock)
                    : 0;
  double width = MAX (text + lock + 0.8, 1.7);

  if (text + lock == 0)
    return;

  cairo_save (pen->cr);
  cairo_translate (pen->cr, link->middle.x, link->middle.y);
  cairo_rotate (pen->cr, stands ? -G_PI_2 : 0);
  sm_pen_set_colour (pen, pen->inks->text);
  sm_trace_round_box (pen->cr, (SmBox){ -width / 2, -0.8, width, 1.6 }, 0.8);
  cairo_fill (pen->cr);
  sm_pen_set_colour (pen, pen->inks->ground);
  if (link->is_closed)
    paint_lock (pen->cr, (SmPoint){ -text / 2, 0 });
  if (text > 0)
    sm_pen_show_text (pen, (lock - text) / 2, 0);
  cairo_restore (pen->cr);
}

SmLegibility
sm_paint_plan (cairo_t *cr,
               PangoContext *context,
               const SmPlan *plan,
               const SmPalette *inks,
               double em,
               SmBox window)
{
  g_auto (SmPen) pen = sm_pen_begin (cr, context, inks, em);

  for (guint i = 0; i < plan->links->len; i++)
    paint_link (&pen, &g_array_index (plan->links, SmPlanLink, i));
  for (guint i = 0; i < plan->sections->len; i++)
    if (sm_boxes_overlap (sm_plan_section (plan, i)->box, window))
      paint_section (&pen, sm_plan_section (plan, i));
  for (guint i = 0; i < plan->links->len; i++)
    {
      const SmPlanLink *link = &g_array_index (plan->links, SmPlanLink, i);

      if (sm_boxes_overlap ((SmBox){ link->middle.x - SM_CELL_WIDTH / 2,
                                     link->middle.y - SM_CELL_HEIGHT / 2, SM_CELL_WIDTH,
                                     SM_CELL_HEIGHT },
                            window))
        paint_label (&pen, link);
    }
  return pen.legibility;
}
