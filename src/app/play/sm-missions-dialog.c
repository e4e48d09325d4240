#include "sm-missions-dialog.h"

#include "sm-describe.h"
#include "sm-form.h"
#include "sm-news.h"
#include "sm-question-dialog.h"
#include "sm-text.h"

#include <glib/gi18n.h>

struct _SmMissionsDialog
{
  SmDialog parent_instance;
  GtkWidget *professions, *missions;
  guint last_played; /* heroes with an id up to this have a board that may have changed */
};

G_DEFINE_FINAL_TYPE (SmMissionsDialog, sm_missions_dialog, SM_TYPE_DIALOG)

/* The last hero of that profession, or NULL. */
static const SmHero *
find_hero (const SmState *state, const SmProfession *profession)
{
  for (guint seat = state->heroes->len; seat > 0; seat--)
    if (sm_state_hero (state, seat - 1)->profession == profession)
      return sm_state_hero (state, seat - 1);
  return NULL;
}

typedef struct
{
  SmSession *session;
  const char *id; /* a mission's, or a hero's name. Interned, as either may go while it is asked */
} Wish;

static void
remove_hero (gpointer data, guint position)
{
  const Wish *self = data;

  sm_session_run (self->session, SM_STRV ("hero", "remove", self->id));
}

static void
on_toggled (GtkCheckButton *check)
{
  SmMissionsDialog *self = SM_MISSIONS_DIALOG (gtk_widget_get_root (GTK_WIDGET (check)));
  SmSession *session = sm_dialog_get_session (self);
  const SmState *state = sm_session_get_state (session);
  const SmProfession *profession = state->pack->professions.at[sm_widget_position (check)];
  const SmHero *hero = find_hero (state, profession);
  g_autofree char *name = sm_state_name_hero (state, profession);

  Wish wish = { session, hero != NULL ? g_intern_string (hero->name) : NULL };

  if (gtk_check_button_get_active (check) == (hero != NULL))
    return;
  if (hero == NULL)
    sm_session_run (session, SM_STRV ("hero", "add", name, profession->entry.id));
  else if (hero->actor.id > self->last_played)
    remove_hero (&wish, 0);
  else
    {
      g_autofree char *title = g_strdup_printf (_("Take %s off the table?"), hero->name);

      gtk_check_button_set_active (check, TRUE);
      sm_ask (
          self, session,
          (SmQuestion){
              title,
              _("A hero who leaves the table takes their wounds and items along. Ticking them again seats a fresh one."),
              SM_STRV (_("Take this hero off the table")), remove_hero,
              g_memdup2 (&wish, sizeof wish), g_free, .retreat = _("Play on") });
    }
}

static GtkWidget *
create_profession (void)
{
  GtkWidget *check = sm_check_button_new ("");

  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), NULL);
  return check;
}

/* Without an id, it leaves the mission. */
static void
start (gpointer data, guint position)
{
  const Wish *self = data;

  if (self->id != NULL)
    sm_session_run (self->session, SM_STRV ("mission", self->id));
  else if (sm_session_get_state (self->session)->mission != NULL)
    sm_session_run (self->session, SM_STRV ("leave"));
  else
    sm_session_announce (self->session, _("At the table"));
}

static gboolean
has_table_game (const SmState *state)
{
  gboolean is_hurt = FALSE;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    is_hurt |=
        sm_state_hero (state, seat)->actor.health < sm_state_hero (state, seat)->actor.max_health;
  return state->mission == NULL && (is_hurt || state->enemies->len > 0);
}

static void
leave_for (GtkWidget *dialog, const char *id, const char *yes)
{
  Wish wish = { sm_dialog_get_session (dialog), g_intern_string (id) };
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));

  gtk_window_destroy (GTK_WINDOW (dialog));
  if (id != NULL && has_table_game (sm_session_get_state (wish.session)))
    sm_ask (parent, wish.session,
            (SmQuestion){
                _("Clear the table?"),
                _("A mission begins with the party at full health, and without these enemies."),
                SM_STRV (_("Start the mission")), start, g_memdup2 (&wish, sizeof wish), g_free,
                .retreat = _("Play on") });
  else
    sm_confirm_leaving (parent, wish.session, yes, start, g_memdup2 (&wish, sizeof wish), g_free);
}

