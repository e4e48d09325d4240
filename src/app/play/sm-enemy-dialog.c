#include "sm-enemy-dialog.h"

#include "sm-board-rows.h"
#include "sm-controls.h"
#include "sm-form.h"
#include "sm-move-list.h"
#include "sm-rules-text.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmEnemyDialog
{
  SmDialog parent_instance;
  SmFormSection *attack_section;
  GtkWidget *attacks, *stats, *other_condition, *conditions;
  SmParagraph *rules;
  guint id; /* as a newcomer may take the letter in the step that defeats this enemy */
  char label[2];
};

G_DEFINE_FINAL_TYPE (SmEnemyDialog, sm_enemy_dialog, SM_TYPE_DIALOG)

static void
on_remove (SmEnemyDialog *self)
{
  sm_dialog_finish (self, SM_STRV ("enemy", "remove", self->label));
}

static void
show_attacks (SmEnemyDialog *self, SmSession *session, const SmEnemy *enemy)
{
  g_autoptr (GPtrArray) attacks =
      sm_view_attacks (sm_session_get_state (session), sm_session_get_selection (session), enemy);
  g_autofree char *heading =
      g_strdup_printf (_("%s attacks with"), sm_session_get_hero (session)->name);
  GtkWidget *button = sm_widget_sync_children (self->attacks, attacks->len, sm_button_new_blank);

  sm_form_section_set_title (self->attack_section, heading);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      sm_button_set_text (button, sm_controls_get (attacks, i)->spoken);
      sm_widget_set_action (button, "dialog.finish",
                            sm_control_to_words (sm_controls_get (attacks, i)));
    }
}

static gboolean
close_later (gpointer dialog)
{
  gtk_window_close (dialog);
  return G_SOURCE_REMOVE;
}

static void
sm_enemy_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmEnemyDialog *self = SM_ENEMY_DIALOG (dialog);
  const SmEnemy *enemy = sm_state_enemy (sm_session_get_state (session), self->label[0]);
  g_autofree char *title = sm_actor_title (&enemy->actor);

  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
sm_enemy_dialog_update (SmDialog *dialog, SmSession *session)
{
  SmEnemyDialog *self = SM_ENEMY_DIALOG (dialog);
  const SmState *state = sm_session_get_state (session);
  const SmEnemy *lettered = sm_state_enemy (state, self->label[0]);
  const SmEnemy *enemy = lettered != NULL && lettered->actor.id == self->id ? lettered : NULL;
  g_autoptr (SmWholeBoard) board =
      enemy != NULL ? sm_view_whole_board (state, &enemy->actor) : NULL;
  g_autofree char *rules = enemy != NULL ? sm_describe_enemy_rules (enemy->kind) : NULL;

  /* Setting the health to 0 defeats the enemy. The spin button that did it is still at work. */
  gtk_widget_set_sensitive (self->stats, enemy != NULL);
  if (enemy == NULL)
    {
      g_idle_add_full (G_PRIORITY_HIGH_IDLE, close_later, g_object_ref (self), g_object_unref);
      return;
    }

  gtk_widget_set_visible (GTK_WIDGET (self->attack_section), sm_session_get_hero (session) != NULL);
  if (sm_session_get_hero (session) != NULL)
    show_attacks (self, session, enemy);
  sm_widget_set_action (self->other_condition, "dialog.lead",
                        g_variant_new ("(su)", "conditions", enemy->actor.id));
  sm_paragraph_set_text (self->rules, rules);
  sm_stat_rows_update (self->stats, board->stats);
  sm_condition_rows_update (self->conditions, board->conditions);
}

static void
sm_enemy_dialog_class_init (SmEnemyDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_enemy_dialog_fill;
  SM_DIALOG_CLASS (klass)->update = sm_enemy_dialog_update;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-enemy-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, attack_section);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, attacks);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, rules);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, stats);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, other_condition);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, conditions);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
sm_enemy_dialog_init (SmEnemyDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_enemy_dialog_show (GtkWindow *parent, SmSession *session, char label)
{
  const SmEnemy *enemy = sm_state_enemy (sm_session_get_state (session), label);
  SmEnemyDialog *self;

  if (enemy == NULL)
    return;

  self = sm_dialog_new (SM_TYPE_ENEMY_DIALOG, parent, session);
  self->id = enemy->actor.id;
  self->label[0] = label;
  sm_dialog_present (self);
}
