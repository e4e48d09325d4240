#include "sm-health-row.h"

#include "sm-controls.h"
#include "sm-widgets.h"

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
