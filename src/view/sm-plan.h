/* The deck plan as shapes, for the window, the page and paper alike. It holds nothing that is
 * hidden. Lengths are in ems of its text, from its top left corner. */
#pragma once

#include "sm-state.h"

/* One cell of the grid with the gap after it, and that gap. */
#define SM_CELL_WIDTH 11.0
#define SM_CELL_HEIGHT 8.8
#define SM_CELL_GAP 2.2

/* Within a section: the margin, and the rows of its name and of its tasks. */
#define SM_SECTION_PADDING 0.6
#define SM_NAME_ROW 2.1
#define SM_TASK_ROW 1.9

typedef struct
{
  double x, y;
} SmPoint;

typedef struct
{
  double x, y, width, height;
} SmBox;

static inline gboolean
sm_boxes_equal (SmBox a, SmBox b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
sm_boxes_overlap (SmBox a, SmBox b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

typedef struct
{
  guint actor; /* the id; 0 for an empty space */
  gboolean is_enemy, is_down, is_acting;
  char *mark;         /* a letter or two, */
  const char *emblem; /* or else this */
  SmPoint centre;
  double radius;
} SmFigure;

typedef struct
{
  int number;
  char *name;
  char *tasks; /* what can be done there; may be empty */
  SmBox box;
  gboolean tells_sight; /* on paper, its words of sight stand in for the tasks */
  gboolean is_hidden, is_goal;
  gboolean is_here, is_seen; /* for the acting hero */
  GArray *figures;           /* of SmFigure */
} SmPlanSection;

typedef struct
{
  int from, to; /* the numbers of its sections */
  guint n_points;
  SmPoint points[5]; /* more than two if it has to go round other sections */
  SmPoint middle;
  char *label; /* may be empty */
  gboolean is_closed, is_one_sided;
} SmPlanLink;

typedef struct
{
  GArray *sections, *links;
  int column, row; /* of the first cell */
  double width, height;
} SmPlan;

/* As @hero, who may be NULL, knows it. NULL without a map. */
SmPlan *sm_view_plan (const SmState *state, const SmHero *hero);

/* For a plan of no game. Sections come before their links, and sm_plan_finish() last. @cells are
 * the grid's. */
SmPlan *sm_plan_new (void);
SmPlanSection *sm_plan_add_section (SmPlan *self, int number, const char *name, SmBox cells);

/* @check may be NULL, and @only is an SmSide or SM_UNSET. */
void
sm_plan_add_link (SmPlan *self, int from, int to, const char *check, int only, gboolean is_closed);
void sm_plan_finish (SmPlan *self);

/* The box that a section on those @cells of the grid has in the finished plan. */
SmBox sm_plan_locate (const SmPlan *self, SmBox cells);

/* Fills up the @section's figures with empty spaces, until there are so many. */
void sm_plan_section_add_spaces (SmPlanSection *section, int spaces);

void sm_plan_free (SmPlan *self);

/* Whether the two would be drawn alike. */
gboolean sm_plan_equal (const SmPlan *a, const SmPlan *b);

static inline const SmPlanSection *
sm_plan_section (const SmPlan *self, guint position)
{
  return &g_array_index (self->sections, SmPlanSection, position);
}

/* These give NULL if there is none. */
const SmPlanSection *sm_plan_find_section (const SmPlan *self, int number);
const SmPlanSection *sm_plan_find_section_at (const SmPlan *self, SmPoint point);
const SmFigure *sm_plan_find_figure_at (const SmPlan *self, SmPoint point);

/* The numbers of the sections that a link leads to from @from, in one of the four @directions. */
GArray *sm_plan_list_neighbours (const SmPlan *self, int from, SmPoint direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmPlan, sm_plan_free)
