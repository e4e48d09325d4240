/* Draws a deck plan with Cairo, the same on screen and on paper. */
#pragma once

#include "sm-painter.h"
#include "sm-plan.h"

typedef struct
{
  SmColour floor, seen_floor, wall, corridor, text, hero, enemy, on_figure, task;
} SmPlanInks;

/* With its corner at the origin and an @em of so many units. What lies outside @window, in ems, is
 * skipped. A figure's emblem is left to the caller. */
SmLegibility sm_paint_plan (cairo_t *cr,
                            PangoContext *context,
                            const SmPlan *plan,
                            const SmPlanInks *inks,
                            double em,
                            SmBox window);

/* Adds @box with round corners to the path. */
void sm_trace_round_box (cairo_t *cr, SmBox box, double radius);
