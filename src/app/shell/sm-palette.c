#include "sm-palette.h"

#include "sm-widgets.h"

static SmColour
find_colour (GtkWidget *widget, const char *name)
{
  GdkRGBA colour = sm_widget_colour (widget, name);

  return (SmColour){ colour.red, colour.green, colour.blue };
}

SmPalette
sm_widget_get_palette (GtkWidget *widget)
{
  return (SmPalette){
    .ground = find_colour (widget, "sm_ground"),
    .raised = find_colour (widget, "sm_raised"),
    .edge = find_colour (widget, "sm_edge"),
    .shade = find_colour (widget, "sm_edge"),
    .text = find_colour (widget, "sm_text"),
    .dim = find_colour (widget, "sm_dim"),
    .accent = find_colour (widget, "sm_accent"),
    .enemy = find_colour (widget, "sm_enemy"),
    .good = find_colour (widget, "sm_good"),
    .on_colour = find_colour (widget, "sm_on_colour"),
  };
}
