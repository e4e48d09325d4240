/* Draws a deck plan with Cairo, the same on screen and on paper. */
#pragma once

#include "sm-pen.h"

/* With its corner at the origin and an @em of so many units. What lies outside @window, in ems, is
 * skipped. A figure's emblem is left to the caller. */
SmLegibility sm_paint_plan (cairo_t *cr,
                            PangoContext *context,
                            const SmPlan *plan,
                            const SmPalette *inks,
                            double em,
                            SmBox window);
