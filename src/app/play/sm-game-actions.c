#include "sm-game-actions.h"

#include "sm-about-dialog.h"
#include "sm-add-hero-dialog.h"
#include "sm-bearings.h"
#include "sm-board-dialog.h"
#include "sm-describe.h"
#include "sm-enemy-dialog.h"
#include "sm-log-dialog.h"
#include "sm-missions-dialog.h"
#include "sm-news.h"
#include "sm-pick-dialog.h"
#include "sm-preferences-dialog.h"
#include "sm-progress.h"
#include "sm-rating-dialog.h"
#include "sm-recent-dialog.h"
#include "sm-shortcuts.h"
#include "sm-speech.h"
#include "sm-text.h"
#include "sm-turn.h"

#include <glib/gi18n.h>

static void
on_run (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  /* A copy, as running the command gives the button that holds @value a new one. */
  g_auto (GStrv) words = g_variant_dup_strv (value, NULL);
  gboolean rolls = g_str_equal (g_action_get_name (G_ACTION (action)), "act");

  (rolls ? sm_session_act : sm_session_run) (scope->session, (const char *const *) words);
}

static void
on_refuse (GSimpleAction *action, GVariant *value, gpointer data)
{
  g_autofree char *obstacle = g_variant_dup_string (value, NULL);

  sm_session_notify (((SmActionScope *) data)->session, obstacle);
}

/* The action is named after the verb that it runs. */
static void
on_mode (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  sm_session_run (scope->session, SM_STRV (g_action_get_name (G_ACTION (action)),
                                           g_variant_get_string (value, NULL)));
}

static void
on_trait (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  SmSession *session = scope->session;
  const SmEntry *trait = sm_pack_find_trait (sm_session_get_state (session)->pack,
                                             g_variant_get_string (value, NULL), NULL);

  if (trait != NULL)
    sm_input_trait (session, trait);
}

static void
on_edit_enemy (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  sm_enemy_dialog_show (scope->window, scope->session, *g_variant_get_string (value, NULL));
}

void
sm_game_actions_follow (const SmActionScope *scope, SmIntent intent)
{
  gboolean is_item = g_strcmp0 (intent.name, "item") == 0;

  if (g_strcmp0 (intent.name, "aim-enemy") == 0)
    sm_input_aim (scope->session, intent.actor);
  else if (g_strcmp0 (intent.name, "place") == 0)
    sm_input_place (scope->session, intent.actor);
  else if (g_strcmp0 (intent.name, "section") == 0)
    sm_input_section (scope->session, (int) intent.actor);
  else if (is_item || g_strcmp0 (intent.name, "conditions") == 0)
    {
      sm_selection_drop (sm_session_get_selection (scope->session));
      sm_session_post (scope->session, NULL);
      sm_pick_dialog_show (scope->window, scope->session,
                           is_item ? SM_KIND_ITEM : SM_KIND_CONDITION, intent.actor);
    }
  else if (intent.name != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (scope->window), intent.name, NULL);
}

static void
on_intent (GSimpleAction *action, GVariant *value, gpointer scope)
{
  g_autofree char *name = NULL;
  guint actor;

  g_variant_get (value, "(su)", &name, &actor);
  sm_game_actions_follow (scope, (SmIntent){ name, actor });
}

static void
on_add_enemy (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  sm_pick_dialog_show (scope->window, scope->session, SM_KIND_ENEMY, 0);
}

static void
on_give (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;

  sm_game_actions_follow (scope,
                          (SmIntent){ "item", sm_session_get_hero (scope->session)->actor.id });
}

/* The action is named after its kind of move. */
static void
on_arm (GSimpleAction *action, GVariant *value, gpointer data)
{
  static const char *const names[] = { "attack", "defend", "walk",    "use", "rest",
                                       "wound",  "heal",   "afflict", "aim", "place",
                                       "link",   "route",  NULL };

  G_STATIC_ASSERT (SM_DO_ATTACK + G_N_ELEMENTS (names) - 2 == SM_DO_ROUTE);
  sm_input_arm (
      ((SmActionScope *) data)->session,
      (SmMoveKind) (SM_DO_ATTACK + sm_text_find (g_action_get_name (G_ACTION (action)), names)));
}

