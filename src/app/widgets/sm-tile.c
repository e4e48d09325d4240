#include "sm-tile.h"

#include "sm-widgets.h"

enum
{
  LONGEST_LARGE_FIGURE = 3
};

struct _SmTile
{
  GtkButton parent_instance;
  GtkLabel *figure, *caption, *key;
};

G_DEFINE_FINAL_TYPE (SmTile, sm_tile, GTK_TYPE_BUTTON)

static void
sm_tile_class_init (SmTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-tile.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmTile, figure);
  gtk_widget_class_bind_template_child (widget_class, SmTile, caption);
  gtk_widget_class_bind_template_child (widget_class, SmTile, key);
}

static void
sm_tile_init (SmTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sm_tile_new (void)
{
  return g_object_new (SM_TYPE_TILE, NULL);
}

void
sm_tile_set (gpointer self, const char *figure, const char *caption, const char *key)
{
  SmTile *tile = SM_TILE (self);

  sm_label_show (tile->figure, figure);
  sm_label_show (tile->caption, caption);
  sm_label_show (tile->key, key);
  sm_widget_set_class (tile->figure, "wordy", g_utf8_strlen (figure, -1) > LONGEST_LARGE_FIGURE);
  sm_widget_name_printf (tile, "%s%s%s", figure, caption != NULL ? ", " : "",
                         caption != NULL ? caption : "");
}

