#include "sm-enemy-dialog.h"

#include "sm-figure-row.h"
#include "sm-form.h"

#include <glib/gi18n.h>

struct _SmEnemyDialog
{
  SmDialog parent_instance;
  SmSection *attacks;
  GtkWidget *figures;
  char label[2];
};

G_DEFINE_FINAL_TYPE (SmEnemyDialog, sm_enemy_dialog, SM_TYPE_DIALOG)

static void
on_remove (SmEnemyDialog *self)
{
  sm_dialog_finish (self, SM_COMMAND ("enemy", "remove", self->label));
}

static void
add_attack (SmEnemyDialog *self,
            SmAction action,
            const SmEntry *means,
            const SmDefence *against,
            const SmEnemy *enemy)
{
  SmSession *session = sm_dialog_get_session (self);
  g_autofree char *terms = g_strdup_printf (_("%s against %s"), means->name, against->entry.name);
  g_autofree char *forecast = sm_session_forecast (session, action);
  g_autofree char *text = g_strjoin (", ", terms, forecast, NULL);
  g_autofree char *bonus = g_strdup_printf ("bonus=%d", sm_session_get_selection (session)->bonus);

  sm_widget_add (self->attacks,
                 sm_button_new (text, "dialog.finish",
                                SM_WORDS ("attack", sm_session_get_hero (session)->name,
                                          enemy->label, means->id, bonus,
                                          action.weapon == NULL ? against->entry.id : NULL)));
}

/* Each weapon that the hero can use, and the selected attribute or skill against each defence. */
static void
add_attacks (SmEnemyDialog *self, const SmEnemy *enemy)
{
  SmSession *session = sm_dialog_get_session (self);
  const SmState *state = sm_session_get_state (session);
  const SmSelection *selection = sm_session_get_selection (session);
  const SmHero *hero = sm_session_get_hero (session);
  SmAction bare = sm_action_bare_attack (state, (guint) selection->seat, enemy, selection->trait);
  g_autofree char *heading = g_strdup_printf (_("%s attacks with"), hero->name);

  sm_section_set_title (self->attacks, heading);
  for (guint i = 0; i < state->pack->items.len; i++)
    {
      SmAction armed = bare;

      armed.weapon = state->pack->items.at[i];
      if (sm_action_validate (&armed, state, NULL))
        add_attack (self, armed, &armed.weapon->entry, armed.weapon->against, enemy);
    }
  for (guint i = 0; i < state->pack->defences.len; i++)
    {
      bare.against = state->pack->defences.at[i];
      add_attack (self, bare, selection->trait, bare.against, enemy);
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
  g_autofree char *title = sm_enemy_title (enemy);

  gtk_window_set_title (GTK_WINDOW (self), title);
  if (sm_session_get_hero (session) != NULL)
    add_attacks (self, enemy);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->attacks), FALSE);
}

static void
sm_enemy_dialog_update (SmDialog *dialog, SmSession *session)
{
  SmEnemyDialog *self = SM_ENEMY_DIALOG (dialog);
  const SmState *state = sm_session_get_state (session);
  const SmEnemy *enemy = sm_state_enemy (state, self->label[0]);
  g_autoptr (GArray) figures = enemy != NULL ? sm_enemy_list_figures (enemy, state) : NULL;

  /* Setting the health to 0 defeats the enemy. The spin button that did it is still at work. */
  gtk_widget_set_sensitive (self->figures, enemy != NULL);
  if (enemy != NULL)
    sm_figure_rows_update (self->figures, figures, "enemy", self->label);
  else
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, close_later, g_object_ref (self), g_object_unref);
}

static void
sm_enemy_dialog_class_init (SmEnemyDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_enemy_dialog_fill;
  SM_DIALOG_CLASS (klass)->update = sm_enemy_dialog_update;
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-enemy-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, attacks);
  gtk_widget_class_bind_template_child (widget_class, SmEnemyDialog, figures);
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
  SmEnemyDialog *self;

  if (sm_state_enemy (sm_session_get_state (session), label) == NULL)
    return;

  self = sm_dialog_new (SM_TYPE_ENEMY_DIALOG, parent, session);
  self->label[0] = label;
  sm_dialog_present (self);
}
