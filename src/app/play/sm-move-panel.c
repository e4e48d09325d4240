#include "sm-move-panel.h"

#include "sm-controls.h"
#include "sm-describe.h"
#include "sm-icon-button.h"
#include "sm-move-button.h"
#include "sm-request.h"
#include "sm-tile.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

enum
{
  SCROLLBAR_WIDTH = 24
};

static const struct
{
  const char *action;
  double cell; /* the least width of a tile, in ems */
} pads[] = {
  [SM_REQUEST_TARGET] = { "win.target", 3.2 },
  [SM_REQUEST_CHOICE] = { "win.choice", 6.0 },
  [SM_REQUEST_AMOUNT] = { "win.choice", 4.0 },
  [SM_REQUEST_FACE] = { "win.face", 2.4 },
};

/* How much the buttons of the kinds show. */
typedef enum
{
  ICONS,
  WORDS,
  WORDS_AND_KEYS
} Detail;

struct _SmMovePanel
{
  GtkBox parent_instance;
  Detail dress;
  double share; /* the ems for each kind, when that was chosen */
  GtkWidget *kinds, *bar, *trait, *reroll, *again, *lower, *higher, *bonus, *bonus_name, *erase,
      *cancel, *scroller;
  GtkLabel *trait_name, *heading, *bonus_value;
  SmWrap *rows, *tiles;
  GtkWidget *anchor;
};

G_DEFINE_FINAL_TYPE (SmMovePanel, sm_move_panel, GTK_TYPE_BOX)

static void
sm_move_panel_class_init (SmMovePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SM_TYPE_ICON_BUTTON);
  g_type_ensure (SM_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-move-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, kinds);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, bar);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, trait);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, trait_name);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, heading);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, reroll);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, again);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, lower);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, higher);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, bonus);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, bonus_name);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, bonus_value);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, erase);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, cancel);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, rows);
  gtk_widget_class_bind_template_child (widget_class, SmMovePanel, tiles);
}

static void
sm_move_panel_init (SmMovePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_widget_set_action (self->lower, "win.highlight", g_variant_new_int32 (-SM_PAD_PAGE));
  sm_widget_set_action (self->higher, "win.highlight", g_variant_new_int32 (SM_PAD_PAGE));
}

static void
dress_kinds (SmMovePanel *self, const GPtrArray *kinds, Detail dress)
{
  GtkWidget *button = sm_widget_sync_children (self->kinds, kinds->len, sm_icon_button_new);

  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      const SmControl *kind = sm_controls_get (kinds, i);

      sm_button_show_control (button, kind);
      sm_widget_set_action (button, "win.kind", g_variant_new_int32 ((int) kind->kind));
      sm_icon_button_set_terse (button, dress == ICONS && !kind->selected);
      sm_widget_set_tooltip (button, dress == ICONS ? kind->text : NULL);
      sm_icon_button_set_key (button, dress == WORDS_AND_KEYS ? kind->key : NULL);
      gtk_widget_set_hexpand (button, dress != ICONS || kind->selected);
    }
}

/* As fully as fits on one line. That is measured only when the room or the kinds have changed. */
static void
show_kinds (SmMovePanel *self, const GPtrArray *kinds, gboolean has_room)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  double share = has_room ? width / sm_widget_em (GTK_WIDGET (self)) / kinds->len : 0;
  int wanted = G_MAXINT;

  if (share != self->share)
    for (self->dress = WORDS_AND_KEYS; share > 0 && self->dress > ICONS; self->dress--)
      {
        dress_kinds (self, kinds, self->dress);
        gtk_widget_measure (self->kinds, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &wanted, NULL, NULL);
        if (wanted <= width)
          break;
      }
  self->share = share;
  dress_kinds (self, kinds, share > 0 ? self->dress : has_room ? WORDS_AND_KEYS : ICONS);
}

static void
show_rows (SmMovePanel *self, const SmTurn *turn, gboolean has_room)
{
  guint first = 0;
  guint count = 0;
  GtkWidget *button;

  for (guint i = turn->moves->len; i-- > 0;)
    if (sm_controls_get (turn->moves, i)->kind == turn->kind)
      {
        first = i;
        count++;
      }
  button = sm_widget_sync_children (self->rows, count, sm_move_button_new);
  for (guint i = first; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      sm_move_button_set (SM_MOVE_BUTTON (button), sm_controls_get (turn->moves, i), has_room);
      if ((int) i == turn->anchor)
        self->anchor = button;
    }
}

