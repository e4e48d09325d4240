#include "sm-phone-view.h"

#include "sm-board.h"
#include "sm-describe.h"
#include "sm-guest.h"
#include "sm-json.h"
#include "sm-line.h"
#include "sm-news.h"
#include "sm-phone-request.h"
#include "sm-progress.h"
#include "sm-request.h"
#include "sm-rules-text.h"
#include "sm-speech.h"
#include "sm-turn.h"
#include "sm-turns.h"
#include "sm-whole-board.h"

#include <glib/gi18n.h>

#define LINE(...) sm_line_join ((const char *const[]){ __VA_ARGS__, NULL })

/* What is empty is left out. */
static void
add_text (JsonBuilder *builder, const char *name, const char *text)
{
  if (text != NULL && *text != '\0')
    sm_json_add_string (builder, name, text);
}

static void
take_text (JsonBuilder *builder, const char *name, char *text)
{
  add_text (builder, name, text);
  g_free (text);
}

static void
add_control (JsonBuilder *builder, const SmControl *control)
{
  json_builder_begin_object (builder);
  add_text (builder, "text", control->text);
  add_text (builder, "caption", control->caption);
  add_text (builder, "key", control->key);
  add_text (builder, "spoken", control->spoken);
  add_text (builder, "detail", control->detail);
  add_text (builder, "obstacle", control->obstacle);
  if (control->command != NULL)
    take_text (builder, "command", sm_line_join ((const char *const *) control->command));
  if (control->selected)
    sm_json_add_flag (builder, "selected", TRUE);
  json_builder_end_object (builder);
}

static gboolean
is_for_phones (const SmControl *control)
{
  return control->intent == NULL &&
         (control->command == NULL ||
          sm_guest_has_verb (sm_command_find_verb (
              &(SmCommand){ .words = (const char *const *) control->command }, NULL)));
}

static void
add_controls (JsonBuilder *builder, const char *name, const GPtrArray *controls)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < controls->len; i++)
    if (is_for_phones (sm_controls_get (controls, i)))
      add_control (builder, sm_controls_get (controls, i));
  json_builder_end_array (builder);
}

static void
add_news (JsonBuilder *builder, SmMoment moment)
{
  static const char *const shapes[] = {
    [SM_PIECE_PLAYER_DIE] = "die", [SM_PIECE_OBSTACLE_DIE] = "obstacle", [SM_PIECE_CARD] = "card"
  };
  g_autoptr (SmNews) news = sm_view_news (moment.state, moment.event, moment.step);
  g_autofree char *rest = sm_news_join (news, SM_LINE_OTHER, SM_LINE_PROSE, "\n");
  g_autofree char *spoken = sm_speak_news (moment.state, moment.event, (int) moment.event->n_told);

  sm_json_begin_object (builder, "news");
  sm_json_add_int (builder, "step", moment.step);
  add_text (builder, "caption", news->caption);
  add_text (builder, "headline", news->headline);
  take_text (builder, "consequence", sm_news_join (news, SM_LINE_MAIN, SM_LINE_MAIN, " · "));
  take_text (builder, "body",
             moment.step > 0 ? g_strstrip (g_strjoin (
                                   "\n", news->reason != NULL ? news->reason : "", rest, NULL))
                             : NULL);
  add_text (builder, "tone",
            news->tone == SM_UNSET                           ? NULL
            : sm_outcome_is_success ((SmOutcome) news->tone) ? "good"
                                                             : "bad");
  take_text (builder, "spoken", sm_text_pronounce (spoken));
  sm_json_begin_array (builder, "pieces");
  for (guint i = 0; i < news->pieces->len; i++)
    {
      const SmPiece *piece = news->pieces->pdata[i];

      json_builder_begin_object (builder);
      add_text (builder, "shape", shapes[piece->shape]);
      add_text (builder, "face", piece->face);
      add_text (builder, "note", piece->note);
      add_text (builder, "spoken", piece->spoken);
      sm_json_add_flag (builder, "decisive", piece->decisive);
      sm_json_add_flag (builder, "dropped", piece->dropped);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

static void
add_card (JsonBuilder *builder, const SmState *state, const SmActor *actor)
{
  const SmSelection selection = { SM_NOBODY, .is_television = TRUE };
  g_autoptr (SmBoard) board = actor->is_enemy
                                  ? sm_view_enemy (state, &selection, (const SmEnemy *) actor)
                                  : sm_view_hero (state, &selection, (const SmHero *) actor, FALSE);

  json_builder_begin_object (builder);
  sm_json_add_int (builder, "id", actor->id);
  add_text (builder, "name",
            actor->is_enemy ? ((const SmEnemy *) actor)->label : ((const SmHero *) actor)->name);
  take_text (builder, "title", g_strconcat (board->name, board->marks, NULL));
  sm_json_add_int (builder, "health", actor->health);
  sm_json_add_int (builder, "full", actor->max_health);
  add_text (builder, "status", board->status);
  add_text (builder, "defences", board->defences);
  add_text (builder, "threat", board->threat);
  if (actor->is_enemy)
    take_text (builder, "rules", sm_describe_enemy_rules (((const SmEnemy *) actor)->kind));
  take_text (builder, "spoken", g_strjoin (" ", board->spoken, board->spoken_status, NULL));
  json_builder_end_object (builder);
}

static void
add_cards (JsonBuilder *builder, const char *name, const SmState *state, const GPtrArray *actors)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < actors->len; i++)
    add_card (builder, state, actors->pdata[i]);
  json_builder_end_array (builder);
}

