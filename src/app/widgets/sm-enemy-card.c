#include "sm-enemy-card.h"

#include "sm-board.h"
#include "sm-controls.h"
#include "sm-tile.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

struct _SmEnemyCard
{
  GtkBox parent_instance;
  GtkButton *badge;
  GtkLabel *name, *health, *defences;
  GtkWidget *attack, *defend;
};

G_DEFINE_FINAL_TYPE (SmEnemyCard, sm_enemy_card, GTK_TYPE_BOX)

static void
sm_enemy_card_class_init (SmEnemyCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-enemy-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, badge);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, name);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, health);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, defences);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, attack);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyCard, defend);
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
sm_enemy_card_update (SmEnemyCard *self, SmSession *session, const SmEnemy *enemy)
{
  g_autoptr (SmBoard) card =
      sm_view_enemy (sm_session_get_state (session), sm_session_get_selection (session), enemy);
  g_autofree char *details =
      g_strjoin ("\n", card->defences, *card->status != '\0' ? card->status : NULL, NULL);

  gtk_button_set_label (self->badge, enemy->label);
  sm_widget_name_printf (self->badge, _("Edit %s"), card->spoken);
  sm_widget_set_action (self->badge, "win.edit-enemy", g_variant_new_string (enemy->label));
  sm_label_show (self->name, card->name);
  sm_label_show (self->health, card->health);
  sm_label_show (self->defences, details);
  gtk_widget_set_visible (self->attack, card->moves->len > 0);
  gtk_widget_set_visible (self->defend, card->moves->len > 0);
  if (card->moves->len == 0)
    return;

  sm_button_show_control (self->attack, sm_controls_get (card->moves, 0));
  sm_button_show_control (self->defend, sm_controls_get (card->moves, 1));
}
