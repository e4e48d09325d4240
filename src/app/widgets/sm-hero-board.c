#include "sm-hero-board.h"

#include "sm-describe.h"
#include "sm-meter.h"
#include "sm-text.h"
#include "sm-tile.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

struct _SmHeroBoard
{
  GtkBox parent_instance;
  GtkWidget *header, *open_part;
  GtkLabel *name, *health, *status, *defences;
  SmMeter *meter;
  SmWrap *attributes, *pools, *skills, *items;
};

G_DEFINE_FINAL_TYPE (SmHeroBoard, sm_hero_board, GTK_TYPE_BOX)

static void
sm_hero_board_class_init (SmHeroBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

static void
update_header (SmHeroBoard *self, const SmState *state, const SmHero *hero, gboolean is_open)
{
  g_autoptr (GString) status = g_string_new (NULL);
  g_autofree char *conditions = sm_describe_entries (hero->conditions);
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);

  if (is_open && !g_str_equal (hero->name, hero->profession->entry.name))
    g_string_append (status, hero->profession->entry.name);
  if (hero->health == 0)
    sm_text_append (status, " · ", _("DOWN"));
  if (*conditions != '\0')
    sm_text_append (status, " · ", conditions);
  if (!is_open && pools.len > 0 && pools.at[0].attribute == NULL)
    sm_text_append_printf (status, " · ", "%s %d", _(pools.at[0].resource->label),
                           *pools.at[0].left);

  sm_label_take (self->name, g_strconcat (hero->name, hero->acted ? "\u00A0✓" : "", NULL));
  sm_label_take (self->health, g_strdup_printf ("%d / %d", hero->health, hero->max_health));
  sm_label_show (self->status, status->str);
  sm_meter_set (self->meter, _("Health"), hero->health, hero->max_health);
  sm_widget_name_printf (self->header, _("%s, %s. Health %d of %d."), hero->name,
                         hero->profession->entry.name, hero->health, hero->max_health);
  if (hero->acted)
    sm_text_append (status, " · ", _("Has acted."));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->header),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status->str, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->header), GTK_ACCESSIBLE_STATE_EXPANDED,
                               is_open, -1);
}

static void
update_attributes (SmHeroBoard *self,
                   const SmState *state,
                   const SmHero *hero,
                   const SmEntry *selected)
{
  GtkWidget *tile =
      sm_widget_sync_children (self->attributes, state->pack->attributes.len, sm_tile_new);

  for (guint i = 0; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      const SmAttribute *attribute = state->pack->attributes.at[i];
      g_autofree char *value = sm_describe_attribute (state, hero, attribute);

      sm_tile_set (tile, value, attribute->entry.name, attribute->key);
      sm_widget_name_printf (tile, "%s %s", attribute->entry.name, value);
      sm_tile_set_selected (tile, selected == &attribute->entry);
      sm_widget_set_action (tile, "win.trait", g_variant_new_string (attribute->entry.id));
    }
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
update_pools (SmHeroBoard *self, const SmState *state, const SmHero *hero)
{
  SmPoolList pools = sm_hero_list_pools (hero, state->pack, state->variant);
  GtkWidget *box = sm_widget_sync_children (self->pools, pools.len, create_pool);

  for (const SmPool *pool = pools.at; box != NULL; pool++, box = gtk_widget_get_next_sibling (box))
    {
      const char *label = _(pool->resource->label);
      g_autofree char *name = g_strjoin (
          ", ", label, pool->attribute != NULL ? pool->attribute->entry.name : NULL, NULL);

      sm_label_take (GTK_LABEL (gtk_widget_get_first_child (box)),
                     g_strdup_printf ("%s %d/%d",
                                      pool->attribute != NULL ? pool->attribute->key : label,
                                      *pool->left, pool->capacity));
      sm_meter_set (SM_METER (gtk_widget_get_last_child (box)), name, *pool->left, pool->capacity);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->pools), pools.len > 0);
}

/* Trained skills have buttons. An untrained one gets its own while it is selected. */
static void
update_skills (SmHeroBoard *self, const SmState *state, const SmHero *hero, const SmEntry *selected)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  GtkWidget *button;

  for (guint i = 0; i < state->pack->skills.len; i++)
    if (hero->ranks[i] != SM_UNSET || state->pack->skills.at[i] == selected)
      g_ptr_array_add (shown, (gpointer) state->pack->skills.at[i]);

  button = sm_widget_sync_children (self->skills, shown->len, sm_button_new_blank);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SmSkill *skill = shown->pdata[i];
      int rank = hero->ranks[skill->entry.index] != SM_UNSET ? hero->ranks[skill->entry.index]
                                                             : skill->untrained;
      g_autofree char *text =
          g_strdup_printf ("%s %s%s", skill->entry.name, rank >= 0 ? "+" : "", SM_NUMBER (rank));

      sm_button_set_text (button, text);
      sm_tile_set_selected (button, selected == &skill->entry);
      sm_widget_set_action (button, "win.trait", g_variant_new_string (skill->entry.id));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->skills), shown->len > 0);
}

static void
update_items (SmHeroBoard *self, const SmHero *hero)
{
  g_autoptr (GPtrArray) kinds = g_ptr_array_new ();
  GtkWidget *button;

  for (guint i = 0; i < hero->items->len; i++)
    if (!g_ptr_array_find (kinds, hero->items->pdata[i], NULL))
      g_ptr_array_add (kinds, hero->items->pdata[i]);

  button = sm_widget_sync_children (self->items, kinds->len, sm_button_new_blank);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SmItem *item = kinds->pdata[i];
      gboolean is_ready = item == sm_hero_ready_weapon (hero);
      g_autofree char *effect = sm_describe_item (item);
      g_autoptr (GString) text = g_string_new (is_ready ? "▸\u00A0" : "");
      guint copies = 0;

      for (guint j = 0; j < hero->items->len; j++)
        copies += hero->items->pdata[j] == item;
      g_string_append_printf (text, copies > 1 ? "%s ×%u" : "%s", item->entry.name, copies);
      sm_button_set_text (button, text->str);
      sm_widget_name_printf (button, is_ready ? _("Ready weapon: %s") : _("Use: %s"),
                             is_ready ? item->entry.name : text->str);
      gtk_widget_set_tooltip_text (button, effect);
      sm_widget_set_action (button, "win.run", SM_WORDS ("use", hero->name, item->entry.id));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->items), kinds->len > 0);
}

void
sm_hero_board_update (SmHeroBoard *self, SmSession *session, guint seat)
{
  const SmState *state = sm_session_get_state (session);
  const SmSelection *selection = sm_session_get_selection (session);
  const SmHero *hero = sm_state_hero (state, seat);
  gboolean is_open = selection->seat == (int) seat;

  update_header (self, state, hero, is_open);
  sm_widget_set_action (self->header, "win.hero", g_variant_new_int32 ((int) seat));
  sm_widget_set_class (self, "open", is_open);
  sm_widget_set_class (self, "down", hero->health == 0);
  gtk_widget_set_visible (self->open_part, is_open);
  if (!is_open)
    return;

  update_attributes (self, state, hero, selection->trait);
  update_pools (self, state, hero);
  sm_label_take (self->defences, sm_describe_defences (state, hero, NULL, "   "));
  update_skills (self, state, hero, selection->trait);
  update_items (self, hero);
}
