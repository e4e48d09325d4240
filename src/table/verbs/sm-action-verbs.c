/* Declaring actions, and answering what they ask. */
#include "sm-choice.h"
#include "sm-resolve.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static gboolean
start (SmChange *change, SmAction action, GError **error)
{
  action.bonus = change->bonus;
  if (change->dc != SM_UNSET)
    action.dc = change->dc;
  return sm_resolve_start (change, &action, error);
}

static gboolean
run_check (SmChange *change, GError **error)
{
  SmAction action;

  return sm_change_parse_check (change, &action, error) && start (change, action, error);
}

static const SmEnemy *
find_opponents (const SmChange *change, guint *seat, GError **error)
{
  int found = sm_state_find_seat (change->state, change->args[0], error);

  *seat = (guint) found;
  return found != SM_NOBODY ? sm_state_find_enemy (change->state, change->args[1], error) : NULL;
}

static gboolean
run_attack (SmChange *change, GError **error)
{
  const SmState *state = change->state;
  guint seat;
  const SmEnemy *enemy = find_opponents (change, &seat, error);
  const char *means = change->args[2];
  const SmEntry *trait;
  SmAction action;

  if (enemy == NULL)
    return FALSE;

  action = sm_action_attack (state, seat, enemy);
  if (means == NULL)
    return start (change, action, error);

  trait = sm_pack_lookup (state->pack, SM_KIND_ITEM, means) == NULL
              ? sm_pack_find_trait (state->pack, means, NULL)
              : NULL;
  if (trait == NULL)
    {
      action.weapon = sm_change_entry (change, 2, SM_KIND_ITEM, error);
      if (action.weapon != NULL && change->args[3] != NULL)
        return sm_refuse (error, _("A weapon attacks its own defence. Leave out “%s”."),
                          change->args[3]);
      return action.weapon != NULL && start (change, action, error);
    }

  action = sm_action_bare_attack (state, seat, enemy, trait);
  if (change->args[3] != NULL)
    action.against = sm_change_entry (change, 3, SM_KIND_DEFENCE, error);
  return action.against != NULL && start (change, action, error);
}

static gboolean
run_defend (SmChange *change, GError **error)
{
  guint seat;
  const SmEnemy *enemy = find_opponents (change, &seat, error);

  return enemy != NULL && start (change, sm_action_defend (seat, enemy), error);
}

static gboolean
run_rest (SmChange *change, GError **error)
{
  int seat = sm_state_find_seat (change->state, change->args[0], error);

  return seat != SM_NOBODY &&
         start (change, (SmAction){ SM_ACTION_REST, (guint) seat, .dc = SM_UNSET }, error);
}

static gboolean
run_again (SmChange *change, GError **error)
{
  SmAction last = change->state->last;

  if (last.kind == SM_ACTION_NONE)
    return sm_refuse (error, _("There is no action to repeat."));
  return last.whole_turn ? sm_resolve_enemy_turn (change, error) : start (change, last, error);
}

/* The amount spent sets the odds of what follows. A picked card's were set before the draw. */
static void
choose (SmChange *change, guint position)
{
  SmState *state = change->state;
  SmOdds odds = sm_attempt_preview (&state->attempt, position, sm_state_pile (state));
  gboolean is_amount = sm_attempt_prompt (&state->attempt)->kind == SM_PROMPT_AMOUNT;

  sm_attempt_choose (&state->attempt, position);
  sm_resolve_resume (change, is_amount ? &odds : NULL);
}

static gboolean
run_choose (SmChange *change, GError **error)
{
  g_autoptr (GPtrArray) choices = sm_state_list_choices (change->state);
  const char *word = change->args[0];
  int number = 0;

  if (choices->len == 0)
    return sm_refuse (error,
                      _("This check is waiting for real dice. Enter the faces that were rolled."));

  for (guint i = 0; i < choices->len; i++)
    {
      const SmChoice *choice = choices->pdata[i];

      if (word == NULL ? choice->suggested : choice->id != NULL && sm_text_equal (word, choice->id))
        number = (int) i + 1;
    }
  if (number == 0 && !sm_text_to_int_in (word != NULL ? word : "", _("The choice"), 1,
                                         (int) choices->len, &number, error))
    return FALSE;

  if (change->state->resolver == SM_RESOLVER_TABLE)
    sm_resolve_accept (change, (SmOutcome) (number - 1));
  else
    choose (change, (guint) number - 1);
  return TRUE;
}

static gboolean
run_spend (SmChange *change, GError **error)
{
  guint position;
  int amount;

  if (change->state->resolver == SM_RESOLVER_TABLE)
    return sm_refuse (error, _("The table resolves this check. Choose its outcome."));
  if (!sm_text_to_int (change->args[0], &amount))
    return sm_refuse (error, _("The amount must be a whole number, not “%s”."), change->args[0]);
  if (!sm_attempt_find_amount (&change->state->attempt, amount, &position, error))
    return FALSE;

  choose (change, position);
  return TRUE;
}

static gboolean
run_roll (SmChange *change, GError **error)
{
  g_autofree char *faces = g_strjoinv (" ", (GStrv) change->args);
  SmAttempt *attempt = &change->state->attempt;
  guint n_answers = attempt->n_answers;

  if (sm_state_awaited_roll (change->state) == NULL)
    return sm_refuse (error, _("This check is waiting for a choice, not for dice."));
  if (!sm_attempt_enter_faces (attempt, faces, error))
    return FALSE;
  if (attempt->n_answers == n_answers)
    return sm_refuse (error, _("Give the faces that were rolled."));

  sm_resolve_resume (change, NULL);
  return TRUE;
}

const SmVerb sm_action_verbs[] = {
  { { "check", N_("HERO ATTRIBUTE-OR-SKILL TARGET [+BONUS] [dc=N]"), N_("Make a check") },
    3,
    3,
    run_check,
    SM_VERB_ROLLS },
  { { "attack", N_("HERO LETTER [ITEM | ATTRIBUTE [DEFENCE]] [+BONUS]"),
      N_("Attack an enemy, with a weapon or bare") },
    2,
    4,
    run_attack,
    SM_VERB_ROLLS },
  { { "defend", N_("HERO LETTER [+BONUS]"), N_("That enemy attacks the hero") },
    2,
    2,
    run_defend,
    SM_VERB_ROLLS },
  { { "rest", N_("HERO"), N_("Do nothing, and regain tokens or points") },
    1,
    1,
    .run = run_rest },
  { { "again", N_("[+BONUS]"), N_("Repeat the last action") }, 0, 0, run_again, SM_VERB_ROLLS },
  { { "choose", N_("[N]"), N_("Take the Nth open choice, or else the suggested one") },
    0,
    1,
    run_choose,
    SM_VERB_ANSWERS },
  { { "spend", N_("AMOUNT"), N_("Spend that many tokens or points") },
    1,
    1,
    run_spend,
    SM_VERB_ANSWERS },
  { { "roll", N_("FACES [/ FACES]"), N_("Enter what real dice show") },
    1,
    G_MAXUINT,
    run_roll,
    SM_VERB_ANSWERS },
  { .run = NULL },
};
