#include "sm-controls.h"

#include "sm-move-rows.h"
#include "sm-tile.h"
#include "sm-widgets.h"

/* GTK asks the display where the pointer is for each tooltip that is set, changed or not. */
static void
set_tooltip (GtkWidget *widget, const char *text)
{
  if (text != NULL && *text == '\0')
    text = NULL;
  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (widget)) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
sm_button_show_control (GtkWidget *button, const SmControl *control)
{
  g_autofree char *line = sm_control_join (control);

  if (SM_IS_TILE (button))
    sm_tile_set (button, control->text, control->caption, control->key);
  else if (SM_IS_MOVE_BUTTON (button))
    sm_move_button_set (SM_MOVE_BUTTON (button), control);
  else
    sm_button_set_text (button, line);
  if (control->spoken != NULL)
    sm_widget_name (button, control->spoken);
  sm_tile_set_selected (button, control->selected);
  sm_widget_set_class (button, "barred", control->obstacle != NULL);
  sm_widget_set_class (button, "repeats", control->repeats);
  if (!SM_IS_MOVE_BUTTON (button))
    set_tooltip (button, control->obstacle != NULL ? control->obstacle : control->detail);

  if (control->obstacle != NULL)
    sm_widget_set_action (button, "win.refuse", g_variant_new_string (control->obstacle));
  else if (control->command != NULL)
    sm_widget_set_action (button, "win.run", sm_control_to_words (control));
  else if (control->intent != NULL)
    sm_widget_set_action (button, "win.intent", g_variant_new_string (control->intent));
  else if (control->entry != NULL)
    sm_widget_set_action (button, "win.trait",
                          g_variant_new_string (((const SmEntry *) control->entry)->id));
}

void
sm_widget_show_controls (gpointer parent, const GPtrArray *controls, GtkWidget *(*create) (void) )
{
  GtkWidget *button = sm_widget_sync_children (parent, controls->len, create);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    sm_button_show_control (button, sm_controls_get (controls, i));
  gtk_widget_set_visible (parent, controls->len > 0);
}

struct _SmHealthRow
{
  GtkBox parent_instance;
  GtkWidget *nudges[2];
  GtkLabel *health;
};

G_DEFINE_FINAL_TYPE (SmHealthRow, sm_health_row, GTK_TYPE_BOX)

static void
sm_health_row_class_init (SmHealthRowClass *klass)
{
}

static void
sm_health_row_init (SmHealthRow *self)
{
  self->nudges[0] = sm_widget_add (self, sm_button_new_blank ());
  self->health = sm_widget_add (self, gtk_label_new (NULL));
  self->nudges[1] = sm_widget_add (self, sm_button_new_blank ());
  gtk_widget_add_css_class (GTK_WIDGET (self), "health");
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
sm_health_row_show (SmHealthRow *self, const SmBoard *board)
{
  sm_label_show (self->health, board->health);
  for (guint i = 0; i < G_N_ELEMENTS (self->nudges); i++)
    {
      gtk_widget_set_visible (self->nudges[i], i < board->nudges->len);
      if (i < board->nudges->len)
        sm_button_show_control (self->nudges[i], sm_controls_get (board->nudges, i));
    }
}