/* Those of the @controls that are of that @kind. */
static void
show_tiles (SmMovePanel *self, const GPtrArray *controls, SmMoveKind kind, SmRequestKind pad)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  GtkWidget *tile;

  for (guint i = 0; i < controls->len; i++)
    if (sm_controls_get (controls, i)->kind == kind)
      g_ptr_array_add (shown, controls->pdata[i]);
  tile = self->anchor = sm_widget_sync_children (self->tiles, shown->len, sm_tile_new);
  for (guint i = 0; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      SmControl control = *sm_controls_get (shown, i);

      control.command = NULL;
      sm_button_show_control (tile, &control);
      sm_widget_set_action (tile, pads[pad].action, g_variant_new_int32 (control.value));
      if (control.selected)
        self->anchor = tile;
    }
  sm_wrap_set_cell (self->tiles, pads[pad].cell);
  sm_widget_set_class (self->tiles, "crowded", shown->len > SM_PAD_PAGE);
}

static void
offer_traits (SmMovePanel *self, const SmState *state, const SmHero *hero)
{
  const SmPack *pack = state->pack;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < pack->attributes.len + pack->skills.len; i++)
    {
      gboolean is_skill = i >= pack->attributes.len;
      const SmEntry *trait =
          is_skill ? pack->skills.at[i - pack->attributes.len] : pack->attributes.at[i];
      g_autofree char *skill = is_skill ? sm_describe_skill (hero, (const SmSkill *) trait) : NULL;

      sm_menu_append (menu, is_skill ? skill : trait->name, "win.trait",
                      g_variant_new_string (trait->id));
    }
  sm_menu_button_offer (self->trait, menu);
}

static void
show_bar (SmMovePanel *self,
          const SmState *state,
          const SmSelection *selection,
          const SmTurn *turn,
          const SmRequest *request,
          gboolean has_room)
{
  const SmHero *hero = sm_selection_hero (selection, state);
  gboolean is_check = request == NULL && turn->kind == SM_DO_CHECK && hero != NULL;
  gboolean has_pages = request != NULL ? request->has_pages : is_check;
  gboolean is_correction = selection->armed >= SM_DO_WOUND;
  gboolean is_asking = request != NULL || selection->armed != SM_DO_NOTHING_YET;

  gtk_widget_set_visible (self->bar, request != NULL || (!selection->is_television &&
                                                         (has_room || is_check || is_correction)));
  gtk_widget_set_visible (self->trait, is_check);
  if (is_check)
    {
      sm_label_show (self->trait_name, turn->heading);
      sm_widget_name_printf (self->trait, _("Attribute or skill: %s"), selection->trait->name);
      offer_traits (self, state, hero);
    }
  sm_label_show (self->heading, request != NULL             ? request->heading
                                : is_check || is_correction ? NULL
                                                            : turn->heading);
  gtk_label_set_text (self->bonus_value,
                      selection->bonus != 0 ? SM_SIGNED (selection->bonus) : "0");
  gtk_widget_set_visible (self->reroll, turn->reroll != SM_UNSET && has_room);
  gtk_widget_set_visible (self->again, is_check && state->mission == NULL);
  gtk_widget_set_visible (self->lower, has_pages);
  gtk_widget_set_visible (self->higher, has_pages);
  gtk_widget_set_visible (self->bonus, request == NULL && hero != NULL && !is_correction);
  gtk_widget_set_visible (self->bonus_name, has_room);
  gtk_widget_set_visible (self->erase, request != NULL && request->kind == SM_REQUEST_FACE);
  gtk_widget_set_visible (self->cancel, is_asking);
  sm_icon_button_set_terse (self->again, !has_room || turn->reroll != SM_UNSET);
  sm_icon_button_set_terse (self->erase, !has_room);
  sm_icon_button_set_terse (self->cancel, !has_room);
}

void
sm_move_panel_show (SmMovePanel *self,
                    const SmState *state,
                    const SmSelection *selection,
                    const SmTurn *turn,
                    gboolean has_room)
{
  g_autoptr (SmRequest) request =
      sm_state_is_waiting (state) ? sm_view_request (state, selection) : NULL;
  gboolean has_tiles = request != NULL || turn->kind == SM_DO_CHECK;

  self->anchor = NULL;
  gtk_widget_set_visible (self->kinds, request == NULL && !selection->is_television);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), has_tiles);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), !has_tiles);
  show_bar (self, state, selection, turn, request, has_room);
  if (request != NULL)
    {
      show_tiles (self, request->tiles, SM_DO_NOTHING_YET, request->kind);
      return;
    }

  show_kinds (self, turn->kinds, has_room);
  if (has_tiles)
    show_tiles (self, turn->moves, SM_DO_CHECK, SM_REQUEST_TARGET);
  else
    show_rows (self, turn, has_room);
}

GtkWidget *
sm_move_panel_get_anchor (SmMovePanel *self)
{
  return self->anchor;
}

int
sm_move_panel_measure_essentials (SmMovePanel *self, int width)
{
  int list = sm_widget_least_size (self->scroller, GTK_ORIENTATION_VERTICAL, width);
  int row = self->anchor != NULL
                ? sm_wrap_measure_row (SM_WRAP (gtk_widget_get_parent (self->anchor)), self->anchor,
                                       width - SCROLLBAR_WIDTH)
                : 0;

  return sm_widget_least_size (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, width) +
         MAX (row - list, 0);
}
