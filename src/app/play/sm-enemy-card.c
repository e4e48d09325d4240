#include "sm-enemy-card.h"

#include "sm-board.h"
#include "sm-controls.h"
#include "sm-meter.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

struct _SmEnemyCard
{
  GtkBox parent_instance;
  GtkButton *badge;
  GtkLabel *name, *defences, *threat, *status;
  SmHealthRow *health;
  SmMeter *meter;
};

G_DEFINE_FINAL_TYPE (SmEnemyCard, sm_enemy_card, GTK_TYPE_BOX)

static void
sm_enemy_card_class_init (SmEnemyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_HEALTH_ROW);
  g_type_ensure (SM_TYPE_METER);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-enemy-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, badge);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, name);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, health);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, defences);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, meter);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, threat);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, status);
}

static void
sm_enemy_card_init (SmEnemyCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sm_enemy_card_new (void)
{
  return g_object_new (SM_TYPE_ENEMY_CARD, NULL);
}

void
sm_enemy_card_update (SmEnemyCard *self,
                      const SmState *state,
                      const SmSelection *selection,
                      const SmEnemy *enemy)
{
  g_autoptr (SmBoard) card = sm_view_enemy (state, selection, enemy);

  gtk_button_set_label (self->badge, enemy->label);
  sm_widget_name_printf (self->badge, _("Edit %s"), card->spoken);
  sm_widget_set_action (self->badge, "win.edit-enemy", g_variant_new_string (enemy->label));
  sm_label_show (self->name, card->name);
  sm_health_row_show (self->health, card);
  sm_meter_set (self->meter, _("Health"), enemy->actor.health, enemy->actor.max_health);
  sm_label_show (self->defences, selection->is_television ? NULL : card->defences);
  sm_label_show (self->threat, card->threat);
  sm_label_show (self->status, card->status);
}
