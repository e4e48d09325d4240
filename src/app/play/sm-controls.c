#include "sm-controls.h"

#include "sm-icon-button.h"
#include "sm-tile.h"
#include "sm-widgets.h"

void
sm_button_bind_control (GtkWidget *button, const SmControl *control)
{
  if (control->spoken != NULL)
    sm_widget_name (button, control->spoken);
  sm_widget_set_selected (button, control->selected);
  sm_widget_set_class (button, "barred", control->obstacle != NULL);
  sm_widget_set_class (button, "repeats", control->repeats);

  if (control->obstacle != NULL && (control->command != NULL || control->intent != NULL))
    sm_widget_set_action (button, "win.refuse", g_variant_new_string (control->obstacle));
  else if (control->command != NULL)
    sm_widget_set_action (button, "win.run", sm_control_to_words (control));
  else if (control->intent != NULL)
    sm_widget_set_action (button, "win.intent",
                          g_variant_new ("(su)", control->intent, control->target));
  else if (control->entry != NULL)
    sm_widget_set_action (button, "win.trait",
                          g_variant_new_string (((const SmEntry *) control->entry)->id));
}

void
sm_button_show_control (GtkWidget *button, const SmControl *control)
{
  g_autofree char *caption =
      control->caption != NULL ? g_strjoin ("\n", control->caption, control->note, NULL) : NULL;

  if (SM_IS_TILE (button))
    sm_tile_set (button, control->text, caption, control->key);
  else
    {
      sm_icon_button_set_text (button, control->text);
      sm_icon_button_set_icon (button, control->icon);
    }
  sm_widget_set_tooltip (button, control->obstacle != NULL ? control->obstacle : control->detail);
  sm_button_bind_control (button, control);
}

void
sm_widget_show_controls (gpointer parent, const GPtrArray *controls, GtkWidget *(*create) (void) )
{
  GtkWidget *button = sm_widget_sync_children (parent, controls->len, create);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    sm_button_show_control (button, sm_controls_get (controls, i));
  gtk_widget_set_visible (parent, controls->len > 0);
}
