/* Adding an enemy, and changing one that is in play. */
#include "sm-dialogs.h"

#include "sm-figure-rows.h"
#include "sm-forecast.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  SmDialog *dialog;
  GtkWidget *name, *health, *attack, *damage;
  guint n_defences;
  GtkWidget *against[SM_MAX_ATTRIBUTES];
  GtkWidget *defences[SM_MAX_ATTRIBUTES];
} Form;

static void
add_number (GStrvBuilder *words, GtkWidget *spin)
{
  gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
  g_strv_builder_add (words, SM_NUMBER (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (spin))));
}

static void
on_add_typed (Form *form)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  g_strv_builder_add_many (builder, "enemy", "new",
                           gtk_editable_get_text (GTK_EDITABLE (form->name)), NULL);
  add_number (builder, form->health);
  add_number (builder, form->attack);
  for (guint i = 0; i < form->n_defences; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (form->against[i])))
      g_strv_builder_add (builder, gtk_widget_get_name (form->against[i]));
  add_number (builder, form->damage);
  for (guint i = 0; i < form->n_defences; i++)
    add_number (builder, form->defences[i]);
  words = g_strv_builder_end (builder);
  sm_dialog_finish (form->dialog, (const char *const *) words);
}

static GtkWidget *
add_spin (SmDialog *dialog, const char *name, int min, int max, int value)
{
  return sm_dialog_add_row (dialog, name, sm_spin_new (name, min, max, value));
}

static void
add_form (SmDialog *dialog, const SmList *defences)
{
  Form *form = sm_dialog_keep (dialog, g_new0 (Form, 1));

  form->dialog = dialog;
  form->n_defences = defences->len;
  sm_dialog_add_heading (dialog, _("Or type its numbers"));
  form->name = sm_dialog_add_entry (dialog, _("Name"), _("Enemy"));
  form->health = add_spin (dialog, _("Health"), 1, SM_MAX_HEALTH, 4);
  for (guint i = 0; i < defences->len; i++)
    form->defences[i] =
        add_spin (dialog, ((const SmEntry *) defences->at[i])->name, 0, SM_MAX_SCORE, 2);
  form->attack = add_spin (dialog, _("Attack"), 0, SM_MAX_SCORE, 2);
  form->damage = add_spin (dialog, _("Damage"), 0, SM_MAX_HEALTH, 1);

  for (guint i = 0; i < defences->len; i++)
    {
      const SmEntry *defence = defences->at[i];
      g_autofree char *text = g_strdup_printf (_("It attacks %s"), defence->name);

      form->against[i] = sm_dialog_add (dialog, sm_check_new (text, NULL, NULL));
      g_object_set (form->against[i], "name", defence->id, "group", i > 0 ? form->against[0] : NULL,
                    "active", i == 0, NULL);
    }
  sm_dialog_add (dialog,
                 sm_dialog_button_new (_("Add this enemy"), G_CALLBACK (on_add_typed), form));
}

void
sm_show_add_enemy (GtkWindow *parent, SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  SmDialog *dialog = sm_dialog_new (parent, session, _("Add an enemy"));

  for (guint i = 0; i < state->pack->enemies.len; i++)
    {
      const SmEnemyKind *kind = state->pack->enemies.at[i];
      g_autofree char *text = g_strdup_printf (_("%s: health %d, attack %d"), kind->entry.name,
                                               kind->health, kind->attack);

      sm_dialog_add (
          dialog, sm_dialog_command_new (dialog, text, SM_WORDS ("enemy", "add", kind->entry.id)));
    }
  if (state->pack->defences.len > 0)
    add_form (dialog, &state->pack->defences);
  else
    sm_dialog_add (dialog,
                   sm_paragraph_new (_("This pack has no defences, so it cannot have enemies.")));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
add_attack (SmDialog *dialog,
            SmAction action,
            const SmEntry *means,
            const SmDefence *against,
            const SmEnemy *enemy)
{
  SmSession *session = sm_dialog_get_session (dialog);
  g_autofree char *terms = g_strdup_printf (_("%s against %s"), means->name, against->entry.name);
  g_autofree char *forecast =
      sm_view_forecast (sm_session_get_state (session), sm_session_get_selection (session), action);
  g_autofree char *text = g_strjoin (", ", terms, forecast, NULL);
  g_autofree char *bonus = g_strdup_printf ("bonus=%d", sm_session_get_selection (session)->bonus);

  sm_dialog_add (
      dialog, sm_dialog_command_new (dialog, text,
                                     SM_WORDS ("attack", sm_session_get_hero (session)->name,
                                               enemy->label, means->id, bonus,
                                               action.weapon == NULL ? against->entry.id : NULL)));
}

/* Each weapon that the hero can use, and the selected attribute or skill against each defence. */
static void
add_attacks (SmDialog *dialog, const SmEnemy *enemy)
{
  SmSession *session = sm_dialog_get_session (dialog);
  const SmState *state = sm_session_get_state (session);
  const SmSelection *selection = sm_session_get_selection (session);
  const SmHero *hero = sm_session_get_hero (session);
  SmAction bare = sm_action_bare_attack (state, (guint) selection->seat, enemy, selection->trait);
  g_autofree char *heading = g_strdup_printf (_("%s attacks with"), hero->name);

  sm_dialog_add_heading (dialog, heading);
  for (guint i = 0; i < state->pack->items.len; i++)
    {
      SmAction armed = bare;

      armed.weapon = state->pack->items.at[i];
      if (sm_action_validate (&armed, state, NULL))
        add_attack (dialog, armed, &armed.weapon->entry, armed.weapon->against, enemy);
    }
  for (guint i = 0; i < state->pack->defences.len; i++)
    {
      bare.against = state->pack->defences.at[i];
      add_attack (dialog, bare, selection->trait, bare.against, enemy);
    }
}

static gboolean
close_later (gpointer dialog)
{
  gtk_window_close (dialog);
  return G_SOURCE_REMOVE;
}

/* Setting the health to 0 defeats the enemy. The spin button that did it is still at work. */
static void
close_if_defeated (SmDialog *dialog)
{
  const char *label = g_object_get_data (G_OBJECT (dialog), "label");

  if (sm_state_enemy (sm_session_get_state (sm_dialog_get_session (dialog)), *label) == NULL)
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, close_later, g_object_ref (dialog), g_object_unref);
}

void
sm_show_enemy (GtkWindow *parent, SmSession *session, const char *label)
{
  const SmState *state = sm_session_get_state (session);
  const SmEnemy *enemy = sm_state_enemy (state, label[0]);
  g_autofree char *title = sm_actor_title (&enemy->actor);
  SmDialog *dialog = sm_dialog_new (parent, session, title);

  if (sm_session_get_hero (session) != NULL)
    add_attacks (dialog, enemy);
  sm_dialog_add_heading (dialog, _("Numbers"));
  sm_dialog_add_figures (dialog, label[0]);
  sm_dialog_add (dialog, sm_dialog_command_new (dialog, _("Remove this enemy"),
                                                SM_WORDS ("enemy", "remove", label)));
  g_object_set_data_full (G_OBJECT (dialog), "label", g_strdup (label), g_free);
  g_signal_connect_object (session, "changed", G_CALLBACK (close_if_defeated), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}