static char *
describe_waiting (const SmState *state)
{
  return sm_state_is_waiting (state)
             ? g_strdup_printf (_("Waiting for %s."),
                                sm_state_hero (state, state->open.seat)->name)
             : sm_describe_turn (state);
}

char *
sm_phone_view_table (const SmGame *game)
{
  const SmState *state = sm_game_state (game);
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  take_text (builder, "game", sm_phone_name_game (game));
  sm_json_add_int (builder, "revision", sm_game_revision (game));
  add_news (builder, sm_game_moment (game));
  take_text (builder, "heading", sm_view_scene_heading (state));
  take_text (builder, "counters", sm_view_counters (state));
  take_text (builder, "scene", sm_describe_scene (state));
  add_text (builder, "story", state->scene != NULL ? state->scene->text : NULL);
  take_text (builder, "recap", sm_state_mission_is_over (state) ? sm_describe_recap (state) : NULL);
  take_text (builder, "turn", describe_waiting (state));
  add_cards (builder, "heroes", state, state->heroes);
  add_cards (builder, "enemies", state, state->enemies);
  return sm_json_to_text (json_builder_end_object (builder));
}

static void
add_roll (JsonBuilder *builder, const SmState *state, const SmSelection *selection)
{
  const SmPrompt *roll = sm_state_awaited_roll (state);
  g_autoptr (SmRequest) request = sm_view_request (state, selection);

  for (guint i = 0; i < request->tiles->len; i++)
    {
      SmControl *tile = request->tiles->pdata[i];

      g_free (tile->key);
      tile->key = sm_die_spell_face (roll->die, tile->value);
    }
  sm_json_begin_object (builder, "roll");
  add_text (builder, "heading", request->heading);
  sm_json_add_int (builder, "count", roll->keep);
  add_controls (builder, "faces", request->tiles);
  json_builder_end_object (builder);
}

static SmSelection
select_hero (const SmState *state, const SmHero *hero, gboolean hides_odds)
{
  return (SmSelection){ (int) sm_state_seat (state, hero->actor.id),
                        .cursor = sm_state_suggested_choice (state), .hides_odds = hides_odds };
}

/* The marked one comes first. The window also offers a colleague's re-roll, which on a phone is the
 * colleague's own. */
static GPtrArray *
list_own_moves (const SmState *state, const SmHero *hero, const SmSelection *selection)
{
  g_autoptr (SmTurn) turn = sm_view_turn (state, selection);

  if (turn->mark != SM_UNSET && !sm_state_is_waiting (state))
    g_ptr_array_insert (turn->moves, 0, g_ptr_array_steal_index (turn->moves, (guint) turn->mark));
  for (guint i = turn->moves->len; i-- > 0;)
    if (sm_controls_get (turn->moves, i)->owner != 0 &&
        sm_controls_get (turn->moves, i)->owner != hero->actor.id)
      g_ptr_array_remove_index (turn->moves, i);
  return g_ptr_array_ref (turn->moves);
}

