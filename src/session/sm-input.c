#include "sm-input.h"

#include "sm-choice.h"
#include "sm-forecast.h"
#include "sm-offers.h"
#include "sm-speech.h"
#include "sm-text.h"
#include "sm-turn.h"
#include "sm-turns.h"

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
  sm_selection_drop (selection);
  selection->wants_target = TRUE;
  selection->mark = 0;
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
                    SM_STRV ("check", hero->name, sm_session_get_selection (session)->trait->id,
                             SM_NUMBER (target)));
}

void
sm_input_rest (SmSession *session)
{
  const SmHero *hero = require_hero (session);

  if (hero != NULL)
    sm_session_run (session, SM_STRV ("rest", hero->name));
}

static SmTurn *
view_turn (SmSession *session)
{
  return sm_view_turn (sm_session_get_state (session), sm_session_get_selection (session));
}

void
sm_input_digit (SmSession *session, int digit)
{
  const SmState *state = sm_session_get_state (session);
  const SmHero *hero = sm_session_get_hero (session);
  SmSelection *selection = sm_session_get_selection (session);
  g_autoptr (SmTurn) turn = sm_state_map (state) != NULL ? view_turn (session) : NULL;

  if (turn != NULL && turn->kind == SM_DO_WALK)
    {
      selection->armed = SM_DO_WALK;
      selection->mark = 0;
      sm_input_section_digit (session, digit);
    }
  else if (sm_selection_takes_options (selection, state))
    sm_session_act (session,
                    SM_STRV ("option", SM_NUMBER (digit), hero != NULL ? hero->name : NULL));
  else
    sm_input_target (session, digit);
}

void
sm_input_choice (SmSession *session, int number)
{
  sm_session_run (session, SM_STRV ("choose", SM_NUMBER (number)));
}

