#include "sm-window.h"

#include "sm-about-dialog.h"
#include "sm-add-enemy-dialog.h"
#include "sm-add-hero-dialog.h"
#include "sm-board-dialog.h"
#include "sm-describe.h"
#include "sm-enemy-dialog.h"
#include "sm-face-input.h"
#include "sm-input.h"
#include "sm-log-dialog.h"
#include "sm-preferences-dialog.h"
#include "sm-rating-dialog.h"
#include "sm-shortcuts-dialog.h"

#include <glib/gi18n.h>

static void
on_run (GSimpleAction *action, GVariant *value, gpointer self)
{
  /* A copy, as running the command gives the button that holds @value a new one. */
  g_auto (GStrv) words = g_variant_dup_strv (value, NULL);
  gboolean rolls = g_str_equal (g_action_get_name (G_ACTION (action)), "act");

  (rolls ? sm_session_act : sm_session_run) (sm_window_get_session (self),
                                             (const char *const *) words);
}

/* The action is named after the verb that it runs. */
static void
on_mode (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_session_run (sm_window_get_session (self), SM_COMMAND (g_action_get_name (G_ACTION (action)),
                                                            g_variant_get_string (value, NULL)));
}

static void
on_trait (GSimpleAction *action, GVariant *value, gpointer self)
{
  SmSession *session = sm_window_get_session (self);
  const SmEntry *trait = sm_pack_find_trait (sm_session_get_state (session)->pack,
                                             g_variant_get_string (value, NULL), NULL);

  if (trait != NULL)
    sm_input_trait (session, trait);
}

static void
on_page (GSimpleAction *action, GVariant *value, gpointer self)
{
  if (sm_window_is_distant (self))
    sm_window_set_distant (self, FALSE);
  sm_window_show_page (self, g_variant_get_string (value, NULL));
}

static gboolean
is_in_lab (SmWindow *self)
{
  return g_str_equal (sm_window_get_page (self), "lab");
}

/* The lab has its own undo. */
static void
on_travel (GSimpleAction *action, GVariant *value, gpointer self)
{
  gboolean back = g_str_equal (g_action_get_name (G_ACTION (action)), "undo");

  if (is_in_lab (self))
    gtk_widget_activate_action (sm_window_get_herald (self), back ? "lab.undo" : "lab.redo", NULL);
  else
    (back ? sm_session_undo : sm_session_redo) (sm_window_get_session (self));
}

static void
on_distant (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_window_set_distant (self, !sm_window_is_distant (self));
}

static void
on_variant_menu (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_window_open_variant_menu (self);
}

static void
on_edit_enemy (GSimpleAction *action, GVariant *value, gpointer self)
{
  sm_enemy_dialog_show (self, sm_window_get_session (self), *g_variant_get_string (value, NULL));
}

static char *
describe (SmSession *session, const char *subject)
{
  const SmState *state = sm_session_get_state (session);
  const SmHero *hero = sm_session_get_hero (session);

  if (g_str_equal (subject, "board"))
    return hero != NULL ? sm_describe_hero (state, hero) : g_strdup (_("Add a hero first."));
  if (g_str_equal (subject, "enemies"))
    return sm_describe_enemies (state);
  if (g_str_equal (subject, "scene"))
    return sm_describe_scene (state);
  if (g_str_equal (subject, "choices"))
    return sm_describe_choices (state, sm_session_shows_odds (session), TRUE);
  return sm_session_describe_step (session);
}

static void
on_read (GSimpleAction *action, GVariant *value, gpointer self)
{
  g_autofree char *text =
      describe (sm_window_get_session (self), g_variant_get_string (value, NULL));

  sm_session_announce (sm_window_get_session (self), text);
  sm_window_focus_herald (self);
}

static void
cancel (SmSession *session)
{
  sm_input_cancel (session);
}