static void
on_whole_step (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  const SmGame *game = sm_session_get_game (scope->session);
  g_autoptr (SmNews) question =
      sm_view_question (sm_game_state (game), sm_session_get_selection (scope->session));
  g_autoptr (SmNews) news =
      question != NULL
          ? g_steal_pointer (&question)
          : sm_view_news (sm_game_state (game), sm_game_event (game), sm_game_step (game));
  g_autofree char *lines = sm_news_join (news, SM_LINE_MAIN, SM_LINE_PROSE, "\n");
  g_autofree char *blows = sm_event_is_summed_up (sm_game_event (game)) && news->tone != SM_UNSET
                               ? sm_view_lines (sm_game_event (game))
                               : NULL;
  g_autofree char *text = g_strjoin ("\n", news->caption != NULL ? news->caption : "", lines,
                                     blows != NULL ? blows : news->reason, NULL);

  sm_dialog_show_text (scope->window, scope->session, news->headline, text);
}

static void
on_story (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  const SmState *state = sm_session_get_state (scope->session);
  g_autofree char *scene = sm_describe_scene (state);
  g_autofree char *counters = sm_view_counters (state);
  g_autofree char *text = g_strjoin ("\n", scene, counters, NULL);

  sm_dialog_show_text (
      scope->window, scope->session,
      state->mission != NULL ? state->mission->entry.name : state->pack->entry.name, text);
}

static void
on_sections (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  const SmState *state = sm_session_get_state (scope->session);
  g_autofree char *text = sm_input_require_map (scope->session) ? sm_describe_map (state) : NULL;

  if (text != NULL)
    sm_dialog_show_text (scope->window, scope->session, sm_state_map (state)->entry.name,
                         strchr (text, '\n') + 1);
}

static void
add_step (gint64 step, const SmEvent *event, gpointer text)
{
  g_autofree char *summary = sm_event_summarize (event);

  g_string_prepend (text, ".\n");
  g_string_prepend (text, summary);
}

/* The latest first, so that the listener can stop when they have heard enough. */
static char *
describe_last_steps (SmGame *game)
{
  enum
  {
    N_STEPS = 5
  };
  GString *text = g_string_new (NULL);

  sm_game_read_log (game, MAX (sm_game_step (game) - N_STEPS + 1, 0), sm_game_step (game), add_step,
                    text, NULL);
  return g_string_free (text, FALSE);
}

static char *
describe_moves (SmSession *session)
{
  g_autoptr (SmTurn) turn =
      sm_view_turn (sm_session_get_state (session), sm_session_get_selection (session));

  return sm_turn_speak (turn);
}

static char *
describe (SmSession *session, const char *subject)
{
  const SmState *state = sm_session_get_state (session);
  const SmHero *hero = sm_session_get_hero (session);

  if (g_str_equal (subject, "board"))
    return hero != NULL ? sm_describe_hero (state, hero) : g_strdup (_("Add a hero first."));
  if (g_str_equal (subject, "enemies"))
    return sm_speak_enemies (state);
  if (g_str_equal (subject, "scene"))
    return sm_describe_scene (state);
  if (g_str_equal (subject, "party"))
    return sm_speak_party (state);
  if (g_str_equal (subject, "steps"))
    return describe_last_steps (sm_session_get_game (session));
  if (g_str_equal (subject, "choices"))
    return sm_state_is_waiting (state)
               ? sm_describe_choices (state, !sm_session_hides_odds (session), TRUE)
               : describe_moves (session);
  return sm_session_describe_step (session);
}

static void
on_read (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  g_autofree char *text = describe (scope->session, g_variant_get_string (value, NULL));

  sm_session_announce (scope->session, text);
}

static void
cancel (SmSession *session)
{
  sm_input_cancel (session);
}

