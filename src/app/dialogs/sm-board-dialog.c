/* Everything on the selected hero's board that can be changed by hand. */
#include "sm-dialogs.h"

#include "sm-describe.h"
#include "sm-figure-rows.h"
#include "sm-widgets.h"
#include "sm-wrap.h"

#include <glib/gi18n.h>

typedef struct
{
  SmDialog *dialog;
  SmSession *session;
  GtkEditable *name;
  GtkWidget *conditions, *items, *give;
  gboolean is_refreshing;
} Board;

static const char *
hero_name (const Board *board)
{
  return sm_session_get_hero (board->session)->name;
}

static void
on_rename (Board *board)
{
  sm_session_run (board->session, SM_COMMAND ("hero", "rename", hero_name (board),
                                              gtk_editable_get_text (board->name)));
}

static void
on_remove (Board *board)
{
  sm_dialog_finish (board->dialog, SM_COMMAND ("hero", "remove", hero_name (board)));
}

static void
on_condition (GtkCheckButton *check, Board *board)
{
  if (!board->is_refreshing)
    sm_session_run (board->session,
                    SM_COMMAND ("condition", hero_name (board),
                                gtk_check_button_get_active (check) ? "add" : "remove",
                                gtk_widget_get_name (GTK_WIDGET (check))));
}

static GMenu *
make_item_menu (const SmState *state, const SmHero *hero, const SmItem *item)
{
  GMenu *menu = g_menu_new ();

  sm_menu_append (menu, item->against != NULL ? _("Make ready") : _("Use"), "win.run",
                  SM_WORDS ("use", hero->name, item->entry.id));
  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      const char *colleague = sm_state_hero (state, seat)->name;
      g_autofree char *use = g_strdup_printf (_("Use on %s"), colleague);
      g_autofree char *pass = g_strdup_printf (_("Pass to %s"), colleague);

      if (sm_state_hero (state, seat) == hero)
        continue;
      if (item->heals > 0 || item->cures.len > 0)
        sm_menu_append (menu, use, "win.run",
                        SM_WORDS ("use", hero->name, item->entry.id, colleague));
      sm_menu_append (menu, pass, "win.run",
                      SM_WORDS ("pass", hero->name, item->entry.id, colleague));
    }
  sm_menu_append (menu, _("Drop"), "win.run", SM_WORDS ("drop", hero->name, item->entry.id));
  return menu;
}

static GtkWidget *
create_item (void)
{
  GtkWidget *row = sm_row_new ("", sm_menu_button_new (_("Actions")));

  gtk_widget_set_valign (gtk_widget_get_last_child (row), GTK_ALIGN_CENTER);
  return row;
}

static void
refresh_items (Board *board, const SmState *state, const SmHero *hero)
{
  gboolean had_focus = gtk_widget_get_focus_child (board->items) != NULL;
  GtkWidget *row = sm_widget_sync_children (board->items, hero->items->len, create_item);
  g_autoptr (GMenu) gifts = g_menu_new ();

  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    {
      const SmItem *item = hero->items->pdata[i];
      g_autoptr (GMenu) menu = make_item_menu (state, hero, item);
      g_autofree char *effect = sm_describe_item (item);
      g_autoptr (GError) obstacle = NULL;
      const char *note = sm_hero_can_use (hero, item, &obstacle) ? effect : obstacle->message;

      sm_label_take (GTK_LABEL (gtk_widget_get_first_child (row)),
                     g_strjoin ("\n", item->entry.name, *note != '\0' ? note : NULL, NULL));
      sm_widget_name_printf (gtk_widget_get_last_child (row), "%s. %s", item->entry.name, note);
      sm_menu_button_offer (gtk_widget_get_last_child (row), menu);
    }

  for (guint i = 0; i < state->pack->items.len; i++)
    {
      const SmEntry *item = state->pack->items.at[i];

      sm_menu_append (gifts, item->name, "win.run", SM_WORDS ("give", hero->name, item->id));
    }
  sm_menu_button_offer (board->give, gifts);
  if (had_focus && gtk_widget_get_focus_child (board->items) == NULL)
    gtk_widget_grab_focus (board->give);
}

static void
refresh (GtkWidget *conditions)
{
  Board *board = g_object_get_data (G_OBJECT (conditions), "board");
  const SmState *state = sm_session_get_state (board->session);
  const SmHero *hero = sm_session_get_hero (board->session);

  gtk_widget_set_sensitive (gtk_widget_get_parent (conditions), hero != NULL);
  if (hero == NULL)
    return;

  board->is_refreshing = TRUE;
  for (GtkWidget *check = gtk_widget_get_first_child (conditions); check != NULL;
       check = gtk_widget_get_next_sibling (check))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check),
                                 g_ptr_array_find (hero->conditions,
                                                   sm_pack_lookup (state->pack, SM_KIND_CONDITION,
                                                                   gtk_widget_get_name (check)),
                                                   NULL));
  board->is_refreshing = FALSE;
  refresh_items (board, state, hero);
  gtk_window_set_title (GTK_WINDOW (board->dialog), hero->name);
}

static void
add_conditions (Board *board, const SmList *conditions)
{
  if (conditions->len > 0)
    sm_dialog_add_heading (board->dialog, _("Conditions"));
  board->conditions = sm_dialog_add (board->dialog, sm_wrap_new (10));
  for (guint i = 0; i < conditions->len; i++)
    {
      const SmEntry *condition = conditions->at[i];
      GtkWidget *check =
          sm_wrap_add (board->conditions, sm_check_new (condition->name, NULL, NULL));

      gtk_widget_set_name (check, condition->id);
      g_signal_connect (check, "toggled", G_CALLBACK (on_condition), board);
    }
}

void
sm_show_board (GtkWindow *parent, SmSession *session)
{
  const SmHero *hero = sm_session_get_hero (session);
  SmDialog *dialog = sm_dialog_new (parent, session, hero->name);
  Board *board = sm_dialog_keep (dialog, g_new (Board, 1));

  *board = (Board){ dialog, session,
                    .name = GTK_EDITABLE (sm_dialog_add_entry (dialog, _("Name"), hero->name)) };
  g_signal_connect_swapped (board->name, "activate", G_CALLBACK (on_rename), board);
  sm_wrap_add (gtk_widget_get_parent (GTK_WIDGET (board->name)),
               sm_dialog_button_new (_("Rename"), G_CALLBACK (on_rename), board));
  add_conditions (board, &sm_session_get_state (session)->pack->conditions);

  sm_dialog_add_heading (dialog, _("Items"));
  board->items = sm_dialog_add (dialog, sm_wrap_new (G_MAXINT8));
  board->give = sm_dialog_add (dialog, sm_menu_button_new (_("Give an item")));

  sm_dialog_add_heading (dialog, _("Numbers"));
  sm_dialog_add_figures (dialog, '\0');
  sm_dialog_add (dialog,
                 sm_dialog_button_new (_("Remove this hero"), G_CALLBACK (on_remove), board));

  g_object_set_data (G_OBJECT (board->conditions), "board", board);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), board->conditions,
                           G_CONNECT_SWAPPED);
  refresh (board->conditions);
  gtk_window_present (GTK_WINDOW (dialog));
}