static char *
highlight_target (SmSession *session, int by)
{
  SmSelection *selection = sm_session_get_selection (session);
  int from = selection->cursor != SM_UNSET ? selection->cursor : by == 1 ? 0 : 1;
  g_autofree char *forecast = NULL;
  gboolean is_hopeless;

  selection->wants_target = TRUE;
  selection->cursor = CLAMP (from + by, 0, SM_MAX_SCORE);
  forecast = sm_view_forecast (
      sm_session_get_state (session), selection,
      sm_action_check ((guint) selection->seat, selection->trait, selection->cursor), &is_hopeless);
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

/* Says the kind too if that is a new one, or if @names_kind. */
static void
mark_move (SmSession *session, const SmTurn *turn, int position, gboolean names_kind)
{
  SmSelection *selection = sm_session_get_selection (session);
  const SmControl *move = sm_controls_get (turn->moves, (guint) position);
  const SmControl *kind = sm_turn_find_kind (turn, move->kind);
  g_autoptr (GString) spoken = g_string_new (NULL);

  if (kind != NULL && (names_kind || move->kind != turn->kind))
    g_string_printf (spoken, move->kind == SM_DO_CHECK ? "%s: %s" : "%s", kind->text,
                     selection->trait != NULL ? selection->trait->name : "");
  sm_text_take (spoken, ". ",
                move->kind == SM_DO_CHECK ? g_strdup (move->spoken)
                                          : sm_control_speak_briefly (move));
  if (move->obstacle == NULL && move->detail != NULL)
    sm_text_append (spoken, ". ", move->detail);

  if (move->kind != selection->armed)
    sm_selection_drop (selection);
  selection->mark = position + 1;
  selection->typed[0] = '\0';
  selection->wants_target = FALSE;
  sm_session_select (session, spoken->str);
}

/* From the last move of one kind it goes on to the next kind, so Down alone reaches everything. */
void
sm_input_mark (SmSession *session, int by)
{
  g_autoptr (SmTurn) turn = view_turn (session);
  int count = (int) turn->moves->len;
  int next = turn->mark != SM_UNSET ? (turn->mark + by + count) % count : MAX (turn->anchor, 0);
  SmMoveKind armed = sm_session_get_selection (session)->armed;

  if (sm_state_is_waiting (sm_session_get_state (session)))
    sm_input_highlight (session, by);
  else if (armed != SM_DO_NOTHING_YET && sm_controls_get (turn->moves, (guint) next)->kind != armed)
    mark_move (session, turn, MAX (turn->anchor, 0), FALSE);
  else
    mark_move (session, turn, next, turn->mark == SM_UNSET);
}

void
sm_input_kind (SmSession *session, int kind)
{
  g_autoptr (SmTurn) turn = NULL;
  const SmControl *control;

  sm_selection_drop (sm_session_get_selection (session));
  turn = view_turn (session);
  control = sm_turn_find_kind (turn, (SmMoveKind) kind);
  if (control != NULL && control->obstacle != NULL)
    sm_session_notify (session, control->obstacle);
  else if (control != NULL)
    mark_move (session, turn, sm_turn_find_best (turn, control->kind), TRUE);
}

void
sm_input_step_kind (SmSession *session, int by)
{
  g_autoptr (SmTurn) turn = view_turn (session);
  int count = (int) turn->kinds->len;
  int from = 0;

  while (from < count - 1 && !sm_controls_get (turn->kinds, (guint) from)->selected)
    from++;
  for (int i = 1; i <= count; i++)
    {
      const SmControl *kind =
          sm_controls_get (turn->kinds, (guint) ((from + i * by + count) % count));

      if (kind->obstacle == NULL)
        {
          sm_input_kind (session, (int) kind->kind);
          return;
        }
    }
}

static void
arm (SmSession *session, SmMoveKind kind, guint aiming)
{
  SmSelection *selection = sm_session_get_selection (session);
  g_autofree char *question = NULL;

  selection->armed = kind;
  selection->aiming = aiming;
  selection->link_end = 0;
  selection->typed[0] = '\0';
  selection->mark = 0;
  selection->wants_target = FALSE;
  question = sm_speak_question (sm_session_get_state (session), selection);
  sm_session_select (session, question);
}

/* Why no move of that @kind can be made, or NULL. */
static const char *
find_obstacle (const SmTurn *turn, SmMoveKind kind)
{
  int best = sm_turn_find_best (turn, kind);

  return (best != SM_UNSET ? sm_controls_get (turn->moves, (guint) best)
                           : sm_turn_find_kind (turn, kind))
      ->obstacle;
}

void
sm_input_arm (SmSession *session, SmMoveKind kind)
{
  const SmState *state = sm_session_get_state (session);
  gboolean needs_enemy = kind < SM_DO_WALK || kind == SM_DO_AIM;
  gboolean needs_map = kind == SM_DO_WALK || kind >= SM_DO_PLACE;
  g_autoptr (SmTurn) turn = view_turn (session);

  if (require_hero (session) == NULL || (needs_map && !sm_input_require_map (session)))
    return;
  if (sm_state_is_waiting (state))
    sm_session_notify (session, _("Answer your check first."));
  else if (needs_enemy && state->enemies->len == 0)
    sm_session_notify (session, _("There are no enemies in play."));
  else if ((kind == SM_DO_ATTACK || kind == SM_DO_WALK) && find_obstacle (turn, kind) != NULL)
    sm_session_notify (session, find_obstacle (turn, kind));
  else
    arm (session, kind, 0);
}

static void
arm_for (SmSession *session, SmMoveKind kind, guint actor)
{
  if (sm_state_is_waiting (sm_session_get_state (session)))
    sm_session_notify (session, _("Answer your check first."));
  else if (sm_state_actor (sm_session_get_state (session), actor) != NULL)
    arm (session, kind, actor);
}

void
sm_input_aim (SmSession *session, guint enemy)
{
  arm_for (session, SM_DO_AIM, enemy);
}

void
sm_input_place (SmSession *session, guint actor)
{
  if (sm_input_require_map (session))
    arm_for (session, SM_DO_PLACE, actor);
}

static SmIntent
make_move (SmSession *session, const SmControl *move)
{
  if (move->obstacle != NULL)
    {
      sm_selection_drop (sm_session_get_selection (session));
      sm_session_notify (session, move->obstacle);
    }
  else if (move->intent != NULL)
    return (SmIntent){ move->intent, move->target };
  else
    sm_session_run (session, (const char *const *) move->command);
  return (SmIntent){ NULL };
}

/* Where the ready weapon does not reach, one that is used up is not taken unasked. */
static int
find_keyed_move (const SmTurn *turn, SmMoveKind kind, char key)
{
  for (guint i = 0; i < turn->moves->len; i++)
    {
      const SmControl *move = sm_controls_get (turn->moves, i);

      if (move->kind == kind && move->key != NULL && *move->key == key &&
          !(kind == SM_DO_ATTACK && move->is_unlikely))
        return (int) i;
    }
  return SM_UNSET;
}

/* With the ready weapon. If that is out of range, the rules say so. */
static void
attack (SmSession *session, const char *label)
{
  if (require_hero (session) != NULL)
    sm_session_act (session, SM_STRV ("attack", sm_session_get_hero (session)->name, label));
}

void
sm_input_point_at (SmSession *session, const SmEnemy *enemy)
{
  g_autoptr (SmTurn) turn = view_turn (session);
  const SmControl *marked =
      turn->mark != SM_UNSET ? sm_controls_get (turn->moves, (guint) turn->mark) : NULL;
  const SmSelection *selection = sm_session_get_selection (session);
  int position = SM_UNSET;

  for (guint i = turn->moves->len; i-- > 0;)
    if (sm_controls_get (turn->moves, i)->kind == SM_DO_ATTACK &&
        sm_controls_get (turn->moves, i)->target == enemy->actor.id)
      position = (int) i;
  if (position == SM_UNSET)
    attack (session, (char[]){ enemy->label[0], '\0' });
  else if (marked != NULL && selection->mark > 0 && marked->kind == SM_DO_ATTACK &&
           marked->target == enemy->actor.id)
    make_move (session, marked);
  else
    mark_move (session, turn, position, TRUE);
}

SmIntent
sm_input_armed_key (SmSession *session, char key)
{
  g_autoptr (SmTurn) turn = view_turn (session);
  SmSelection *selection = sm_session_get_selection (session);
  g_autofree char *refusal = sm_selection_wants_section (selection)
                                 ? g_strdup (_("A section goes by its number."))
                                 : g_strdup_printf (_("Nobody here goes by %c."), key);
  int position = find_keyed_move (turn, selection->armed, key);

  if (sm_selection_wants_section (selection) && g_ascii_isdigit (key))
    sm_input_section_digit (session, g_ascii_digit_value (key));
  else if (position != SM_UNSET)
    return make_move (session, sm_controls_get (turn->moves, (guint) position));
  else if (selection->armed == SM_DO_ATTACK &&
           sm_state_enemy (sm_session_get_state (session), key) != NULL)
    attack (session, (char[]){ key, '\0' });
  else
    {
      sm_selection_drop (selection);
      sm_session_notify (session, refusal);
    }
  return (SmIntent){ NULL };
}

void
sm_input_enemy_turn (SmSession *session)
{
  const SmState *state = sm_session_get_state (session);
  g_autoptr (GPtrArray) controls = sm_control_array_new ();

  if (sm_state_is_in_turns (state))
    sm_session_run (session, SM_STRV ("round"));
  else
    make_move (session, sm_controls_add_enemy_turn (controls, state));
}

/* Enemies that have attacked in this round do not do so again. */
void
sm_input_again (SmSession *session)
{
  if (sm_session_get_state (session)->last.whole_turn)
    sm_input_enemy_turn (session);
  else
    sm_session_act (session, SM_STRV ("again"));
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

SmIntent
sm_input_confirm (SmSession *session)
{
  const SmSelection *selection = sm_session_get_selection (session);
  g_autoptr (SmTurn) turn = view_turn (session);

  if (sm_selection_wants_section (selection) && selection->typed[0] != '\0')
    {
      sm_input_section (session, g_ascii_digit_value (selection->typed[0]));
      return (SmIntent){ NULL };
    }
  if (turn->mark != SM_UNSET)
    return make_move (session, sm_controls_get (turn->moves, (guint) turn->mark));
  if (turn->invites ||
      (sm_state_mission_is_over (sm_session_get_state (session)) && !selection->wants_target))
    return (SmIntent){ .name = "missions" };
  if (require_hero (session) != NULL)
    sm_session_notify (
        session,
        turn->kind == SM_DO_CHECK ? _("Pick the target with a digit or the arrows.")
        : turn->kind == SM_DO_WALK
            ? _("No move is marked. To walk, press a section's number. Up and Down list the ways.")
            : _("No move is marked. Pick one with Up and Down."));
  return (SmIntent){ NULL };
}

/* A check may have asked several questions. In an enemy turn, others have had theirs already. */
static void
take_back_check (SmSession *session)
{
  const SmGame *game = sm_session_get_game (session);
  gint64 step;

  do
    {
      step = sm_game_step (game);
      sm_session_undo (session);
    }
  while (sm_game_step (game) < step && sm_state_is_waiting (sm_game_state (game)) &&
         !sm_game_state (game)->open.whole_turn);
}

gboolean
sm_input_cancel (SmSession *session)
{
  SmSelection *selection = sm_session_get_selection (session);
  gboolean is_waiting = sm_state_is_waiting (sm_session_get_state (session));
  gboolean has_faces = selection->faces.count > 0 || selection->typed[0] != '\0';

  if (is_waiting && !has_faces &&
      !sm_selection_is_held_up (selection, sm_session_get_state (session)))
    take_back_check (session);
  else if (has_faces || selection->awaits_guest || selection->armed != SM_DO_NOTHING_YET ||
           selection->cursor != SM_UNSET || selection->bonus != 0 || selection->wants_target ||
           selection->mark != 0)
    {
      const char *done =
          selection->awaits_guest ? _("You can answer this check here now.") : _("Cancelled");

      *selection =
          (SmSelection){ selection->seat, selection->trait,
                         .cursor = sm_state_suggested_choice (sm_session_get_state (session)),
                         .hides_odds = selection->hides_odds };
      sm_session_select (session, done);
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
