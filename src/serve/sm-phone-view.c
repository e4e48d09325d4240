#include "sm-phone-view.h"

#include "sm-board.h"
#include "sm-describe.h"
#include "sm-guest.h"
#include "sm-phone-board.h"
#include "sm-phone-map.h"
#include "sm-phone-moves.h"
#include "sm-phone-request.h"
#include "sm-progress.h"
#include "sm-referents.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

static void
add_card (JsonBuilder *builder, const SmState *state, const SmActor *actor, GHashTable *taken)
{
  const SmSelection selection = { SM_NOBODY, .is_television = TRUE };
  const SmEnemy *enemy = actor->is_enemy ? (const SmEnemy *) actor : NULL;
  g_autoptr (SmBoard) board = enemy != NULL
                                  ? sm_view_enemy (state, &selection, enemy)
                                  : sm_view_hero (state, &selection, (const SmHero *) actor, FALSE);

  json_builder_begin_object (builder);
  sm_json_add_int (builder, "id", actor->id);
  sm_phone_add_text (builder, "name", board->name);
  sm_phone_add_text (builder, "marks", board->marks);
  sm_phone_add_text (builder, "emblem", board->emblem);
  sm_phone_add_text (builder, "place", board->place);
  sm_phone_add_text (builder, "intention", board->intention);
  sm_json_add_int (builder, "health", actor->health);
  sm_json_add_int (builder, "full", actor->max_health);
  sm_phone_add_controls (builder, "chips", board->chips);
  sm_phone_take_text (builder, "spoken",
                      g_strjoin (" ", board->spoken, board->spoken_status, NULL));
  sm_phone_add_flag (builder, "is_taken",
                     g_hash_table_contains (taken, GUINT_TO_POINTER (actor->id)));
  if (enemy != NULL)
    {
      const SmHero *aim = sm_enemy_find_aim (enemy, state);

      sm_phone_add_text (builder, "letter", enemy->label);
      sm_phone_add_text (builder, "attack", board->attack);
      sm_phone_take_text (builder, "aim", aim != NULL ? sm_text_shorten (aim->name) : NULL);
    }
  json_builder_end_object (builder);
}

static void
add_cards (JsonBuilder *builder,
           const char *name,
           const SmState *state,
           const GPtrArray *actors,
           GHashTable *taken)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < actors->len; i++)
    add_card (builder, state, actors->pdata[i], taken);
  json_builder_end_array (builder);
}

static char *
describe_waiting (const SmState *state)
{
  return sm_state_is_waiting (state)
             ? g_strdup_printf (_("Waiting for %s."),
                                sm_state_hero (state, state->open.seat)->name)
             : NULL;
}

static void
add_scene (JsonBuilder *builder, const SmState *state)
{
  g_autoptr (GPtrArray) dials = sm_view_dials (state);

  sm_phone_take_text (builder, "place", sm_view_place (state));
  sm_phone_add_text (builder, "objective", sm_view_objective (state));
  sm_phone_add_controls (builder, "dials", dials);
  if (state->scene != NULL)
    sm_phone_add_text (builder, "story", state->scene->text);
  if (sm_state_mission_is_over (state))
    sm_phone_take_text (builder, "recap", sm_describe_recap (state));
}

char *
sm_phone_view_table (const SmGame *game, const SmJournal *journal, GHashTable *taken)
{
  const SmState *state = sm_game_state (game);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  sm_phone_take_text (builder, "game", sm_phone_name_game (game));
  sm_json_add_int (builder, "revision", sm_game_revision (game));
  sm_journal_add_steps (journal, builder);
  add_scene (builder, state);
  sm_phone_take_text (builder, "turn",
                      sm_state_is_waiting (state) ? describe_waiting (state)
                                                  : sm_describe_turn (state));
  sm_phone_add_plan (builder, state);
  add_cards (builder, "heroes", state, state->heroes, taken);
  add_cards (builder, "enemies", state, state->enemies, taken);
  return sm_json_to_text (json_builder_end_object (builder));
}

static int
read_number (const char *text)
{
  guint64 number;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT / 2, &number, NULL)
             ? (int) number
             : SM_UNSET;
}

