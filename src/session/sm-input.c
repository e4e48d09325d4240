#include "sm-input.h"

#include "sm-choice.h"
#include "sm-forecast.h"
#include "sm-turn.h"

#include <glib/gi18n.h>

/* The selected hero. Without one, tells the player so. */
static const SmHero *
require_hero (SmSession *session)
{
  const SmHero *hero = sm_session_get_hero (session);

  if (hero == NULL)
    sm_session_notify (session, _("Add a hero first."));
  return hero;
}

void
sm_input_hero (SmSession *session, int seat)
{
  const SmState *state = sm_session_get_state (session);

  if (seat < 0 || (guint) seat >= state->heroes->len)
    return;

  sm_session_get_selection (session)->seat = seat;
  sm_session_get_selection (session)->mark = 0;
  sm_session_select (session, sm_state_hero (state, (guint) seat)->name);
}

void
sm_input_next_hero (SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  guint seat = (guint) sm_session_get_selection (session)->seat;

  if (require_hero (session) == NULL)
    return;

  do
    seat = (seat + 1) % state->heroes->len;
  while (sm_state_hero (state, seat)->actor.health == 0 && !sm_state_is_party_down (state));
  sm_input_hero (session, (int) seat);
}

void
sm_input_trait (SmSession *session, const SmEntry *trait)
{
  SmSelection *selection = sm_session_get_selection (session);

  selection->trait = trait;
  selection->wants_target = TRUE;
  selection->armed = SM_ACTION_NONE;
  sm_session_select (session, trait->name);
}

void
sm_input_next_skill (SmSession *session)
{
  const SmList *skills = &sm_session_get_state (session)->pack->skills;
  const SmEntry *trait = sm_session_get_selection (session)->trait;

  if (skills->len > 0)
    sm_input_trait (
        session,
        skills->at[trait->shape == &sm_skill_shape ? (trait->index + 1) % skills->len : 0]);
}

void
sm_input_bonus (SmSession *session, int change)
{
  SmSelection *selection = sm_session_get_selection (session);
  g_autofree char *spoken = NULL;

  selection->bonus = CLAMP (selection->bonus + change, -SM_MAX_SCORE, SM_MAX_SCORE);
  spoken = g_strdup_printf (_("Bonus %s"), SM_NUMBER (selection->bonus));
  sm_session_select (session, spoken);
}

void
sm_input_target (SmSession *session, int target)
{
  const SmHero *hero = require_hero (session);

  if (hero != NULL)
    sm_session_act (session,
                    SM_COMMAND ("check", hero->name, sm_session_get_selection (session)->trait->id,
                                SM_NUMBER (target)));
}

void
sm_input_rest (SmSession *session)
{
  const SmHero *hero = require_hero (session);

  if (hero != NULL)
    sm_session_run (session, SM_COMMAND ("rest", hero->name));
}

void
sm_input_option (SmSession *session, int number)
{
  const SmHero *hero = sm_session_get_hero (session);

  sm_session_act (session,
                  SM_COMMAND ("option", SM_NUMBER (number), hero != NULL ? hero->name : NULL));
}

void
sm_input_choice (SmSession *session, int number)
{
  sm_session_run (session, SM_COMMAND ("choose", SM_NUMBER (number)));
}

void
sm_input_arm (SmSession *session, SmActionKind kind)
{
  if (require_hero (session) == NULL)
    return;
  if (sm_session_get_state (session)->enemies->len == 0)
    {
      sm_session_notify (session, _("There are no enemies in play."));
      return;
    }
  sm_session_get_selection (session)->armed = kind;
  sm_session_select (session, kind == SM_ACTION_ATTACK ? _("Attack which enemy?")
                                                       : _("Defend against which enemy?"));
}

void
sm_input_enemy (SmSession *session, const char *label)
{
  sm_session_act (session, SM_COMMAND (sm_action_ids[sm_session_get_selection (session)->armed],
                                       sm_session_get_hero (session)->name, label));
}

static char *
highlight_target (SmSession *session, int by)
{
  SmSelection *selection = sm_session_get_selection (session);
  int from = selection->cursor != SM_UNSET ? selection->cursor : by == 1 ? 0 : 1;
  g_autofree char *forecast = NULL;

  selection->wants_target = TRUE;
  selection->cursor = CLAMP (from + by, 0, SM_MAX_SCORE);
  forecast = sm_view_forecast (
      sm_session_get_state (session), selection,
      sm_action_check ((guint) selection->seat, selection->trait, selection->cursor));
  return g_strjoin (", ", SM_NUMBER (selection->cursor), forecast, NULL);
}

void
sm_input_highlight (SmSession *session, int by)
{
  const SmState *state = sm_session_get_state (session);
  SmSelection *selection = sm_session_get_selection (session);
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);
  g_autofree char *spoken = NULL;

  if (choices->len > 0)
    {
      int wanted = selection->cursor != SM_UNSET ? selection->cursor + by : 0;

      selection->cursor = CLAMP (wanted, 0, (int) choices->len - 1);
      spoken = sm_choice_describe (choices->pdata[selection->cursor], selection->hides_odds);
    }
  else if (!sm_state_is_waiting (state) && require_hero (session) != NULL)
    spoken = highlight_target (session, by);

  if (spoken != NULL)
    sm_session_select (session, spoken);
}

