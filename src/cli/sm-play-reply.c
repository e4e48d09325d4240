#include "sm-play.h"

#include "sm-choice.h"
#include "sm-describe.h"
#include "sm-forecast.h"
#include "sm-line.h"
#include "sm-move-list.h"
#include "sm-pieces.h"
#include "sm-progress.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static JsonBuilder *
begin_reply (const SmPlay *play)
{
  JsonBuilder *builder = json_builder_begin_object (json_builder_new ());

  sm_json_add_flag (builder, "ok", TRUE);
  sm_json_add_int (builder, "step", sm_game_step (play->game));
  return builder;
}

static void
end_reply (JsonBuilder *builder)
{
  sm_print_line (sm_json_to_text (json_builder_end_object (builder)));
}

static void
write_question (const SmPlay *play, JsonBuilder *builder)
{
  const SmState *state = sm_game_state (play->game);
  const SmPrompt *roll = sm_state_awaited_roll (state);
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);

  if (roll != NULL)
    {
      sm_json_begin_object (builder, "roll");
      sm_json_add_id (builder, "die", roll->die);
      sm_json_add_int (builder, "count", roll->count);
      sm_json_add_int (builder, "keep", roll->keep);
      json_builder_end_object (builder);
    }
  if (choices->len == 0)
    return;

  sm_json_begin_array (builder, "choices");
  for (guint i = 0; i < choices->len; i++)
    {
      const SmChoice *choice = choices->pdata[i];

      json_builder_begin_object (builder);
      sm_json_add_int (builder, "number", i + 1);
      sm_json_add_string (builder, "id", choice->id);
      sm_json_add_int (builder, "amount", choice->amount);
      sm_json_add_doubles (builder, "odds", choice->odds.of, SM_N_OUTCOMES);
      sm_json_add_flag (builder, "suggested", choice->suggested);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
print_question (const SmPlay *play)
{
  const SmState *state = sm_game_state (play->game);
  const char *hint = _("Answer with “choose N”, or “choose” for the suggested one.");

  if (!sm_state_is_waiting (state))
    return;

  if (sm_state_awaited_roll (state) != NULL)
    hint = _("Answer with “roll FACES”.");
  else if (state->resolver == SM_RESOLVER_TABLE)
    hint = _("Answer with “choose N”.");
  else if (sm_attempt_prompt (&state->attempt)->kind == SM_PROMPT_AMOUNT)
    hint = _("Answer with “spend AMOUNT” or “choose N”.");
  sm_print_line (sm_describe_choices (state, play->show_odds, FALSE));
  g_print ("%s\n", hint);
}

static void
print_step (const SmPlay *play, const char *lead)
{
  const SmEvent *event = sm_game_event (play->game);
  g_autofree char *title = sm_phrase_format (event->title);
  g_autofree char *verdict = sm_event_format_verdict (event);
  g_autofree char *lines = sm_event_format_lines (event, "\n");
  g_autofree char *gist = sm_event_format_gist (event);

  g_print ("%" G_GINT64_FORMAT " · %s\n", sm_game_step (play->game), lead != NULL ? lead : title);
  if (verdict != NULL)
    g_print ("%s %s\n", event->tone != SM_UNSET ? sm_outcome_symbol ((SmOutcome) event->tone) : "?",
             verdict);
  if (gist != NULL)
    g_print ("%s\n", gist);
  if (*lines != '\0')
    g_print ("%s\n", lines);
  if (event->records->len > 0)
    sm_pieces_print (event->pieces);
  print_question (play);
}

static void
print_recap (const SmState *state)
{
  sm_print_line (sm_describe_recap (state));
  if (state->scene->next != NULL)
    g_print ("%s\n", _("Type “continue” to go on."));
  else
    g_print (_("Type “mission %s” to play it again, or “list missions” for the others.\n"),
             state->mission->entry.id);

  /* The end of a mission is the one moment at which asking for a rating interrupts nothing. */
  g_print (
      "%s\n",
      _("How did this variant play? Tell the report with “rate SPEED TENSION”, each from 1 to 5."));
}

void
sm_reply_progress (const SmPlay *play)
{
  const SmState *state = sm_game_state (play->game);
  const SmEvent *event = sm_game_event (play->game);

  if (play->format != SM_FORMAT_TEXT)
    return;

  if (event->enters_scene)
    sm_print_line (sm_describe_scene (state));
  if (event->ends_mission)
    print_recap (state);
}

void
sm_reply_status (const SmPlay *play)
{
  const SmState *state = sm_game_state (play->game);
  g_autofree char *status = sm_describe_status (state);

  if (play->format == SM_FORMAT_TEXT && *status != '\0')
    g_print ("%s\n", status);
  if (play->at_prompt && sm_state_is_in_turns (state) && !sm_state_is_waiting (state))
    sm_reply_moves (play);
}

void
sm_reply_step (const SmPlay *play, const char *lead)
{
  const SmEvent *event = sm_game_event (play->game);
  const SmState *state = sm_game_state (play->game);
  const SmRecord *record = sm_event_last_record (event);
  const char label[] = { event->label, '\0' };
  g_autoptr (JsonBuilder) builder = NULL;
  g_autofree char *reason = NULL;
  g_autofree char *gist = NULL;
  g_autofree char *status = NULL;

  if (play->format == SM_FORMAT_TEXT)
    {
      print_step (play, lead);
      return;
    }

  builder = begin_reply (play);
  reason = lead != NULL ? g_strdup (lead) : sm_event_format (event);
  if (record != NULL && record->outcome != SM_UNSET && !state->last.whole_turn)
    sm_json_add_string (builder, "outcome", sm_outcome_ids[record->outcome]);
  if (event->label != '\0')
    sm_json_add_string (builder, "label", label);
  sm_json_add_string (builder, "reason", reason);
  if ((gist = sm_event_format_gist (event)) != NULL)
    sm_json_add_string (builder, "summary", gist);
  if (*(status = sm_describe_status (state)) != '\0')
    sm_json_add_string (builder, "status", status);
  if (event->pieces->len > 0)
    sm_pieces_write (event->pieces, state->pack, builder);
  write_question (play, builder);
  end_reply (builder);
}

void
sm_reply_text (const SmPlay *play, char *text)
{
  g_autoptr (JsonBuilder) builder = NULL;

  if (play->format == SM_FORMAT_TEXT)
    {
      sm_print_line (text);
      print_question (play);
      return;
    }

  builder = begin_reply (play);
  sm_json_add_string (builder, "reason", text);
  write_question (play, builder);
  end_reply (builder);
  g_free (text);
}

static void
write_forecast (const SmForecast *forecast, JsonBuilder *builder)
{
  sm_json_add_doubles (builder, "odds", forecast->odds.of, SM_N_OUTCOMES);
  if (forecast->cost != SM_UNSET)
    sm_json_add_int (builder, "cost", forecast->cost);
}

void
sm_reply_odds (const SmPlay *play, const SmForecast *forecast)
{
  g_autoptr (JsonBuilder) builder = NULL;

  if (play->format == SM_FORMAT_TEXT)
    {
      sm_print_line (sm_forecast_describe (forecast));
      return;
    }

  builder = begin_reply (play);
  write_forecast (forecast, builder);
  end_reply (builder);
}

static void
print_moves (const SmPlay *play, const SmHero *hero, const GPtrArray *controls)
{
  if (sm_state_is_waiting (sm_game_state (play->game)))
    {
      print_question (play);
      return;
    }

  if (hero != NULL)
    sm_print_line (sm_describe_health (hero));
  for (guint i = 0; i < controls->len; i++)
    {
      const SmControl *control = sm_controls_get (controls, i);
      g_autofree char *label = sm_control_join (control);
      g_autofree char *command = sm_line_join ((const char *const *) control->command);

      g_print ("%s%2u  %s  [%s]\n", control->selected ? "▸" : " ", i + 1, label, command);
    }
}

static void
write_move (const SmState *state,
            const SmMove *move,
            const SmControl *control,
            JsonBuilder *builder)
{
  g_autofree char *command = sm_line_join ((const char *const *) control->command);
  SmAction action = sm_move_plan (move, state);

  json_builder_begin_object (builder);
  sm_json_add_string (builder, "command", command);
  sm_json_add_string (builder, "label", control->text);
  sm_json_add_flag (builder, "suggested", control->selected);
  if (sm_action_needs_check (&action, state))
    {
      SmForecast forecast = sm_action_forecast (&action, state);

      write_forecast (&forecast, builder);
    }
  json_builder_end_object (builder);
}

const SmHero *
sm_play_list_moves (const SmPlay *play, SmMoves *moves)
{
  const SmState *state = sm_game_state (play->game);
  const SmHero *named = sm_actor_as_hero (sm_state_actor (state, play->listed));
  const SmHero *hero = named != NULL ? named : sm_state_next_hero (state, 0);

  sm_moves_list (moves, state, hero);
  if (play->format == SM_FORMAT_TEXT)
    sm_moves_add_rerolls (moves, state, hero);
  return hero;
}

void
sm_reply_moves (const SmPlay *play)
{
  const SmState *state = sm_game_state (play->game);
  g_auto (SmMoves) moves = { NULL };
  const SmHero *hero = sm_play_list_moves (play, &moves);
  g_autoptr (GPtrArray) controls =
      sm_view_moves (state, &(SmSelection){ .hides_odds = !play->show_odds }, &moves);
  g_autoptr (JsonBuilder) builder = NULL;

  if (play->format == SM_FORMAT_TEXT)
    {
      print_moves (play, hero, controls);
      return;
    }

  builder = begin_reply (play);
  sm_json_begin_array (builder, "moves");
  for (guint i = 0; i < controls->len; i++)
    write_move (state, sm_moves_get (&moves, i), sm_controls_get (controls, i), builder);
  json_builder_end_array (builder);
  write_question (play, builder);
  end_reply (builder);
}

void
sm_reply_error (const SmPlay *play, const GError *error)
{
  g_autoptr (JsonBuilder) builder = NULL;
  g_autofree char *cause = g_utf8_make_valid (error->message, -1);
  g_autofree char *message = g_strjoin (" ", cause,
                                        g_error_matches (error, SM_ERROR, SM_ERROR_STRANDED)
                                            ? _("Type “copy FILE”, and then “open FILE”.")
                                            : NULL,
                                        NULL);

  if (play->format == SM_FORMAT_TEXT)
    {
      if (play->line > 0)
        g_printerr (_("Line %u: "), play->line);
      g_printerr ("%s\n", message);
      return;
    }

  builder = json_builder_begin_object (json_builder_new ());
  sm_json_add_flag (builder, "ok", FALSE);
  sm_json_add_string (builder, "error", message);
  sm_json_add_int (builder, "line", play->line);
  end_reply (builder);
}

char *
sm_describe_game (const SmGame *game)
{
  const SmState *state = sm_game_state (game);
  GString *text = g_string_new (NULL);
  g_autofree char *status = sm_describe_status (state);

  g_string_printf (text, _("%s, step %d, round %d.\n%s. %s. %s."), state->pack->entry.name,
                   (int) sm_game_step (game), state->round, state->variant->entry.name,
                   _(sm_resolver_names[state->resolver]),
                   _(sm_enemy_mode_names[state->enemy_mode]));
  for (guint seat = 0; seat < state->heroes->len; seat++)
    sm_text_take (text, "\n\n", sm_describe_hero (state, sm_state_hero (state, seat)));
  if (state->enemies->len > 0)
    sm_text_take (text, "\n\n", sm_describe_enemies (state));
  if (state->scene != NULL)
    sm_text_take (text, "\n\n", sm_describe_scene (state));
  if (sm_state_mission_is_over (state))
    sm_text_take (text, "\n\n", sm_describe_recap (state));
  if (*status != '\0')
    sm_text_append (text, "\n\n", status);
  return g_string_free (text, FALSE);
}
