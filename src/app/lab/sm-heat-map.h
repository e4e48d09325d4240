/* Chances by row and target, as numbers on five bands of colour. Its name holds them all as text.
 */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_HEAT_MAP (sm_heat_map_get_type ())
G_DECLARE_FINAL_TYPE (SmHeatMap, sm_heat_map, SM, HEAT_MAP, GtkWidget)

/* @map and the optional @before are arrays of SmMapRow. @outcome is SM_UNSET for any success. */
void sm_heat_map_set (
    SmHeatMap *self, const char *title, const GArray *map, const GArray *before, int outcome);
