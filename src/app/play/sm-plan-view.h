/* A deck plan on screen. It shows all of the plan while its text stays legible, and else the part
 * around one box, from where it can be dragged. A subclass says what presses and keys do. */
#pragma once

#include "sm-plan.h"

#include <gtk/gtk.h>

#define SM_TYPE_PLAN_VIEW (sm_plan_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmPlanView, sm_plan_view, SM, PLAN_VIEW, GtkWidget)

/* Points are the plan's. */
struct _SmPlanViewClass
{
  GtkWidgetClass parent_class;

  void (*press) (SmPlanView *self, SmPoint point);

  /* Whether a drag from there carries something, and not the plan itself. */
  gboolean (*grabs) (SmPlanView *self, SmPoint point);
  void (*carry) (SmPlanView *self, SmPoint from, SmPoint to, gboolean is_dropped);

  gboolean (*press_key) (SmPlanView *self, guint keyval, GdkModifierType modifiers);

  gboolean shows_grid; /* with a cell to spare on every side */
};

/* Takes @plan. */
void sm_plan_view_set_plan (SmPlanView *self, SmPlan *plan);
const SmPlan *sm_plan_view_get_plan (SmPlanView *self);

/* Brings @box into view, unless it is the one that was followed last. */
void sm_plan_view_follow (SmPlanView *self, SmBox box);

/* Outlines @box, or nothing if it has no width. */
void sm_plan_view_set_cursor (SmPlanView *self, SmBox box);

/* Whether the text may be a little smaller than the reader's, so that more fits. */
void sm_plan_view_set_may_shrink (SmPlanView *self, gboolean may_shrink);

/* Makes @text its accessible name. News is said even if it is the same as before. */
void sm_plan_view_tell (SmPlanView *self, const char *text, gboolean is_news);

/* Where a point of the plan is in the widget. */
graphene_point_t sm_plan_view_locate (SmPlanView *self, SmPoint point);

/* Which way an arrow key points; nowhere for any other. */
SmPoint sm_key_direction (guint keyval);
