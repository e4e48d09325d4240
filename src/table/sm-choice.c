#include "sm-choice.h"

#include <glib/gi18n.h>

static void
choice_free (gpointer data)
{
  SmChoice *self = data;

  g_free (self->name);
  g_free (self->result);
  g_free (self);
}

static SmChoice *
choice_new (SmOdds odds, guint position)
{
  SmChoice *self = g_new0 (SmChoice, 1);

  *self = (SmChoice){ .amount = SM_UNSET, .digit = (int) position + 1, .odds = odds };
  for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
    if (sm_odds_against (&odds, outcome) == 0)
      {
        self->certain = TRUE;
        self->result = g_strdup (sm_outcome_name (outcome));
      }
  if (!self->certain)
    self->result = sm_odds_to_percent (&odds);
  return self;
}

static SmChoice *
describe_outcome (SmOutcome outcome)
{
  SmOdds odds = { { 0 } };
  SmChoice *self;

  odds.of[outcome] = 1;
  self = choice_new (odds, outcome);
  self->id = sm_outcome_ids[outcome];
  self->name = g_strdup (sm_outcome_symbol (outcome));
  return self;
}

static void
describe_card (SmChoice *self, const SmAttempt *attempt, guint position)
{
  const SmAnswer *hand = &attempt->answers[attempt->n_answers - 1];
  g_autoptr (SmPiece) card =
      sm_deck_to_piece (attempt->variant->deck, (guint) hand->values[position], &attempt->check);

  self->name = g_strdup_printf (_("Card %u"), position + 1);
  g_free (self->result);
  self->result = g_steal_pointer (&card->spoken);
}

static void
describe_amount (SmChoice *self, const SmAttempt *attempt, guint position)
{
  const SmPrompt *prompt = sm_attempt_prompt (attempt);
  guint meant = position;
  const char *name;

  self->amount = self->digit = sm_prompt_amount (prompt, position);
  if (prompt->offers == NULL)
    {
      self->name = g_strdup_printf (_("Spend %d"), self->amount);
      return;
    }

  /* Two offers may cost the same, and a cost may pass 9, so each has a letter too. */
  name = _(prompt->offers[position].name);
  self->id = prompt->offers[position].id;
  self->name = self->amount > 0 ? g_strdup_printf ("%s %d", name, self->amount) : g_strdup (name);
  self->letter = g_unichar_toupper (g_utf8_get_char (name));
  sm_attempt_find_amount (attempt, self->amount, &meant, NULL);
  if (meant != position)
    self->digit = SM_UNSET;
}

GPtrArray *
sm_state_list_choices (const SmState *self)
{
  GPtrArray *choices = g_ptr_array_new_with_free_func (choice_free);
  const SmPrompt *prompt;

  if (!sm_state_is_waiting (self) || sm_state_awaited_roll (self) != NULL)
    return choices;

  if (self->resolver == SM_RESOLVER_TABLE)
    {
      for (SmOutcome outcome = 0; outcome <= SM_CRITICAL_SUCCESS; outcome++)
        g_ptr_array_add (choices, describe_outcome (outcome));
      return choices;
    }

  prompt = sm_attempt_prompt (&self->attempt);
  for (guint i = 0; i < prompt->count; i++)
    {
      SmChoice *choice =
          choice_new (sm_attempt_preview (&self->attempt, i, sm_state_pile (self)), i);

      choice->suggested = i == prompt->suggested;
      if (prompt->kind == SM_PROMPT_PICK)
        describe_card (choice, &self->attempt, i);
      else
        describe_amount (choice, &self->attempt, i);
      g_ptr_array_add (choices, choice);
    }
  return choices;
}

const SmPrompt *
sm_state_awaited_roll (const SmState *self)
{
  const SmPrompt *prompt = sm_state_is_waiting (self) && self->resolver != SM_RESOLVER_TABLE
                               ? sm_attempt_prompt (&self->attempt)
                               : NULL;

  return prompt != NULL && prompt->kind == SM_PROMPT_ROLL ? prompt : NULL;
}