char *
sm_phone_view_hero (const SmGame *game, guint id, gboolean hides_odds)
{
  const SmState *state = sm_game_state (game);
  const SmHero *hero = sm_actor_as_hero (sm_state_actor (state, id));
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (GPtrArray) moves = NULL;
  g_autoptr (SmBoard) board = NULL;
  gboolean is_asked = sm_state_is_waiting (state) && sm_state_next_hero (state, 0) == hero;
  SmSelection selection;

  if (hero == NULL)
    return g_strdup ("null");
  selection = select_hero (state, hero, hides_odds);
  moves = is_asked || !sm_state_is_waiting (state) ? list_own_moves (state, hero, &selection)
                                                   : sm_control_array_new ();
  board = sm_view_hero (state, &(SmSelection){ .seat = SM_NOBODY }, hero, FALSE);

  sm_json_add_int (builder, "id", id);
  sm_json_add_flag (builder, "is_asked", is_asked);
  sm_json_add_flag (builder, "is_due",
                    is_asked ||
                        (!sm_state_is_waiting (state) && !sm_state_mission_is_over (state) &&
                         sm_hero_is_due (hero, state)));
  sm_json_add_flag (builder, "may_undo", sm_guest_owns_step (hero, sm_game_event (game), NULL));
  take_text (builder, "means", is_asked ? sm_describe_means (state) : NULL);
  add_controls (builder, "nudges", board->nudges);
  add_controls (builder, "moves", moves);
  if (is_asked && sm_state_awaited_roll (state) != NULL)
    add_roll (builder, state, &selection);
  return sm_json_to_text (json_builder_end_object (builder));
}

static void
add_lines (JsonBuilder *builder, const char *name, const GPtrArray *lines)
{
  sm_json_begin_array (builder, name);
  for (guint i = 0; i < lines->len; i++)
    {
      const SmBoardLine *line = lines->pdata[i];

      json_builder_begin_object (builder);
      add_text (builder, "text", line->text);
      add_text (builder, "detail", line->detail);
      add_controls (builder, "controls", line->controls);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_trait (JsonBuilder *builder, const SmState *state, const SmSelection *selection, char *text)
{
  const SmHero *hero = sm_selection_hero (selection, state);
  g_autoptr (SmRequest) request = sm_view_request (state, selection);

  json_builder_begin_object (builder);
  take_text (builder, "text", text);
  take_text (builder, "command", LINE ("check", hero->name, selection->trait->id));
  add_controls (builder, "targets", request->tiles);
  json_builder_end_object (builder);
}

static void
add_traits (JsonBuilder *builder, const SmState *state, const SmHero *hero, SmSelection selection)
{
  selection.cursor = SM_UNSET;
  sm_json_begin_array (builder, "traits");
  for (guint i = 0; !sm_state_is_waiting (state) && i < state->pack->attributes.len; i++)
    {
      selection.trait = state->pack->attributes.at[i];
      add_trait (builder, state, &selection,
                 sm_describe_score (state, hero, state->pack->attributes.at[i]));
    }
  for (guint i = 0; !sm_state_is_waiting (state) && i < state->pack->skills.len; i++)
    {
      selection.trait = state->pack->skills.at[i];
      add_trait (builder, state, &selection, sm_describe_skill (hero, state->pack->skills.at[i]));
    }
  json_builder_end_array (builder);
}

char *
sm_phone_view_board (const SmGame *game, guint id, int bonus, gboolean hides_odds)
{
  const SmState *state = sm_game_state (game);
  const SmHero *hero = sm_actor_as_hero (sm_state_actor (state, id));
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autoptr (SmWholeBoard) board = hero != NULL ? sm_view_whole_board (state, &hero->actor) : NULL;
  g_autoptr (GPtrArray) professions = sm_control_array_new ();

  for (guint i = 0; i < state->pack->professions.len; i++)
    {
      const SmProfession *profession = state->pack->professions.at[i];
      SmControl *control = sm_controls_add (professions, g_strdup (profession->entry.name));

      control->key = g_strdup (profession->entry.id);
      control->detail = sm_describe_profession (profession);
    }
  sm_json_add_int (builder, "revision", sm_game_revision (game));
  add_controls (builder, "professions", professions);
  if (hero != NULL)
    {
      SmSelection selection = select_hero (state, hero, hides_odds);

      selection.bonus = bonus;
      add_traits (builder, state, hero, selection);
      add_lines (builder, "items", board->items);
      add_lines (builder, "abilities", board->abilities);
      add_controls (builder, "finds", board->finds);
      add_lines (builder, "figures", board->stats);
      add_lines (builder, "conditions", board->conditions);
    }
  return sm_json_to_text (json_builder_end_object (builder));
}
