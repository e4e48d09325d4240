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
  self->is_outcome = TRUE;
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

  self->name = position > 0 ? g_strdup_printf ("%s %d", name, self->amount) : g_strdup (name);
  self->letter = g_unichar_toupper (g_utf8_get_char (name));
  sm_attempt_find_amount (attempt, self->amount, &meant, NULL);
  if (meant != position)
    self->digit = SM_UNSET;
}

static SmChoice *
describe_answer (const SmState *state, const SmPrompt *prompt, guint position)
{
  SmChoice *self =
      choice_new (sm_attempt_preview (&state->attempt, position, sm_state_pile (state)), position);

  (prompt->kind == SM_PROMPT_PICK ? describe_card : describe_amount) (self, &state->attempt,
                                                                      position);
  return self;
}

GPtrArray *
sm_state_list_choices (const SmState *self)
{
  GPtrArray *choices = g_ptr_array_new_with_free_func (choice_free);
  const SmPrompt *prompt = sm_state_awaited_choice (self);

  for (guint i = 0; i < sm_state_count_choices (self); i++)
    {
      SmChoice *choice =
          prompt != NULL ? describe_answer (self, prompt, i) : describe_outcome ((SmOutcome) i);

      choice->id = sm_state_choice_id (self, i);
      choice->suggested = (int) i == sm_state_suggested_choice (self);
      g_ptr_array_add (choices, choice);
    }
  return choices;
}

const char *
sm_choice_result (const SmChoice *self, gboolean hides_odds)
{
  return self->certain || !hides_odds ? self->result : NULL;
}

char *
sm_choice_describe (const SmChoice *self, gboolean hides_odds)
{
  return self->is_outcome ? g_strdup (self->result)
                          : g_strjoin (", ", self->name, sm_choice_result (self, hides_odds), NULL);
}

char *
sm_choice_name_key (const SmChoice *self)
{
  if (self->digit >= 0 && self->digit <= 9)
    return g_strdup (SM_NUMBER (self->digit));
  return self->letter != 0 ? g_ucs4_to_utf8 (&self->letter, 1, NULL, NULL, NULL) : NULL;
}

int
sm_state_find_foregone_choice (const SmState *self)
{
  g_autoptr (GPtrArray) choices =
      sm_state_awaited_choice (self) != NULL ? sm_state_list_choices (self) : NULL;
  const SmChoice *first = choices != NULL ? choices->pdata[0] : NULL;
  gboolean are_alike = TRUE;
  gboolean are_free = TRUE;

  if (first == NULL)
    return 0;

  for (guint i = 0; i < choices->len; i++)
    {
      const SmChoice *choice = choices->pdata[i];

      /* A critical may cost a token of another kind. */
      are_free &= choice->amount == 0 && choice->odds.of[SM_CRITICAL_SUCCESS] < 1;
      are_alike &= choice->certain && g_str_equal (choice->result, first->result);
    }
  /* Of amounts that come to the same, the first is the least. */
  return are_free ? sm_state_suggested_choice (self) + 1 : are_alike;
}
