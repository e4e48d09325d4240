#include "sm-resolve.h"

#include "sm-effects.h"

#include <glib/gi18n.h>

static SmPhrase *
make_title (const SmAction *action, const SmState *state)
{
  const char *hero = sm_state_hero (state, action->seat)->name;
  g_autofree char *enemy = NULL;
  SmCheck check;

  if (action->whole_turn)
    return sm_phrase_new (N_("The enemies attack"), NULL);

  if (action->kind != SM_ACTION_CHECK)
    enemy = sm_enemy_title (sm_state_enemy (state, action->label));
  if (action->kind == SM_ACTION_DEFEND)
    return sm_phrase_new (N_("{enemy} attacks {hero}"), enemy, hero, NULL);
  if (action->kind == SM_ACTION_ATTACK)
    return sm_phrase_new (N_("{hero} attacks {enemy} ({means})"), hero, enemy,
                          (action->weapon != NULL ? &action->weapon->entry : action->trait)->name,
                          NULL);

  check = sm_action_to_check (action, state);
  if (sm_variant_method (state->variant)->grade != NULL)
    return sm_phrase_new (N_("{hero}, {trait} against {target}"), hero, action->trait->name,
                          SM_NUMBER (check.target), NULL);
  return sm_phrase_new (N_("{hero}, {trait} {score} against {target}"), hero, action->trait->name,
                        SM_NUMBER (sm_check_score (&check)), SM_NUMBER (check.target), NULL);
}

static void
open_action (SmChange *change, const SmAction *action)
{
  SmState *state = change->state;
  SmRecord *record;
  SmCheck check;

  state->open = *action;
  if (!sm_action_needs_check (action, state))
    return;

  record = g_new0 (SmRecord, 1);
  *record = (SmRecord){
    .variant = g_strdup (state->variant->entry.id),
    .revision = g_strdup (state->variant->revision),
    .resolver = state->resolver,
    .by_enemy = sm_action_is_rolled_by_enemy (action, state),
    .odds = sm_action_forecast (action, state).odds,
    .outcome = SM_UNSET,
    .timed = !action->whole_turn,
    .declared = change->command->begun != 0 ? change->command->begun : change->command->time,
  };
  g_ptr_array_add (change->event->records, record);

  check = sm_action_to_check (action, state);
  sm_attempt_begin (&state->attempt, state->variant, &check);
}

/* Gives the answers that are nobody's to give. Returns whether that reached the verdict. */
static gboolean
answer_for_players (SmState *state)
{
  SmAttempt *attempt = &state->attempt;
  const SmPrompt *prompt;

  if (state->resolver == SM_RESOLVER_TABLE)
    return FALSE;

  while ((prompt = sm_attempt_prompt (attempt)) != NULL)
    {
      if (prompt->kind == SM_PROMPT_DRAW ||
          (prompt->kind == SM_PROMPT_ROLL && state->resolver == SM_RESOLVER_APP))
        sm_attempt_leave_to_chance (attempt, &state->random, sm_state_pile (state));
      else if (prompt->kind != SM_PROMPT_ROLL && sm_action_is_rolled_by_enemy (&state->open, state))
        sm_attempt_choose (attempt, prompt->suggested);
      else
        return FALSE;
    }
  return TRUE;
}

static SmPhrase *
make_question (const SmState *state)
{
  const SmPrompt *prompt = sm_attempt_prompt (&state->attempt);

  if (state->resolver == SM_RESOLVER_TABLE)
    return sm_phrase_new (sm_action_is_rolled_by_enemy (&state->open, state)
                              ? N_("How did the enemy do?")
                              : N_("How did it go?"),
                          NULL);
  if (prompt->kind == SM_PROMPT_PICK)
    return sm_phrase_new (N_("Which card?"), NULL);
  if (prompt->kind == SM_PROMPT_AMOUNT)
    return sm_phrase_new (N_("Spend how much?"), NULL);
  return sm_phrase_new (N_("Roll {count} × {die}"), SM_NUMBER ((int) prompt->count),
                        prompt->die->entry.name, NULL);
}

static void
show_pieces (SmChange *change)
{
  g_ptr_array_extend_and_steal (change->event->pieces,
                                sm_attempt_list_pieces (&change->state->attempt));
}

static void
ask (SmChange *change)
{
  const SmState *state = change->state;
  const SmCheck *check = &state->attempt.check;
  const char *hero = sm_state_hero (state, state->open.seat)->name;
  const char *score = SM_NUMBER (sm_check_score (check));
  const char *target = SM_NUMBER (check->target);

  change->event->headline = make_question (state);
  if (state->open.kind != SM_ACTION_CHECK)
    {
      g_autofree char *enemy = sm_enemy_title (sm_state_enemy (state, state->open.label));
      gboolean by_enemy = sm_action_is_rolled_by_enemy (&state->open, state);

      change->event->consequence =
          sm_phrase_new (N_("{roller} {score} against {opponent} {target}"),
                         by_enemy ? enemy : hero, score, by_enemy ? hero : enemy, target, NULL);
    }
  sm_event_last_record (change->event)->timed = TRUE;
  show_pieces (change);
}