static void
add_requested_list (SmPhoneList *list, const char *name)
{
  static const struct
  {
    const char *name;
    void (*write) (SmPhoneList *list);
    gboolean needs_hero;
  } lists[] = {
    { "targets", sm_phone_list_targets, TRUE }, { "enemy", sm_phone_list_enemy, TRUE },
    { "bare", sm_phone_list_bare, TRUE },       { "board", sm_phone_list_board, TRUE },
    { "numbers", sm_phone_list_numbers, TRUE }, { "item", sm_phone_list_item, TRUE },
    { "finds", sm_phone_list_finds, TRUE },     { "conditions", sm_phone_list_conditions, TRUE },
    { "log", sm_phone_list_log, FALSE },        { "professions", sm_phone_list_professions, FALSE },
    { "map", sm_phone_list_map, TRUE },         { "places", sm_phone_list_places, TRUE },
  };
  g_auto (GStrv) words = g_strsplit (name, ":", 3);

  for (guint i = 0; words[0] != NULL && i < G_N_ELEMENTS (lists); i++)
    if (g_str_equal (words[0], lists[i].name) && (list->hero != NULL || !lists[i].needs_hero))
      {
        list->name = name;
        list->subject = read_number (words[1]);
        list->page = read_number (words[1] != NULL ? words[2] : NULL);
        lists[i].write (list);
      }
}

static char *
speak_question (const SmPhoneList *list)
{
  g_autofree char *question = sm_event_format_verdict (sm_game_event (list->game));
  g_autofree char *choices = sm_describe_choices (list->state, !list->selection.hides_odds, FALSE);

  return g_strconcat (question, "\n", choices, NULL);
}

static void
add_hero (SmPhoneList *list, gboolean is_asked)
{
  const SmState *state = sm_game_state (list->game);
  g_autofree char *seat = sm_referent_name_seat (list->hero->actor.id);
  gint64 seated = 0;

  sm_game_find_change (list->game, seat, &seated, NULL);
  sm_json_add_int (list->builder, "id", list->hero->actor.id);
  sm_json_add_int (list->builder, "seated", seated);
  sm_phone_add_outlook (list->builder, state, list->hero);
  sm_phone_add_flag (list->builder, "is_due",
                     !sm_state_is_waiting (state) && sm_state_is_in_turns (state) &&
                         sm_hero_is_due (list->hero, state));
  sm_phone_add_flag (list->builder, "may_undo",
                     sm_guest_owns_step (list->hero, sm_game_event (list->game), NULL));
  if (is_asked)
    sm_phone_take_speech (list->builder, "question", speak_question (list));
}

/* While a friend is asked, a player goes on reading their own moves, as they will be afterwards. */
static SmState *
look_past_question (const SmState *state)
{
  SmState *later = sm_state_copy (state);

  later->open = (SmAction){ SM_ACTION_NONE };
  return later;
}

char *
sm_phone_view_own (SmGame *game,
                   const SmJournal *journal,
                   const SmPhoneQuery *query,
                   gboolean hides_odds)
{
  const SmState *state = sm_game_state (game);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  gboolean is_seated = sm_actor_as_hero (sm_state_actor (state, query->hero)) != NULL;
  gboolean is_asked = is_seated && sm_state_is_waiting (state) &&
                      sm_state_seat (state, query->hero) == state->open.seat;
  g_autofree char *obstacle = is_asked ? NULL : describe_waiting (state);
  g_autoptr (SmState) later = obstacle != NULL ? look_past_question (state) : NULL;
  SmPhoneList list = { builder, game, later != NULL ? later : state, .obstacle = obstacle };

  sm_json_add_string (builder, "list", query->list);
  sm_json_add_int (builder, "bonus", query->bonus);
  sm_journal_add_last (journal, builder, is_seated && !is_asked ? query->hero : 0);
  if (is_seated)
    {
      list.hero = sm_state_actor (list.state, query->hero);
      list.selection =
          (SmSelection){ (int) sm_state_seat (state, query->hero), .bonus = query->bonus,
                         .cursor = SM_UNSET, .hides_odds = hides_odds || later != NULL };
      add_hero (&list, is_asked);
      sm_phone_add_turn (&list);
    }
  else
    sm_json_begin_object (builder, "lists");
  if (is_asked)
    {
      list.state = later = look_past_question (state);
      list.hero = sm_state_actor (later, query->hero);
      list.obstacle = _("Answer your check first.");
      list.selection.hides_odds = TRUE;
    }
  add_requested_list (&list, query->list);
  return sm_json_to_text (json_builder_end_object (json_builder_end_object (builder)));
}