static void
on_leave (GtkWidget *dialog)
{
  leave_for (dialog, NULL, _("Leave the mission"));
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *value)
{
  leave_for (widget, g_variant_get_string (value, NULL), _("Start the other mission"));
}

static void
add_mission (SmMissionsDialog *self, const SmMission *mission, const char *format)
{
  g_autofree char *text = g_strdup_printf (format, mission->entry.name);

  sm_widget_add (self->missions,
                 sm_button_new (text, "missions.start", g_variant_new_string (mission->entry.id)));
}

static void
sm_missions_dialog_fill (SmDialog *dialog, SmSession *session)
{
  SmMissionsDialog *self = SM_MISSIONS_DIALOG (dialog);
  const SmPack *pack = sm_session_get_state (session)->pack;
  const SmMission *campaign = sm_pack_find_campaign (pack);
  guint first = campaign != NULL ? campaign->entry.index : 0;
  gint64 step = sm_game_step (sm_session_get_game (session));

  if (step > 0 && !sm_view_invites_setup (sm_session_get_state (session), step))
    self->last_played = (guint) sm_session_get_state (session)->last_id;
  if (campaign != NULL)
    add_mission (self, campaign, _("Start the campaign: %s"));
  /* The campaign's later missions follow its first. */
  for (guint i = campaign != NULL; i < pack->missions.len; i++)
    add_mission (self, pack->missions.at[(first + i) % pack->missions.len], _("Start: %s"));
  if (pack->missions.len == 0)
    sm_widget_add (
        self->missions,
        sm_paragraph_new (_("This pack has no mission. Play with the numbers on the map.")));
}

static void
sm_missions_dialog_update (SmDialog *dialog, SmSession *session)
{
  SmMissionsDialog *self = SM_MISSIONS_DIALOG (dialog);
  const SmState *state = sm_session_get_state (session);
  GtkWidget *check =
      sm_widget_sync_children (self->professions, state->pack->professions.len, create_profession);

  for (guint i = 0; check != NULL; i++, check = gtk_widget_get_next_sibling (check))
    {
      const SmProfession *profession = state->pack->professions.at[i];
      const SmHero *hero = find_hero (state, profession);
      gboolean is_named = hero != NULL && !g_str_equal (hero->name, profession->entry.name);
      g_autofree char *scores = sm_describe_profession (profession);
      g_autofree char *text =
          g_strjoin (": ", profession->entry.name, is_named ? hero->name : NULL, NULL);

      sm_check_button_set_text (SM_CHECK_BUTTON (check), text);
      sm_check_button_set_detail (SM_CHECK_BUTTON (check), scores);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (check), hero != NULL);
    }
}

static void
sm_missions_dialog_class_init (SmMissionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SM_DIALOG_CLASS (klass)->fill = sm_missions_dialog_fill;
  SM_DIALOG_CLASS (klass)->update = sm_missions_dialog_update;
  gtk_widget_class_install_action (widget_class, "missions.start", "s", on_start);
  gtk_widget_class_set_template_from_resource (widget_class, SM_RESOURCE ("sm-missions-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SmMissionsDialog, professions);
  gtk_widget_class_bind_template_child (widget_class, SmMissionsDialog, missions);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
sm_missions_dialog_init (SmMissionsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sm_missions_dialog_show_for_table (GtkWindow *parent, SmSession *session)
{
  SmMissionsDialog *self = sm_dialog_new (SM_TYPE_MISSIONS_DIALOG, parent, session);

  gtk_window_set_title (GTK_WINDOW (self), _("Play beside my board game"));
  gtk_widget_set_visible (self->missions, FALSE);
  sm_dialog_present (self);
}
