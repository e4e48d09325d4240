/* Chance against target, a line for each variant, the picked one's heavy and with its numbers. */
#pragma once

#include "sm-survey.h"

#include <gtk/gtk.h>

#define SM_TYPE_CURVE (sm_curve_get_type ())
G_DECLARE_FINAL_TYPE (SmCurve, sm_curve, SM, CURVE, GtkWidget)

typedef struct
{
  double chances[SM_GRID_SIZE];
} SmCurveLine;

/* Takes @lines, an array of SmCurveLine. */
void sm_curve_set (SmCurve *self, GArray *lines, guint picked);
