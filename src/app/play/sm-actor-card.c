#include "sm-actor-card.h"

#include "sm-badge.h"
#include "sm-board.h"
#include "sm-controls.h"
#include "sm-describe.h"
#include "sm-icon-button.h"
#include "sm-meter.h"
#include "sm-text.h"
#include "sm-tile.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

struct _SmActorCard
{
  GtkBox parent_instance;
  GtkWidget *header, *warning, *brief_aim, *chips, *attributes, *pools, *items, *tools, *aim, *less,
      *more, *board, *site, *status;
  GtkLabel *name, *marks, *health, *full, *brief_aim_name, *numbers, *section, *place, *intention;
  SmBadge *badge;
  SmMeter *meter;
};

G_DEFINE_FINAL_TYPE (SmActorCard, sm_actor_card, GTK_TYPE_BOX)

static void
sm_actor_card_class_init (SmActorCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_BADGE);
  g_type_ensure (SM_TYPE_ICON_BUTTON);
  g_type_ensure (SM_TYPE_METER);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-actor-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, header);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, badge);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, name);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, marks);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, warning);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, health);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, full);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, meter);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, brief_aim);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, brief_aim_name);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, site);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, section);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, status);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, place);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, intention);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, chips);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, numbers);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, attributes);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, pools);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, items);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, tools);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, aim);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, less);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, more);
  gtk_widget_class_bind_template_child (widget_class, SmActorCard, board);
}

static void
sm_actor_card_init (SmActorCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sm_actor_card_new (void)
{
  return g_object_new (SM_TYPE_ACTOR_CARD, NULL);
}

static GtkWidget *
create_chip (void)
{
  return sm_label_new (NULL, "chip");
}

static void
show_chips (SmActorCard *self, const GPtrArray *chips, SmCardForm form)
{
  GtkWidget *label = sm_widget_sync_children (self->chips, chips->len, create_chip);
  gboolean is_afflicted = FALSE;

  for (guint i = 0; label != NULL; i++, label = gtk_widget_get_next_sibling (label))
    {
      const SmControl *chip = sm_controls_get (chips, i);

      sm_label_show (GTK_LABEL (label), chip->text);
      sm_widget_set_class (label, "afflicted", chip->selected);
      sm_widget_set_tooltip (label, chip->detail);
      is_afflicted |= chip->selected;
    }
  gtk_widget_set_visible (self->chips, chips->len > 0 && form < SM_CARD_SLIM);
  gtk_widget_set_visible (self->warning, is_afflicted && form >= SM_CARD_SLIM);
}

static GtkWidget *
create_pool (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), sm_label_new (NULL, "small"));
  gtk_box_append (GTK_BOX (box), sm_meter_new ());
  gtk_widget_add_css_class (box, "pool");
  return box;
}

static void
show_pools (SmActorCard *self, const GPtrArray *pools)
{
  GtkWidget *box = sm_widget_sync_children (self->pools, pools->len, create_pool);

  for (guint i = 0; box != NULL; i++, box = gtk_widget_get_next_sibling (box))
    {
      const SmControl *pool = sm_controls_get (pools, i);

      sm_label_show (GTK_LABEL (gtk_widget_get_first_child (box)), pool->text);
      sm_meter_set (SM_METER (gtk_widget_get_last_child (box)), pool->spoken, pool->value,
                    pool->most);
    }
  gtk_widget_set_visible (self->pools, pools->len > 0);
}

/* Pressing a hero selects them, and pressing again opens their whole board. */
static void
show_hero (SmActorCard *self, const SmState *state, const SmHero *hero, const SmBoard *board)
{
  sm_badge_set (self->badge, FALSE, board->emblem, hero->name);
  sm_widget_name (self->header, board->spoken);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->header),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, board->spoken_status, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->header), GTK_ACCESSIBLE_STATE_EXPANDED,
                               board->is_open, -1);
  if (board->is_open && board->attributes->len == 0)
    sm_widget_set_action (self->header, "win.edit-board", NULL);
  else
    sm_widget_set_action (self->header, "win.hero",
                          g_variant_new_int32 ((int) sm_state_seat (state, hero->actor.id)));
  sm_label_show (self->numbers, NULL);
}

