#include "sm-move-button.h"

#include "sm-badge.h"
#include "sm-controls.h"
#include "sm-widgets.h"

struct _SmMoveButton
{
  GtkButton parent_instance;
  SmBadge *badge;
  GtkImage *icon;
  GtkLabel *key, *text, *note, *odds;
};

G_DEFINE_FINAL_TYPE (SmMoveButton, sm_move_button, GTK_TYPE_BUTTON)

static void
sm_move_button_class_init (SmMoveButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_BADGE);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-move-button.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, badge);
  gtk_widget_class_bind_template_child (widget_class, SmMoveButton, icon);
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

GtkWidget *
sm_move_button_new (void)
{
  return g_object_new (SM_TYPE_MOVE_BUTTON, NULL);
}

void
sm_move_button_set (SmMoveButton *self, const SmControl *move, gboolean has_room)
{
  gboolean is_at_enemy = move->key != NULL && g_ascii_isupper (*move->key);

  gtk_widget_set_visible (GTK_WIDGET (self->badge), is_at_enemy);
  if (is_at_enemy)
    sm_badge_set (self->badge, TRUE, NULL, move->key);
  sm_icon_show (self->icon, move->icon);
  sm_label_show (self->key, is_at_enemy ? NULL : move->key);
  sm_label_show (self->text, move->brief != NULL ? move->brief : move->text);
  sm_label_show (self->note, move->obstacle != NULL ? move->obstacle
                             : move->detail != NULL
                                 ? (has_room || move->selected ? move->detail : NULL)
                             : has_room ? move->note
                                        : NULL);
  sm_label_show (self->odds, move->obstacle == NULL ? move->caption : NULL);
  sm_button_bind_control (GTK_WIDGET (self), move);
}
