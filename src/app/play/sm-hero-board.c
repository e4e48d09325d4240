#include "sm-hero-board.h"

#include "sm-board.h"
#include "sm-controls.h"
#include "sm-describe.h"
#include "sm-meter.h"
#include "sm-tile.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

struct _SmHeroBoard
{
  GtkBox parent_instance;
  GtkWidget *header, *open_part;
  SmHealthRow *health;
  GtkLabel *name, *status, *defences;
  SmMeter *meter;
  SmWrap *attributes, *pools, *skills, *items;
};

G_DEFINE_FINAL_TYPE (SmHeroBoard, sm_hero_board, GTK_TYPE_BOX)

static void
sm_hero_board_class_init (SmHeroBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_HEALTH_ROW);
  g_type_ensure (SM_TYPE_METER);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-hero-board.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, header);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, open_part);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, name);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, health);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, status);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, defences);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, meter);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, attributes);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, pools);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, skills);
  gtk_widget_class_bind_template_child (widget_class, SmHeroBoard, items);
}

static void
sm_hero_board_init (SmHeroBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sm_hero_board_new (void)
{
  return g_object_new (SM_TYPE_HERO_BOARD, NULL);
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
show_pools (SmHeroBoard *self, const GPtrArray *pools)
{
  GtkWidget *box = sm_widget_sync_children (self->pools, pools->len, create_pool);

  for (guint i = 0; box != NULL; i++, box = gtk_widget_get_next_sibling (box))
    {
      const SmControl *pool = sm_controls_get (pools, i);

      sm_label_show (GTK_LABEL (gtk_widget_get_first_child (box)), pool->text);
      sm_meter_set (SM_METER (gtk_widget_get_last_child (box)), pool->spoken, pool->value,
                    pool->most);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->pools), pools->len > 0);
}

void
sm_hero_board_update (SmHeroBoard *self,
                      const SmState *state,
                      const SmSelection *selection,
                      guint seat)
{
  const SmHero *hero = sm_state_hero (state, seat);
  g_autoptr (SmBoard) board = sm_view_hero (state, selection, hero);
  g_autofree char *rules = sm_describe_condition_rules (&hero->actor);

  sm_label_show (self->name, board->name);
  sm_health_row_show (self->health, board);
  sm_label_show (self->status, board->status);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status), *rules != '\0' ? rules : NULL);
  sm_meter_set (self->meter, _("Health"), hero->actor.health, hero->actor.max_health);
  sm_widget_name (self->header, board->spoken);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->header),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, board->spoken_status, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->header), GTK_ACCESSIBLE_STATE_EXPANDED,
                               board->is_open, -1);
  sm_widget_set_action (self->header, "win.hero", g_variant_new_int32 ((int) seat));
  sm_widget_set_class (self, "open", board->is_open);
  sm_widget_set_class (self, "down", hero->actor.health == 0);
  gtk_widget_set_visible (self->open_part, board->attributes->len > 0);
  if (board->attributes->len == 0)
    return;

  sm_widget_show_controls (self->attributes, board->attributes, sm_tile_new);
  show_pools (self, board->pools);
  sm_label_show (self->defences, board->defences);
  sm_widget_show_controls (self->skills, board->skills, sm_button_new_blank);
  sm_widget_show_controls (self->items, board->items, sm_button_new_blank);
}
