#include "sm-tool-frame.h"

#include "sm-widgets.h"

/* In ems. */
#define LEAST_WIDTH_ABREAST 56.0
#define GAP 0.4

enum
{
  HEADING,
  TOOLS,
  CONTENT,
  N_PARTS
};

struct _SmToolFrame
{
  SmContainer parent_instance;
};

G_DEFINE_FINAL_TYPE (SmToolFrame, sm_tool_frame, SM_TYPE_CONTAINER)

static gboolean
is_abreast (GtkWidget *widget, int width)
{
  return width >= LEAST_WIDTH_ABREAST * sm_widget_em (widget);
}

static void
list_parts (GtkWidget *widget, GtkWidget *parts[N_PARTS])
{
  parts[HEADING] = gtk_widget_get_first_child (widget);
  parts[TOOLS] = gtk_widget_get_next_sibling (parts[HEADING]);
  parts[CONTENT] = gtk_widget_get_last_child (widget);
}

/* Places the parts, and returns the height that they need. The content takes what @height adds. */
static int
arrange (GtkWidget *widget, int width, int height, GtkAllocation places[N_PARTS])
{
  int gap = (int) (GAP * sm_widget_em (widget));
  gboolean abreast = is_abreast (widget, width);
  GtkWidget *parts[N_PARTS];
  int tools_width;
  int needed;

  list_parts (widget, parts);
  gtk_widget_measure (parts[TOOLS], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &tools_width, NULL, NULL);
  tools_width = abreast ? MIN (tools_width, width * 2 / 3) : width;
  places[HEADING] = (GtkAllocation){ .width = abreast ? width - tools_width - gap : width };
  places[TOOLS] = (GtkAllocation){ .x = width - tools_width, .width = tools_width };
  places[CONTENT] = (GtkAllocation){ .width = width };
  for (int i = 0; i < N_PARTS; i++)
    places[i].height = sm_widget_least_size (parts[i], GTK_ORIENTATION_VERTICAL, places[i].width);

  if (abreast)
    places[HEADING].height = places[TOOLS].height =
        MAX (places[HEADING].height, places[TOOLS].height);
  places[CONTENT].y = places[HEADING].height + gap;
  needed = places[CONTENT].y + places[CONTENT].height + (abreast ? 0 : gap + places[TOOLS].height);
  places[CONTENT].height += MAX (height - needed, 0);
  if (!abreast)
    places[TOOLS].y = places[CONTENT].y + places[CONTENT].height + gap;
  return needed;
}

static void
sm_tool_frame_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  GtkAllocation places[N_PARTS];

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = arrange (widget, for_size >= 0 ? for_size : G_MAXINT16, 0, places);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      *minimum = MAX (*minimum, sm_widget_least_size (child, orientation, -1));
  *natural = *minimum;
}

static void
sm_tool_frame_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation places[N_PARTS];
  GtkWidget *parts[N_PARTS];

  list_parts (widget, parts);
  arrange (widget, width, height, places);
  for (int i = 0; i < N_PARTS; i++)
    gtk_widget_size_allocate (parts[i], &places[i], -1);
}

static void
sm_tool_frame_class_init (SmToolFrameClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = sm_tool_frame_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = sm_tool_frame_size_allocate;
}

static void
sm_tool_frame_init (SmToolFrame *self)
{
}
