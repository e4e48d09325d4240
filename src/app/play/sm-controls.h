/* Lays out what the view has worked out: an SmControl on a button or a tile. */
#pragma once

#include "sm-control.h"

#include <gtk/gtk.h>

/* The command as the target of "win.run". */
static inline GVariant *
sm_control_to_words (const SmControl *control)
{
  return g_variant_new_strv ((const char *const *) control->command, -1);
}

/* Gives @button the name, the state and the action of @control. */
void sm_button_bind_control (GtkWidget *button, const SmControl *control);

/* The same for an SmTile or an SmIconButton, with what it shows. */
void sm_button_show_control (GtkWidget *button, const SmControl *control);

/* Leaves @parent with a child for each of the @controls, and hides it if there is none. */
void
sm_widget_show_controls (gpointer parent, const GPtrArray *controls, GtkWidget *(*create) (void) );
