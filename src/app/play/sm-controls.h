/* Lays out what the view has worked out: an SmControl on a button or a tile. */
#pragma once

#include "sm-board.h"
#include "sm-control.h"

#include <gtk/gtk.h>

/* The command as the target of "win.run". */
static inline GVariant *
sm_control_to_words (const SmControl *control)
{
  return g_variant_new_strv ((const char *const *) control->command, -1);
}

/* Shows @control, and has the button run its command or pick its attribute or skill, if any. */
void sm_button_show_control (GtkWidget *button, const SmControl *control);

/* Leaves @parent with a child for each of the @controls, and hides it if there is none. */
void
sm_widget_show_controls (gpointer parent, const GPtrArray *controls, GtkWidget *(*create) (void) );

/* Somebody's health between a minus and a plus that correct it. */
#define SM_TYPE_HEALTH_ROW (sm_health_row_get_type ())
G_DECLARE_FINAL_TYPE (SmHealthRow, sm_health_row, SM, HEALTH_ROW, GtkBox)

void sm_health_row_show (SmHealthRow *self, const SmBoard *board);
