#include "sm-move-button.h"

#include "sm-widgets.h"

struct _SmMoveButton
{
  GtkButton parent_instance;
  GtkLabel *key, *text, *note, *odds;
};

G_DEFINE_FINAL_TYPE (SmMoveButton, sm_move_button, GTK_TYPE_BUTTON)

static void
sm_move_button_class_init (SmMoveButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-move-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, key);
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, text);
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, note);
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, odds);
}

static void
sm_move_button_init (SmMoveButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_move_button_set (SmMoveButton *self, const SmControl *move)
{
  sm_label_show (self->key, move->key);
  sm_label_show (self->text, move->text);
  sm_label_show (self->note, move->obstacle != NULL ? move->obstacle
                             : move->selected       ? move->detail
                                                    : NULL);
  sm_label_show (self->odds, move->obstacle == NULL ? move->caption : NULL);
}
