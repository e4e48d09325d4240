/* The geometry of a plan. sm-game-plan.c fills one from a game. */
#include "sm-plan.h"

#include <glib/gi18n.h>
#include <math.h>

#define LARGEST_FIGURE 2.5

enum
{
  N_LANES = 3 /* that links take side by side in a gap */
};

static void
clear_figure (gpointer figure)
{
  g_free (((SmFigure *) figure)->mark);
}

static void
clear_section (gpointer data)
{
  SmPlanSection *section = data;

  g_free (section->name);
  g_free (section->tasks);
  g_array_unref (section->figures);
}

static void
clear_link (gpointer link)
{
  g_free (((SmPlanLink *) link)->label);
}

SmPlan *
sm_plan_new (void)
{
  SmPlan *self = g_new0 (SmPlan, 1);

  self->sections = g_array_new (FALSE, FALSE, sizeof (SmPlanSection));
  self->links = g_array_new (FALSE, FALSE, sizeof (SmPlanLink));
  g_array_set_clear_func (self->sections, clear_section);
  g_array_set_clear_func (self->links, clear_link);
  return self;
}

void
sm_plan_free (SmPlan *self)
{
  g_array_unref (self->sections);
  g_array_unref (self->links);
  g_free (self);
}

SmBox
sm_plan_locate (const SmPlan *self, SmBox cells)
{
  return (SmBox){ (cells.x - self->column) * SM_CELL_WIDTH + SM_CELL_GAP / 2,
                  (cells.y - self->row) * SM_CELL_HEIGHT + SM_CELL_GAP / 2,
                  cells.width * SM_CELL_WIDTH - SM_CELL_GAP,
                  cells.height * SM_CELL_HEIGHT - SM_CELL_GAP };
}

/* Its box is in cells until the plan is finished. */
SmPlanSection *
sm_plan_add_section (SmPlan *self, int number, const char *name, SmBox cells)
{
  SmPlanSection section = { number, g_strdup (name), g_strdup (""), cells,
                            .figures = g_array_new (FALSE, TRUE, sizeof (SmFigure)) };

  self->column = self->sections->len > 0 ? MIN (self->column, (int) cells.x) : (int) cells.x;
  self->row = self->sections->len > 0 ? MIN (self->row, (int) cells.y) : (int) cells.y;
  g_array_set_clear_func (section.figures, clear_figure);
  g_array_append_val (self->sections, section);
  return (SmPlanSection *) sm_plan_section (self, self->sections->len - 1);
}

void
sm_plan_section_add_spaces (SmPlanSection *section, int spaces)
{
  if (spaces > (int) section->figures->len)
    g_array_set_size (section->figures, (guint) spaces);
}

void
sm_plan_add_link (SmPlan *self, int from, int to, const char *check, int only, gboolean is_closed)
{
  const char *label = only == SM_SIDE_ENEMIES  ? _("Enemies")
                      : check != NULL          ? check
                      : only == SM_SIDE_HEROES ? _("Heroes")
                                               : "";

  g_array_append_vals (
      self->links,
      &(SmPlanLink){ from, to, .label = g_strdup (label), is_closed, only != SM_UNSET }, 1);
}

/* In rows, as large as lets them all fit. */
static void
arrange_figures (SmPlanSection *section)
{
  const SmBox *box = &section->box;
  double width = box->width - 2 * SM_SECTION_PADDING;
  double height =
      box->height - SM_NAME_ROW - (*section->tasks != '\0' ? SM_TASK_ROW : SM_SECTION_PADDING / 2);
  double size = LARGEST_FIGURE;
  guint per_row;

  while (floor (width / size) * floor (height / size) < section->figures->len)
    size *= 0.95;
  per_row = (guint) (width / size);
  for (guint i = 0; i < section->figures->len; i++)
    {
      SmFigure *figure = &g_array_index (section->figures, SmFigure, i);
      guint row = i / per_row;

      figure->centre = (SmPoint){ box->x + SM_SECTION_PADDING + (i % per_row + 0.5) * size,
                                  box->y + SM_NAME_ROW + (row + 0.5) * size };
      figure->radius = 0.46 * size;
    }
}