/* Actions that only pass their number, or nothing, to one function. */
typedef struct
{
  const char *name;
  void (*with_number) (SmSession *session, int number);
  void (*plain) (SmSession *session);
  GType (*dialog) (void);
} Relay;

static const Relay relays[] = {
  { "hero", .with_number = sm_input_hero },
  { "target", .with_number = sm_input_target },
  { "choice", .with_number = sm_input_choice },
  { "option", .with_number = sm_input_option },
  { "face", .with_number = sm_input_face },
  { "move", .with_number = sm_input_move },
  { "bonus", .with_number = sm_input_bonus },
  { "rest", .plain = sm_input_rest },
  { "next-skill", .plain = sm_input_next_skill },
  { "erase", .plain = sm_input_erase_face },
  { "cancel", .plain = cancel },
  { "add-hero", .dialog = sm_add_hero_dialog_get_type },
  { "add-enemy", .dialog = sm_add_enemy_dialog_get_type },
  { "edit-board", .dialog = sm_board_dialog_get_type },
  { "log", .dialog = sm_log_dialog_get_type },
  { "rate", .dialog = sm_rating_dialog_get_type },
  { "preferences", .dialog = sm_preferences_dialog_get_type },
  { "shortcuts", .dialog = sm_shortcuts_dialog_get_type },
  { "about", .dialog = sm_about_dialog_get_type },
};

static void
on_relay (GSimpleAction *action, GVariant *value, gpointer self)
{
  SmSession *session = sm_window_get_session (self);
  const Relay *relay = g_object_get_data (G_OBJECT (action), "relay");

  if (relay->with_number != NULL)
    relay->with_number (session, g_variant_get_int32 (value));
  else if (relay->plain != NULL)
    relay->plain (session);
  else
    sm_dialog_show (relay->dialog (), self, session);
}

void
sm_window_install_actions (SmWindow *self)
{
  static const GActionEntry entries[] = {
    { "run", on_run, "as" },
    { "act", on_run, "as" },
    { "variant", on_mode, "s", "''" },
    { "resolver", on_mode, "s", "''" },
    { "enemies", on_mode, "s", "''" },
    { "page", on_page, "s", "'table'" },
    { "undo", on_travel },
    { "redo", on_travel },
    { "trait", on_trait, "s" },
    { "edit-enemy", on_edit_enemy, "s" },
    { "read", on_read, "s" },
    { "distant", on_distant },
    { "variant-menu", on_variant_menu },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (const Relay *relay = relays; relay < relays + G_N_ELEMENTS (relays); relay++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          relay->name, relay->with_number != NULL ? G_VARIANT_TYPE_INT32 : NULL);

      g_object_set_data (G_OBJECT (action), "relay", (gpointer) relay);
      g_signal_connect (action, "activate", G_CALLBACK (on_relay), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

static GSimpleAction *
find (SmWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
sm_window_update_actions (SmWindow *self)
{
  SmSession *session = sm_window_get_session (self);
  const SmGame *game = sm_session_get_game (session);
  const SmState *state = sm_game_state (game);

  g_simple_action_set_state (find (self, "variant"),
                             g_variant_new_string (state->variant->entry.id));
  g_simple_action_set_state (find (self, "resolver"),
                             g_variant_new_string (sm_resolver_ids[state->resolver]));
  g_simple_action_set_state (find (self, "enemies"),
                             g_variant_new_string (sm_enemy_mode_ids[state->enemy_mode]));
  g_simple_action_set_state (find (self, "page"), g_variant_new_string (sm_window_get_page (self)));
  g_simple_action_set_enabled (find (self, "undo"), is_in_lab (self) || sm_game_step (game) > 0);
  g_simple_action_set_enabled (find (self, "redo"), is_in_lab (self) || sm_game_can_redo (game));
  g_simple_action_set_enabled (find (self, "edit-board"), sm_session_get_hero (session) != NULL);
  g_simple_action_set_enabled (find (self, "next-skill"), state->pack->skills.len > 0);
}
