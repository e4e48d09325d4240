#include "sm-terminal.h"

#include "sm-describe.h"
#include "sm-forecast.h"
#include "sm-library.h"
#include "sm-line.h"
#include "sm-move-list.h"
#include "sm-progress.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static void
print_question (SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  const char *hint = _("Answer with “choose N”, or “choose” for the suggested one.");

  if (!sm_state_is_waiting (state))
    return;

  if (sm_state_awaited_roll (state) != NULL)
    hint = _("Answer with “roll FACES”.");
  else if (state->resolver == SM_RESOLVER_TABLE)
    hint = _("Answer with “choose N”.");
  else if (sm_attempt_prompt (&state->attempt)->kind == SM_PROMPT_AMOUNT)
    hint = _("Answer with “spend AMOUNT” or “choose N”.");
  sm_cli_put_line (sm_describe_choices (state, !sm_session_hides_odds (session), FALSE));
  g_print ("%s\n", hint);
}

static void
print_step (const SmGame *game, const char *lead)
{
  const SmEvent *event = sm_game_event (game);
  g_autofree char *title = sm_phrase_format (event->title);
  g_autofree char *verdict = sm_event_format_verdict (event);
  g_autofree char *lines = sm_event_format_lines (event, "\n");
  g_autofree char *gist = sm_event_format_gist (event);

  g_print ("%" G_GINT64_FORMAT " · %s\n", sm_game_step (game), lead != NULL ? lead : title);
  if (verdict != NULL)
    g_print ("%s %s\n", event->tone != SM_UNSET ? sm_outcome_symbol ((SmOutcome) event->tone) : "?",
             verdict);
  if (gist != NULL)
    g_print ("%s\n", gist);
  if (*lines != '\0')
    g_print ("%s\n", lines);
  if (event->records->len > 0)
    sm_cli_put_pieces (event->pieces);
}

static void
print_recap (const SmState *state)
{
  sm_cli_put_line (sm_describe_recap (state));
  if (state->scene->next != NULL)
    g_print ("%s\n", _("Type “continue” to go on."));
  g_print ("%s\n",
           _("Type “replay” to play this mission again, or “list missions” for the others."));

  /* The end of a mission is the one moment at which asking for a rating interrupts nothing. */
  g_print (
      "%s\n",
      _("How did this variant play? Tell the report with “rate SPEED TENSION”, each from 1 to 5."));
}

static void
print_moves (SmSession *session, const SmReply *reply)
{
  g_autoptr (GPtrArray) controls = sm_view_moves (
      sm_session_get_state (session),
      &(SmSelection){ .hides_odds = sm_session_hides_odds (session) }, &reply->moves);

  if (reply->hero != NULL)
    sm_cli_put_line (sm_describe_health (reply->hero));
  for (guint i = 0; i < controls->len; i++)
    {
      const SmControl *control = sm_controls_get (controls, i);
      g_autofree char *label = sm_control_join (control);
      g_autofree char *command = sm_line_join ((const char *const *) control->command);

      g_print ("%s%2u  %s  [%s]\n", control->selected ? "▸" : " ", i + 1, label, command);
    }
}

static void
print_reply (SmTerminal *self, const SmReply *reply)
{
  const SmGame *game = sm_session_get_game (self->session);
  const SmState *state = sm_game_state (game);
  gboolean is_new_step = reply->kind == SM_REPLY_STEP && reply->text == NULL;
  g_autofree char *status = reply->has_moved ? sm_describe_status (state) : NULL;

  if (reply->kind == SM_REPLY_ODDS)
    {
      sm_cli_put_line (sm_forecast_describe (&reply->forecast));
      return;
    }
  if (reply->kind == SM_REPLY_STEP)
    print_step (game, reply->text);
  else if (reply->kind == SM_REPLY_TEXT)
    g_print ("%s\n", reply->text);
  else if (!sm_state_is_waiting (state))
    print_moves (self->session, reply);
  print_question (self->session);

  if (is_new_step && sm_game_event (game)->enters_scene)
    sm_cli_put_line (sm_describe_scene_commands (state));
  if (is_new_step && sm_game_event (game)->ends_mission)
    print_recap (state);
  if (status != NULL && *status != '\0')
    g_print ("%s\n", status);
  if (reply->has_moved)
    sm_terminal_offer_moves (self);
}

void
sm_terminal_run (SmTerminal *self, const char *const *words)
{
  g_auto (SmReply) reply = { .is_for_people = self->format == SM_FORMAT_TEXT };
  g_autoptr (GError) error = NULL;

  if (!sm_session_execute (self->session, words, &reply, &error))
    sm_terminal_refuse (self, error);
  else if (reply.is_for_people)
    print_reply (self, &reply);
  else
    sm_cli_put_line (
        sm_reply_to_json (&reply, sm_game_moment (sm_session_get_game (self->session))));

  if (reply.has_opened && self->at_prompt)
    sm_library_remember (sm_session_get_game (self->session));
  self->finished |= reply.quits;
}

void
sm_terminal_offer_moves (SmTerminal *self)
{
  const SmState *state = sm_session_get_state (self->session);

  if (self->at_prompt && sm_state_is_in_turns (state) && !sm_state_is_waiting (state))
    sm_terminal_run (self, SM_STRV ("moves"));
}

void
sm_terminal_refuse (const SmTerminal *self, const GError *error)
{
  g_autofree char *cause = g_utf8_make_valid (error->message, -1);
  g_autofree char *message = g_strjoin (" ", cause,
                                        g_error_matches (error, SM_ERROR, SM_ERROR_STRANDED)
                                            ? _("Type “copy FILE”, and then “open FILE”.")
                                            : NULL,
                                        NULL);

  if (self->format == SM_FORMAT_TEXT)
    {
      if (self->line > 0)
        g_printerr (_("Line %u: "), self->line);
      g_printerr ("%s\n", message);
      return;
    }

  sm_cli_put_line (sm_refusal_to_json (message, (int) self->line));
}