static SmPoint
find_centre (const SmBox *box)
{
  return (SmPoint){ box->x + box->width / 2, box->y + box->height / 2 };
}

/* Where a straight link leaves one span for another: the middle of what they share, or the near
 * end. */
static double
find_port (double start, double length, double other, double other_length)
{
  double low = MAX (start, other);
  double high = MIN (start + length, other + other_length);

  return low < high      ? (low + high) / 2
         : other > start ? start + length - SM_SECTION_PADDING
                         : start + SM_SECTION_PADDING;
}

static SmPoint
find_door (const SmBox *box, const SmBox *other)
{
  return (SmPoint){ find_port (box->x, box->width, other->x, other->width),
                    find_port (box->y, box->height, other->y, other->height) };
}

static gboolean
is_obstructed (const SmPlan *self, const SmPlanLink *link)
{
  SmPoint a = link->points[0];
  SmPoint b = link->points[1];
  int n_samples = (int) hypot (b.x - a.x, b.y - a.y);

  /* A corridor has a width, and must not seem to touch a third section. */
  for (int i = 1; i < n_samples; i++)
    for (guint s = 0; s < self->sections->len; s++)
      {
        const SmPlanSection *section = sm_plan_section (self, s);
        SmBox sample = { a.x + (b.x - a.x) * i / n_samples - 1,
                         a.y + (b.y - a.y) * i / n_samples - 1, 2, 2 };

        if (section->number != link->from && section->number != link->to &&
            sm_boxes_overlap (sample, section->box))
          return TRUE;
      }
  return FALSE;
}

/* Out of @a into the gap above or below it, along the gaps, and into @b from the side. */
static void
go_round (SmPlanLink *link, const SmBox *a, const SmBox *b)
{
  double lane =
      ((link->from + link->to) % N_LANES + 1) * SM_CELL_GAP / 2 / (N_LANES + 1) + SM_CELL_GAP / 8;
  gboolean goes_down = b->y > a->y;
  gboolean goes_right = b->x > a->x;
  double start =
      goes_right ? a->x + a->width - 2 * SM_SECTION_PADDING : a->x + 2 * SM_SECTION_PADDING;
  double gap_y = goes_down ? a->y + a->height + lane : a->y - lane;
  double gap_x = b->x >= a->x ? b->x - lane : b->x + b->width + lane;
  double end = b->y + 2 * SM_SECTION_PADDING;

  link->n_points = 5;
  link->points[0] = (SmPoint){ start, find_centre (a).y };
  link->points[1] = (SmPoint){ start, gap_y };
  link->points[2] = (SmPoint){ gap_x, gap_y };
  link->points[3] = (SmPoint){ gap_x, end };
  link->points[4] = (SmPoint){ find_centre (b).x, end };
  link->middle = fabs (gap_x - start) > fabs (end - gap_y) ? (SmPoint){ (start + gap_x) / 2, gap_y }
                                                           : (SmPoint){ gap_x, (gap_y + end) / 2 };
}

static void
route (const SmPlan *self, SmPlanLink *link)
{
  const SmBox *a = &sm_plan_find_section (self, link->from)->box;
  const SmBox *b = &sm_plan_find_section (self, link->to)->box;

  link->n_points = 2;
  link->points[0] = find_door (a, b);
  link->points[1] = find_door (b, a);
  link->middle = (SmPoint){ (link->points[0].x + link->points[1].x) / 2,
                            (link->points[0].y + link->points[1].y) / 2 };
  if (is_obstructed (self, link))
    go_round (link, a, b);
}