static void
show_enemy (SmActorCard *self,
            const SmState *state,
            const SmEnemy *enemy,
            const SmBoard *board,
            SmCardForm form,
            gboolean is_television)
{
  const SmHero *aim = sm_enemy_find_aim (enemy, state);
  g_autofree char *name = aim != NULL ? sm_text_shorten (aim->name) : g_strdup (_("Nobody"));
  g_autofree char *title = sm_actor_title (&enemy->actor);
  GtkWidget *button = form == SM_CARD_FULL ? self->aim : self->brief_aim;

  sm_badge_set (self->badge, TRUE, NULL, enemy->label);
  sm_widget_name_printf (self->header, _("Edit %s"), board->spoken);
  sm_widget_set_action (self->header, "win.edit-enemy", g_variant_new_string (enemy->label));
  sm_label_take (self->numbers,
                 form >= SM_CARD_SLIM || (board->intention != NULL && form != SM_CARD_FULL) ? NULL
                 : is_television         ? g_strdup (board->threat)
                 : form == SM_CARD_BRIEF ? g_strdup (board->attack)
                                         : g_strjoin ("\n", board->defences, board->attack, NULL));
  sm_icon_button_set_icon (self->aim, "target");
  sm_icon_button_set_text (self->aim, name);
  sm_label_show (self->brief_aim_name, name);
  sm_widget_name_printf (button, _("Aim %s, now at: %s"), title, name);
  sm_widget_set_action (button, "win.intent", g_variant_new ("(su)", "aim-enemy", enemy->actor.id));
}

void
sm_actor_card_show (SmActorCard *self,
                    const SmState *state,
                    const SmSelection *selection,
                    const SmActor *actor,
                    SmCardForm form)
{
  g_autoptr (SmBoard) board =
      actor->is_enemy
          ? sm_view_enemy (state, selection, (const SmEnemy *) actor)
          : sm_view_hero (state, selection, (const SmHero *) actor, form == SM_CARD_FULL);
  gboolean has_tools =
      form == SM_CARD_FULL && !selection->is_television && (actor->is_enemy || board->is_open);

  sm_label_show (self->name, board->name);
  sm_label_show (self->marks, board->marks);
  sm_label_show (self->health, SM_NUMBER (actor->health));
  sm_label_take (self->full,
                 form < SM_CARD_SLIM ? g_strdup_printf ("/ %d", actor->max_health) : NULL);
  sm_meter_set (self->meter, _("Health"), actor->health, actor->max_health);
  sm_label_show (self->section,
                 actor->at != NULL ? SM_NUMBER (sm_section_number (actor->at)) : NULL);
  gtk_widget_set_visible (self->site, actor->at != NULL && form == SM_CARD_ONE_LINE);
  sm_label_show (self->place, form != SM_CARD_ONE_LINE ? board->place : NULL);
  sm_label_show (self->intention, form != SM_CARD_ONE_LINE ? board->intention : NULL);
  show_chips (self, board->chips, form);
  gtk_widget_set_visible (self->status, gtk_widget_get_visible (GTK_WIDGET (self->place)) ||
                                            gtk_widget_get_visible (self->chips));
  show_pools (self, board->pools);
  sm_widget_show_controls (self->attributes, board->attributes, sm_tile_new);
  sm_widget_show_controls (self->items, board->items, sm_icon_button_new);
  if (actor->is_enemy)
    show_enemy (self, state, (const SmEnemy *) actor, board, form, selection->is_television);
  else
    show_hero (self, state, (const SmHero *) actor, board);
  if (has_tools)
    {
      sm_button_show_control (self->less, sm_controls_get (board->nudges, 0));
      sm_button_show_control (self->more, sm_controls_get (board->nudges, 1));
      sm_icon_button_set_terse (self->less, TRUE);
      sm_icon_button_set_terse (self->more, TRUE);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->meter), form < SM_CARD_SLIM);
  gtk_widget_set_visible (self->tools, has_tools);
  gtk_widget_set_visible (self->aim, actor->is_enemy);
  gtk_widget_set_visible (self->board, !actor->is_enemy);
  gtk_widget_set_visible (
      self->brief_aim,
      actor->is_enemy && !gtk_widget_get_visible (GTK_WIDGET (self->intention)) &&
          (board->intention == NULL ||
           sm_enemy_find_aim ((const SmEnemy *) actor, state) != NULL) &&
          (form >= SM_CARD_SLIM || (form == SM_CARD_BRIEF && !selection->is_television)));
  sm_widget_set_class (self, "enemy", actor->is_enemy);
  sm_widget_set_class (self, "open", board->is_open);
  sm_widget_set_class (self, "down", actor->health == 0);
  sm_widget_set_class (self, "brief", form == SM_CARD_BRIEF);
  sm_widget_set_class (self, "one-line", form >= SM_CARD_SLIM);
}
