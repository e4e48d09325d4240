/* How much is left of something, as a row of blocks that are thick or thin. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_METER (sm_meter_get_type ())
G_DECLARE_FINAL_TYPE (SmMeter, sm_meter, SM, METER, GtkWidget)

GtkWidget *sm_meter_new (void);
void sm_meter_set (SmMeter *self, const char *name, int value, int most);
