/* The colours of the style in use, for what is painted with Cairo. */
#pragma once

#include "sm-pen.h"

#include <gtk/gtk.h>

SmPalette sm_widget_get_palette (GtkWidget *widget);