/* Settles what the method itself decided: the reason, the cost, the drawback and the cards. */
static SmOutcome
settle_attempt (SmChange *change)
{
  SmState *state = change->state;
  const SmAttempt *attempt = &state->attempt;

  if (!state->open.whole_turn)
    {
      sm_event_add_line (change->event, sm_attempt_explain (attempt));
      show_pieces (change);
    }
  if (sm_state_pile (state) != NULL)
    sm_pile_discard_hand (sm_state_pile (state));
  return attempt->verdict.outcome;
}

static void
conclude (SmChange *change, SmOutcome outcome)
{
  SmState *state = change->state;
  SmAction action = state->open;
  gboolean was_checked = sm_action_needs_check (&action, state);
  gboolean by_enemy = sm_action_is_rolled_by_enemy (&action, state);

  if (was_checked)
    {
      SmRecord *record = sm_event_last_record (change->event);

      record->outcome = (int) outcome;
      record->decided = change->command->time;
    }
  if (was_checked && !by_enemy && state->resolver != SM_RESOLVER_TABLE)
    sm_effects_pay (change, &action, &state->attempt);

  state->open = (SmAction){ SM_ACTION_NONE };
  sm_effects_apply (change, &action, by_enemy ? sm_outcome_reverse (outcome) : outcome);
}

/* An enemy stays with its hero until that one is down, then turns on the least beset. */
static guint
choose_prey (const SmState *state, const SmEnemy *enemy)
{
  guint best = 0;
  guint least = G_MAXUINT;

  if (enemy->prey != SM_NOBODY && sm_state_hero (state, (guint) enemy->prey)->health > 0)
    return (guint) enemy->prey;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      guint burden = sm_state_hero (state, seat)->health > 0 ? 0 : SM_MAX_ENEMIES + 1;

      for (guint i = 0; i < state->enemies->len; i++)
        burden += ((SmEnemy *) state->enemies->pdata[i])->prey == (int) seat;
      if (burden < least)
        {
          best = seat;
          least = burden;
        }
    }
  return best;
}

/* Opens the attack of the first enemy whose letter comes after @label, if there is one. */
static gboolean
open_next_attack (SmChange *change, char label)
{
  for (guint i = 0; i < change->state->enemies->len; i++)
    {
      const SmEnemy *enemy = change->state->enemies->pdata[i];

      if (enemy->label[0] > label)
        {
          SmAction action = sm_action_defend (choose_prey (change->state, enemy), enemy);

          action.whole_turn = TRUE;
          open_action (change, &action);
          return TRUE;
        }
    }
  return FALSE;
}

/* Runs the open action, and the rest of an enemy turn, until a player is needed or all is done.
 * @given is an outcome for the open action, or SM_UNSET. */
static void
proceed (SmChange *change, int given)
{
  SmState *state = change->state;
  SmAction action;

  do
    {
      action = state->open;
      if (given != SM_UNSET)
        conclude (change, (SmOutcome) given);
      else if (!sm_action_needs_check (&action, state))
        conclude (change, SM_FAILURE);
      else if (answer_for_players (state))
        conclude (change, settle_attempt (change));
      else
        {
          ask (change);
          return;
        }
      given = SM_UNSET;
    }
  while (action.whole_turn && open_next_attack (change, action.label));

  if (action.whole_turn)
    sm_effects_sum_up_turn (change);
}

gboolean
sm_resolve_start (SmChange *change, const SmAction *action, GError **error)
{
  if (!sm_action_validate (action, change->state, error))
    return FALSE;

  /* A bonus is for one check, and a scene's check is gone once it is made. */
  change->state->last = action->option == NULL ? *action : (SmAction){ SM_ACTION_NONE };
  change->state->last.bonus = 0;
  if (action->kind == SM_ACTION_REST)
    {
      sm_effects_rest (change, action->seat);
      return TRUE;
    }

  change->event->title = make_title (action, change->state);
  open_action (change, action);
  proceed (change, SM_UNSET);
  return TRUE;
}

gboolean
sm_resolve_enemy_turn (SmChange *change, GError **error)
{
  SmState *state = change->state;

  if (state->heroes->len == 0)
    return sm_refuse (error, _("There is no hero to attack. Add a hero first."));
  if (!open_next_attack (change, '\0'))
    return sm_refuse (error, _("There are no enemies in play."));

  state->last = state->open;
  change->event->title = make_title (&state->open, state);
  proceed (change, SM_UNSET);
  return TRUE;
}

/* The step that asked holds the check's record and, in an enemy turn, the story so far. */
static void
pick_up (SmChange *change)
{
  const SmEvent *previous = change->previous;

  change->event->title = sm_phrase_copy (previous->title);
  change->event->continues = change->state->open.whole_turn;
  g_ptr_array_add (change->event->records, sm_record_copy (sm_event_last_record (previous)));
  for (guint i = 0; i < previous->lines->len; i++)
    sm_event_add_line (change->event, sm_phrase_copy (previous->lines->pdata[i]));
}

void
sm_resolve_resume (SmChange *change, const SmOdds *odds)
{
  pick_up (change);
  if (odds != NULL)
    sm_event_last_record (change->event)->odds = *odds;
  proceed (change, SM_UNSET);
}

void
sm_resolve_accept (SmChange *change, SmOutcome outcome)
{
  pick_up (change);
  proceed (change, (int) outcome);
}