static void
mark_kit (SmSession *session)
{
  sm_input_kind (session, SM_DO_USE);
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
  { "face", .with_number = sm_input_face },
  { "highlight", .with_number = sm_input_highlight },
  { "bonus", .with_number = sm_input_bonus },
  { "kind", .with_number = sm_input_kind },
  { "enemy-turn", .plain = sm_input_enemy_turn },
  { "again", .plain = sm_input_again },
  { "next-hero", .plain = sm_input_next_hero },
  { "rest", .plain = sm_input_rest },
  { "next-skill", .plain = sm_input_next_skill },
  { "kit", .plain = mark_kit },
  { "surroundings", .plain = sm_input_surroundings },
  { "sight", .plain = sm_input_sight },
  { "reroll", .plain = sm_input_reroll },
  { "pick-card", .with_number = sm_input_card },
  { "erase", .plain = sm_input_erase_face },
  { "cancel", .plain = cancel },
  { "add-hero", .dialog = sm_add_hero_dialog_get_type },
  { "edit-board", .dialog = sm_board_dialog_get_type },
  { "log", .dialog = sm_log_dialog_get_type },
  { "rate", .dialog = sm_rating_dialog_get_type },
  { "missions", .dialog = sm_missions_dialog_get_type },
  { "recent", .dialog = sm_recent_dialog_get_type },
  { "preferences", .dialog = sm_preferences_dialog_get_type },
  { "shortcuts", .dialog = sm_shortcuts_dialog_get_type },
  { "about", .dialog = sm_about_dialog_get_type },
};

static void
on_relay (GSimpleAction *action, GVariant *value, gpointer data)
{
  SmActionScope *scope = data;
  SmSession *session = scope->session;
  const Relay *relay = relays;

  while (!g_str_equal (relay->name, g_action_get_name (G_ACTION (action))))
    relay++;
  if (relay->with_number != NULL)
    relay->with_number (session, g_variant_get_int32 (value));
  else if (relay->plain != NULL)
    relay->plain (session);
  else
    sm_dialog_show (relay->dialog (), scope->window, session);
}

void
sm_game_actions_install (SmActionScope *scope)
{
  static const GActionEntry entries[] = {
    { "run", on_run, "as" },
    { "refuse", on_refuse, "s" },
    { "act", on_run, "as" },
    { "variant", on_mode, "s", "''" },
    { "resolver", on_mode, "s", "''" },
    { "enemies", on_mode, "s", "''" },
    { "trait", on_trait, "s" },
    { "edit-enemy", on_edit_enemy, "s" },
    { "read", on_read, "s" },
    { "restore", on_mode, "s" },
    { "intent", on_intent, "(su)" },
    { "add-enemy", on_add_enemy },
    { "give", on_give },
    { "attack", on_arm },
    { "defend", on_arm },
    { "wound", on_arm },
    { "heal", on_arm },
    { "afflict", on_arm },
    { "aim", on_arm },
    { "walk", on_arm },
    { "place", on_arm },
    { "link", on_arm },
    { "route", on_arm },
    { "sections", on_sections },
    { "whole-step", on_whole_step },
    { "story", on_story },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (scope->window), entries, G_N_ELEMENTS (entries),
                                   scope);
  for (const Relay *relay = relays; relay < relays + G_N_ELEMENTS (relays); relay++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          relay->name, relay->with_number != NULL ? G_VARIANT_TYPE_INT32 : NULL);

      g_signal_connect (action, "activate", G_CALLBACK (on_relay), scope);
      g_action_map_add_action (G_ACTION_MAP (scope->window), G_ACTION (action));
    }
}

static GSimpleAction *
find (const SmActionScope *scope, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (scope->window), name));
}

void
sm_game_actions_update (const SmActionScope *scope)
{
  SmSession *session = scope->session;
  const SmState *state = sm_session_get_state (session);

  g_simple_action_set_state (find (scope, "variant"),
                             g_variant_new_string (state->variant->entry.id));
  g_simple_action_set_state (find (scope, "resolver"),
                             g_variant_new_string (sm_resolver_ids[state->resolver]));
  g_simple_action_set_state (find (scope, "enemies"),
                             g_variant_new_string (sm_enemy_mode_ids[state->enemy_mode]));
  g_simple_action_set_enabled (find (scope, "edit-board"), sm_session_get_hero (session) != NULL);
  g_simple_action_set_enabled (find (scope, "give"), sm_session_get_hero (session) != NULL);
  g_simple_action_set_enabled (find (scope, "next-skill"), state->pack->skills.len > 0);
}
