#include "sm-board-dialog.h"

#include "sm-board-rows.h"
#include "sm-form.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmBoardDialog
{
  SmDialog parent_instance;
  SmEntryRow *name;
  GtkWidget *form, *conditions, *other_condition, *items, *give, *stats;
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
  sm_session_run (sm_dialog_get_session (self), SM_STRV ("hero", "rename", get_hero (self)->name,
                                                         sm_entry_row_read (self->name)));
}

static void
on_remove (SmBoardDialog *self)
{
  sm_dialog_finish (self, SM_STRV ("hero", "remove", get_hero (self)->name));
}

static void
sm_board_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmBoardDialog *self = SM_BOARD_DIALOG (dialog);

  self->hero = sm_session_get_hero (session)->actor.id;
  sm_entry_row_set (self->name, get_hero (self)->name);
  sm_widget_set_action (self->give, "dialog.lead", g_variant_new ("(su)", "item", self->hero));
  sm_widget_set_action (self->other_condition, "dialog.lead",
                        g_variant_new ("(su)", "conditions", self->hero));
}

static void
sm_board_dialog_update (SmDialog *dialog, SmSession *session)
{
  SmBoardDialog *self = SM_BOARD_DIALOG (dialog);
  const SmState *state = sm_session_get_state (session);
  const SmHero *hero = get_hero (self);
  gboolean had_focus = gtk_widget_get_focus_child (self->items) != NULL;
  g_autoptr (SmWholeBoard) board = NULL;

  gtk_widget_set_sensitive (self->form, hero != NULL);
  if (hero == NULL)
    return;

  gtk_window_set_title (GTK_WINDOW (self), hero->name);
  board = sm_view_whole_board (state, &hero->actor);
  sm_condition_rows_update (self->conditions, board->conditions);
  sm_kit_rows_update (self->items, board->items);
  sm_stat_rows_update (self->stats, board->stats);
  if (had_focus && gtk_widget_get_focus_child (self->items) == NULL)
    gtk_widget_grab_focus (self->give);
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
  gtk_widget_class_bind_template_child (widget_class, SmBoardDialog, other_condition);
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
}
