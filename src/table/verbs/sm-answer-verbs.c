/* Answering what an open check asks. */
#include "sm-resolve.h"
#include "sm-text.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static gboolean
read_choice (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  guint count = sm_state_count_choices (state);

  if (count == 0)
    return sm_refuse (error,
                      _("This check is waiting for real dice. Enter the faces that were rolled."));

  for (guint i = 0; i < count; i++)
    {
      const char *id = sm_state_choice_id (state, i);

      if (words[0] == NULL ? (int) i == sm_state_suggested_choice (state)
                           : id != NULL && sm_text_equal (words[0], id))
        move->number = (int) i + 1;
    }
  return move->number != 0 || sm_text_to_int_in (words[0] != NULL ? words[0] : "", _("The choice"),
                                                 1, (int) count, &move->number, error);
}

/* The amount spent sets the odds of what follows. A picked card's were set before the draw. */
static void
apply_choice (SmChange *change, const SmMove *move)
{
  SmState *state = change->state;
  const SmPrompt *prompt = sm_state_awaited_choice (state);
  guint position = (guint) move->number - 1;
  gboolean sets_odds =
      prompt != NULL && prompt->kind == SM_PROMPT_AMOUNT && sm_change_is_heard (change);
  SmOdds odds;

  if (prompt == NULL)
    {
      sm_resolve_accept (change, (SmOutcome) position);
      return;
    }

  if (sets_odds)
    odds = sm_attempt_preview (&state->attempt, position, sm_state_pile (state));
  sm_attempt_choose (&state->attempt, position);
  sm_resolve_resume (change, sets_odds ? &odds : NULL);
}

const SmVerb sm_verb_choose = {
  { "choose", N_("[N]"), N_("Take the Nth open choice, or else the suggested one") },
  .max_args = 1,
  .slots = { { SM_SLOT_NUMBER, .read = read_choice } },
  .flags = SM_VERB_ANSWERS | SM_VERB_BY_PHONE,
  .apply = apply_choice,
};

static gboolean
read_amount (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  guint position;
  int amount;

  if (state->resolver == SM_RESOLVER_TABLE)
    return sm_refuse (error, _("The table resolves this check. Choose its outcome."));
  if (!sm_text_to_int (words[0], &amount))
    return sm_refuse (error, _("The amount must be a whole number, not “%s”."), words[0]);
  if (!sm_attempt_find_amount (&state->attempt, amount, &position, error))
    return FALSE;

  move->number = (int) position + 1;
  return TRUE;
}

const SmVerb sm_verb_spend = {
  { "spend", N_("AMOUNT"), N_("Spend that many tokens or points") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_NUMBER, .read = read_amount } },
  .flags = SM_VERB_ANSWERS | SM_VERB_BY_PHONE,
  .apply = apply_choice,
};

static gboolean
enter_faces (SmAttempt *attempt, const char *const *words, GError **error)
{
  g_autofree char *faces = g_strjoinv (" ", (GStrv) words);

  return sm_attempt_enter_faces (attempt, faces, error);
}

/* Which die a face belongs to depends on the answers before it, so the faces are tried out. */
static gboolean
read_faces (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  SmAttempt trial = state->attempt;

  move->faces = words;
  if (sm_state_awaited_roll (state) == NULL)
    return sm_refuse (error, _("This check is waiting for a choice, not for dice."));
  return enter_faces (&trial, words, error) &&
         (sm_attempt_measure_effort (&trial).pieces >
              sm_attempt_measure_effort (&state->attempt).pieces ||
          sm_refuse (error, _("Give the faces that were rolled.")));
}

static void
apply_roll (SmChange *change, const SmMove *move)
{
  enter_faces (&change->state->attempt, move->faces, NULL);
  sm_resolve_resume (change, NULL);
}

const SmVerb sm_verb_roll = {
  { "roll", N_("FACES [/ FACES]"), N_("Enter what real dice show") },
  .min_args = 1,
  .max_args = G_MAXUINT,
  .slots = { { SM_SLOT_NAME, .read = read_faces } },
  .flags = SM_VERB_ANSWERS | SM_VERB_BY_PHONE,
  .apply = apply_roll,
};