static SmTurn *
view_turn (SmSession *session)
{
  return sm_view_turn (sm_session_get_state (session), sm_session_get_selection (session));
}

static void
mark_move (SmSession *session, const SmTurn *turn, int position)
{
  SmSelection *selection = sm_session_get_selection (session);
  const SmControl *move = sm_controls_get (turn->moves, (guint) position);
  g_autofree char *spoken =
      g_strjoin (". ", move->spoken, move->obstacle == NULL ? move->detail : NULL, NULL);

  selection->mark = position + 1;
  selection->wants_target = FALSE;
  selection->cursor = SM_UNSET;
  sm_session_select (session, spoken);
}

void
sm_input_mark (SmSession *session, int by)
{
  g_autoptr (SmTurn) turn = view_turn (session);
  int count = (int) turn->moves->len;
  int wanted = turn->mark != SM_UNSET ? turn->mark + by : by - (by == 1);

  if (sm_state_is_waiting (sm_session_get_state (session)))
    sm_input_highlight (session, by);
  else
    mark_move (session, turn,
               ABS (by) == 1 ? (wanted + count) % count : CLAMP (wanted, 0, count - 1));
}

void
sm_input_mark_kit (SmSession *session)
{
  g_autoptr (SmTurn) turn = view_turn (session);

  if (turn->kit != SM_UNSET)
    mark_move (session, turn, turn->kit);
  else
    sm_session_notify (session, _("This hero has no item or ability to use."));
}

static void
make_move (SmSession *session, const SmControl *move)
{
  if (move->obstacle != NULL)
    sm_session_notify (session, move->obstacle);
  else
    sm_session_run (session, (const char *const *) move->command);
}

void
sm_input_reroll (SmSession *session)
{
  g_autoptr (SmTurn) turn = view_turn (session);

  if (turn->reroll != SM_UNSET)
    make_move (session, sm_controls_get (turn->moves, (guint) turn->reroll));
  else
    sm_session_notify (session, _("Nobody can re-roll now."));
}

const char *
sm_input_confirm (SmSession *session)
{
  const SmSelection *selection = sm_session_get_selection (session);
  g_autoptr (SmTurn) turn = view_turn (session);
  const SmControl *move =
      turn->mark != SM_UNSET ? sm_controls_get (turn->moves, (guint) turn->mark) : NULL;

  if (selection->wants_target && selection->cursor != SM_UNSET)
    sm_input_target (session, selection->cursor);
  else if (selection->wants_target)
    sm_session_notify (session, _("Pick the target with a digit or the arrows."));
  else if (move == NULL)
    sm_session_notify (session, _("No move is marked. Pick one with Up and Down."));
  else if (move->intent != NULL)
    return move->intent;
  else
    make_move (session, move);
  return NULL;
}

gboolean
sm_input_cancel (SmSession *session)
{
  SmSelection *selection = sm_session_get_selection (session);
  gboolean is_waiting = sm_state_is_waiting (sm_session_get_state (session));
  gboolean has_faces = selection->faces.count > 0 || selection->typed[0] != '\0';

  if (is_waiting && !has_faces &&
      !sm_selection_is_held_up (selection, sm_session_get_state (session)))
    sm_session_undo (session);
  else if (has_faces || selection->armed != SM_ACTION_NONE || selection->cursor != SM_UNSET ||
           selection->bonus != 0 || selection->wants_target || selection->mark != 0)
    {
      *selection =
          (SmSelection){ selection->seat, selection->trait,
                         .cursor = sm_state_suggested_choice (sm_session_get_state (session)),
                         .hides_odds = selection->hides_odds };
      sm_session_select (session, _("Cancelled"));
      sm_session_stop_clock (session);
    }
  else if (sm_session_get_notice (session) != NULL)
    sm_session_post (session, NULL);
  else
    return FALSE;
  return TRUE;
}

gboolean
sm_input_choice_key (SmSession *session, gunichar key)
{
  g_autoptr (GPtrArray) choices = sm_state_list_choices (sm_session_get_state (session));
  int digit = g_unichar_digit_value (key);

  for (guint i = 0; i < choices->len; i++)
    {
      const SmChoice *choice = choices->pdata[i];

      if (choice->digit == digit || choice->letter == key)
        {
          sm_input_choice (session, (int) i + 1);
          return TRUE;
        }
    }
  if (digit >= 0)
    sm_session_notify (session, _("That number is not among the choices."));
  return digit >= 0;
}

void
sm_input_card (SmSession *session, int position)
{
  const SmPrompt *prompt = sm_state_awaited_choice (sm_session_get_state (session));

  if (prompt != NULL && prompt->kind == SM_PROMPT_PICK)
    sm_input_choice (session, position + 1);
}
