#include "sm-enemy-card.h"

#include "sm-describe.h"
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

static void
update_button (GtkWidget *tile, SmSession *session, SmAction action, const SmEnemy *enemy)
{
  gboolean is_attack = action.kind == SM_ACTION_ATTACK;
  g_autofree char *forecast = sm_session_forecast (session, action);
  g_autofree char *title = sm_enemy_title (enemy);
  g_autofree char *subject = g_strjoin (", ", title, forecast, NULL);

  sm_tile_set (tile, is_attack ? C_("verb", "Attack") : _("Defend"), forecast, NULL);
  sm_widget_name_printf (tile, is_attack ? _("Attack %s") : _("Defend against %s"), subject);
  sm_widget_set_class (tile, "selected", sm_session_get_selection (session)->armed == action.kind);
  sm_widget_set_action (
      tile, "win.act",
      SM_WORDS (sm_action_ids[action.kind], sm_session_get_hero (session)->name, enemy->label));
}

void
sm_enemy_card_update (SmEnemyCard *self, SmSession *session, const SmEnemy *enemy)
{
  const SmState *state = sm_session_get_state (session);
  int seat = sm_session_get_selection (session)->seat;
  g_autofree char *description = sm_describe_enemy (state, enemy);

  gtk_button_set_label (self->badge, enemy->label);
  sm_widget_name_printf (self->badge, _("Edit %s"), description);
  sm_widget_set_action (self->badge, "win.edit-enemy", g_variant_new_string (enemy->label));
  sm_label_show (self->name, sm_enemy_name (enemy));
  sm_label_take (self->health, g_strdup_printf ("%d / %d", enemy->health, enemy->max_health));
  sm_label_take (self->defences, sm_describe_defences (state, NULL, enemy, "  "));

  gtk_widget_set_visible (self->attack, seat != SM_NOBODY);
  gtk_widget_set_visible (self->defend, seat != SM_NOBODY);
  if (seat == SM_NOBODY)
    return;

  update_button (self->attack, session, sm_action_attack (state, (guint) seat, enemy), enemy);
  update_button (self->defend, session, sm_action_defend ((guint) seat, enemy), enemy);
}