void
sm_plan_finish (SmPlan *self)
{
  for (guint i = 0; i < self->sections->len; i++)
    {
      SmPlanSection *section = &g_array_index (self->sections, SmPlanSection, i);

      section->box = sm_plan_locate (self, section->box);
      self->width = MAX (self->width, section->box.x + section->box.width + SM_CELL_GAP / 2);
      self->height = MAX (self->height, section->box.y + section->box.height + SM_CELL_GAP / 2);
      arrange_figures (section);
    }
  for (guint i = 0; i < self->links->len; i++)
    route (self, &g_array_index (self->links, SmPlanLink, i));
}

static char *
make_fingerprint (const SmPlan *self)
{
  GString *text = g_string_new (NULL);

  for (guint s = 0; s < self->sections->len; s++)
    {
      const SmPlanSection *section = sm_plan_section (self, s);

      g_string_append_printf (text, "%d %s\n%s\n%d %d %d %d %d%d%d%d", section->number,
                              section->name, section->tasks, (int) section->box.x,
                              (int) section->box.y, (int) section->box.width,
                              (int) section->box.height, section->is_hidden, section->is_goal,
                              section->is_here, section->is_seen);
      for (guint i = 0; i < section->figures->len; i++)
        {
          const SmFigure *figure = &g_array_index (section->figures, SmFigure, i);

          g_string_append_printf (text, " %u %d%d %s%s", figure->actor, figure->is_down,
                                  figure->is_acting, figure->mark != NULL ? figure->mark : "",
                                  figure->emblem != NULL ? figure->emblem : "");
        }
    }
  for (guint i = 0; i < self->links->len; i++)
    {
      const SmPlanLink *link = &g_array_index (self->links, SmPlanLink, i);

      g_string_append_printf (text, "\n%d %d %d%d %s", link->from, link->to, link->is_closed,
                              link->is_one_sided, link->label);
    }
  return g_string_free (text, FALSE);
}

gboolean
sm_plan_equal (const SmPlan *a, const SmPlan *b)
{
  g_autofree char *first = make_fingerprint (a);
  g_autofree char *second = make_fingerprint (b);

  return g_str_equal (first, second);
}

const SmPlanSection *
sm_plan_find_section (const SmPlan *self, int number)
{
  for (guint i = 0; i < self->sections->len; i++)
    if (sm_plan_section (self, i)->number == number)
      return sm_plan_section (self, i);
  return NULL;
}

const SmPlanSection *
sm_plan_find_section_at (const SmPlan *self, SmPoint point)
{
  for (guint i = 0; i < self->sections->len; i++)
    {
      const SmBox *box = &sm_plan_section (self, i)->box;

      if (point.x >= box->x && point.x <= box->x + box->width && point.y >= box->y &&
          point.y <= box->y + box->height)
        return sm_plan_section (self, i);
    }
  return NULL;
}

const SmFigure *
sm_plan_find_figure_at (const SmPlan *self, SmPoint point)
{
  const SmPlanSection *section = sm_plan_find_section_at (self, point);

  for (guint i = 0; section != NULL && i < section->figures->len; i++)
    {
      const SmFigure *figure = &g_array_index (section->figures, SmFigure, i);

      if (figure->actor != 0 &&
          hypot (point.x - figure->centre.x, point.y - figure->centre.y) <= figure->radius)
        return figure;
    }
  return NULL;
}

GArray *
sm_plan_list_neighbours (const SmPlan *self, int from, SmPoint direction)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (int));
  const SmBox *here = &sm_plan_find_section (self, from)->box;

  for (guint i = 0; i < self->links->len; i++)
    {
      const SmPlanLink *link = &g_array_index (self->links, SmPlanLink, i);
      int to = link->from == from ? link->to : link->to == from ? link->from : 0;
      const SmBox *there = to != 0 ? &sm_plan_find_section (self, to)->box : here;
      double across = find_door (there, here).x - find_door (here, there).x;
      double down = find_door (there, here).y - find_door (here, there).y;

      if (to != 0 && (fabs (across) >= fabs (down) ? across * direction.x : down * direction.y) > 0)
        g_array_append_val (numbers, to);
    }
  return numbers;
}
