#include "sm-play.h"

#include "sm-answer.h"
#include "sm-choice.h"
#include "sm-describe.h"
#include "sm-forecast.h"
#include "sm-line.h"
#include "sm-move-list.h"
#include "sm-progress.h"
#include "sm-text.h"

#include <glib/gi18n.h>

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
  g_print ("%s\n",
           _("Type “replay” to play this mission again, or “list missions” for the others."));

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
    sm_print_line (sm_describe_scene_commands (state));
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
  if (play->format == SM_FORMAT_TEXT)
    print_step (play, lead);
  else
    sm_print_line (sm_answer_step (sm_game_moment (play->game), lead));
}

void
sm_reply_text (const SmPlay *play, char *text)
{
  sm_print_line (play->format == SM_FORMAT_TEXT
                     ? g_strdup (text)
                     : sm_answer_text (sm_game_moment (play->game), text));
  if (play->format == SM_FORMAT_TEXT)
    print_question (play);
  g_free (text);
}

void
sm_reply_odds (const SmPlay *play, const SmForecast *forecast)
{
  sm_print_line (play->format == SM_FORMAT_TEXT
                     ? sm_forecast_describe (forecast)
                     : sm_answer_odds (sm_game_moment (play->game), forecast));
}

static void
print_moves (const SmPlay *play, const SmHero *hero, const SmMoves *moves)
{
  g_autoptr (GPtrArray) controls = sm_view_moves (
      sm_game_state (play->game), &(SmSelection){ .hides_odds = !play->show_odds }, moves);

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
  g_auto (SmMoves) moves = { NULL };
  const SmHero *hero = sm_play_list_moves (play, &moves);

  if (play->format == SM_FORMAT_TEXT)
    print_moves (play, hero, &moves);
  else
    sm_print_line (sm_answer_moves (sm_game_moment (play->game), &moves, !play->show_odds));
}

void
sm_reply_error (const SmPlay *play, const GError *error)
{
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

  sm_print_line (sm_answer_refusal (message, (int) play->line));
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
    sm_text_take (text, "\n\n", sm_describe_scene_commands (state));
  if (sm_state_mission_is_over (state))
    sm_text_take (text, "\n\n", sm_describe_recap (state));
  if (*status != '\0')
    sm_text_append (text, "\n\n", status);
  return g_string_free (text, FALSE);
}
