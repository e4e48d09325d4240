#include "sm-board-dialog.h"

#include "sm-condition-row.h"
#include "sm-controls.h"
#include "sm-form.h"
#include "sm-move-list.h"
#include "sm-rules-text.h"
#include "sm-stat-row.h"

#include <glib/gi18n.h>

struct _SmBoardDialog
{
  SmDialog parent_instance;
  SmEntryRow *name;
  GtkWidget *form, *condition_section, *conditions, *items, *give, *stats;
  guint hero; /* its id, as the selection may move on while the board is open */
};

G_DEFINE_FINAL_TYPE (SmBoardDialog, sm_board_dialog, SM_TYPE_DIALOG)

static const SmHero *
get_hero (SmBoardDialog *self)
{
  return sm_actor_as_hero (
      sm_state_actor (sm_session_get_state (sm_dialog_get_session (self)), self->hero));
}

static void
on_rename (SmBoardDialog *self)
{
  sm_session_run (sm_dialog_get_session (self), SM_COMMAND ("hero", "rename", get_hero (self)->name,
                                                            sm_entry_row_read (self->name)));
}

static void
on_remove (SmBoardDialog *self)
{
  sm_dialog_finish (self, SM_COMMAND ("hero", "remove", get_hero (self)->name));
}

static GMenu *
make_item_menu (const SmState *state, const SmHero *hero, const SmItem *item)
{
  g_autoptr (GPtrArray) moves = sm_view_item_moves (state, hero, item);
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < moves->len; i++)
    sm_menu_append (menu, sm_controls_get (moves, i)->text, "win.run",
                    sm_control_to_words (sm_controls_get (moves, i)));
  return menu;
}

static GtkWidget *
create_item (void)
{
  return sm_form_row_new ("", g_object_new (GTK_TYPE_MENU_BUTTON, "label", _("Moves"), "valign",
                                            GTK_ALIGN_CENTER, NULL));
}

static void
update_items (SmBoardDialog *self, const SmState *state, const SmHero *hero)
{
  gboolean had_focus = gtk_widget_get_focus_child (self->items) != NULL;
  GtkWidget *row = sm_widget_sync_children (self->items, hero->items->len, create_item);
  g_autoptr (GMenu) gifts = g_menu_new ();

  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    {
      const SmItem *item = hero->items->pdata[i];
      g_autoptr (GMenu) menu = make_item_menu (state, hero, item);
      g_autofree char *effect = sm_describe_item (item);
      g_autoptr (GError) obstacle = NULL;
      const char *note = sm_hero_can_use (hero, item, &obstacle) ? effect : obstacle->message;
      g_autofree char *title =
          g_strjoin ("\n", item->entry.name, *note != '\0' ? note : NULL, NULL);

      sm_form_row_set_title (row, title);
      sm_widget_name_printf (sm_form_row_get_control (row), "%s. %s", item->entry.name, note);
      sm_menu_button_offer (sm_form_row_get_control (row), menu);
    }

  for (guint i = 0; i < state->pack->items.len; i++)
    {
      const SmEntry *item = state->pack->items.at[i];

      sm_menu_append (gifts, item->name, "win.run", SM_WORDS ("give", hero->name, item->id));
    }
  sm_menu_button_offer (self->give, gifts);
  if (had_focus && gtk_widget_get_focus_child (self->items) == NULL)
    gtk_widget_grab_focus (self->give);
}

static void
sm_board_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmBoardDialog *self = SM_BOARD_DIALOG (dialog);

  self->hero = sm_session_get_hero (session)->actor.id;
  sm_entry_row_set (self->name, get_hero (self)->name);
}

static void
sm_board_dialog_update (SmDialog *dialog, SmSession *session)
{
  SmBoardDialog *self = SM_BOARD_DIALOG (dialog);
  const SmState *state = sm_session_get_state (session);
  const SmHero *hero = get_hero (self);
  g_autoptr (GArray) stats = NULL;

  gtk_widget_set_sensitive (self->form, hero != NULL);
  if (hero == NULL)
    return;

  gtk_window_set_title (GTK_WINDOW (self), hero->name);
  gtk_widget_set_visible (self->condition_section, state->pack->conditions.len > 0);
  sm_condition_rows_update (self->conditions, state->pack, &hero->actor);
  update_items (self, state, hero);
  stats = sm_actor_list_stats (&hero->actor, state);
  sm_stat_rows_update (self->stats, stats, "hero", hero->name);
}

static void
sm_board_dialog_class_init (SmBoardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_board_dialog_fill;
  SM_DIALOG_CLASS (klass)->update = sm_board_dialog_update;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-board-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, form);
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, condition_section);
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, conditions);
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, items);
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, give);
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, stats);
  gtk_widget_class_bind_template_callback (widget_class, on_rename);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
sm_board_dialog_init (SmBoardDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sm_widget_name (self->give, _("Give an item"));
}
