#include "sm-attempt.h"

#include "sm-error.h"
#include "sm-hand.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* Asks the method what comes next. Nobody is asked to roll no dice or draw no cards. */
static void
advance (SmAttempt *self)
{
  const SmMethod *method = sm_variant_method (self->variant);

  for (;;)
    {
      SmPrompt *prompt = &self->prompts[self->n_answers];

      self->done = method->step (self->variant, &self->check, self->answers, self->n_answers,
                                 prompt, &self->verdict);
      if (self->done || prompt->count > 0)
        return;
      self->answers[self->n_answers++].count = 0;
    }
}

void
sm_attempt_begin (SmAttempt *self, const SmVariant *variant, const SmCheck *check)
{
  self->variant = variant;
  self->check = *check;
  self->n_answers = 0;
  advance (self);
}

gboolean
sm_attempt_awaits_choice (const SmAttempt *self)
{
  const SmPrompt *prompt = sm_attempt_prompt (self);

  return prompt != NULL && (prompt->kind == SM_PROMPT_PICK || prompt->kind == SM_PROMPT_AMOUNT);
}

static gboolean
answer_fits (const SmAttempt *self, const SmPrompt *prompt, const SmAnswer *answer)
{
  gboolean fits = answer->count > 0 && answer->count <= prompt->count;

  if (sm_attempt_awaits_choice (self))
    return answer->count == 1 && (guint) answer->values[0] < prompt->count;

  for (guint i = 0; fits && i < answer->count; i++)
    if (prompt->kind == SM_PROMPT_DRAW)
      fits = (guint) answer->values[i] < self->variant->deck->cards.len;
    else
      fits = answer->count >= prompt->keep &&
             sm_die_count (prompt->die, answer->values[i], answer->values[i]) > 0;
  return fits;
}

/* The answer that the open prompt's dice or cards go to. */
static SmAnswer *
open_answer (SmAttempt *self)
{
  if (!self->prompts[self->n_answers].extends)
    self->answers[self->n_answers++].count = 0;
  return &self->answers[self->n_answers - 1];
}

/* A saved answer holds those that extended it too, and is dealt out to their prompts again. */
gboolean
sm_attempt_answer (SmAttempt *self, const SmAnswer *answer)
{
  SmAttempt trial = *self;
  guint used = 0;

  do
    {
      const SmPrompt *prompt = sm_attempt_prompt (&trial);
      SmAnswer part = { .count = prompt != NULL ? MIN (answer->count - used, prompt->count) : 0 };
      SmAnswer *whole;

      memcpy (part.values, answer->values + used, part.count * sizeof (int));
      if (prompt == NULL || (used > 0 && !prompt->extends) || !answer_fits (&trial, prompt, &part))
        return FALSE;
      whole = open_answer (&trial);
      memcpy (whole->values + whole->count, part.values, part.count * sizeof (int));
      whole->count += part.count;
      used += part.count;
      advance (&trial);
    }
  while (used < answer->count);
  *self = trial;
  return TRUE;
}

void
sm_attempt_leave_to_chance (SmAttempt *self, SmRandom *random, SmPile *pile)
{
  const SmPrompt *prompt = &self->prompts[self->n_answers];
  SmAnswer *answer = open_answer (self);

  if (prompt->kind == SM_PROMPT_DRAW)
    answer->count += sm_pile_draw (pile, prompt->count, random, answer->values + answer->count);
  else
    for (guint i = 0; i < prompt->count; i++)
      answer->values[answer->count++] = sm_die_roll (prompt->die, random);
  advance (self);
}

/* Answers the open roll with every die on its first face, or on its last. */
static void
roll_alike (SmAttempt *self, gboolean is_last)
{
  const SmPrompt *roll = sm_attempt_prompt (self);
  g_autoptr (GArray) values = sm_die_list_values (roll->die);
  SmAnswer answer = { .count = roll->keep };

  for (guint i = 0; i < answer.count; i++)
    answer.values[i] = g_array_index (values, int, is_last ? values->len - 1 : 0);
  if (!sm_attempt_answer (self, &answer))
    self->done = TRUE;
}

char *
sm_attempt_list_rolls (const SmAttempt *self)
{
  g_autofree SmAttempt *low = g_memdup2 (self, sizeof *self);
  g_autofree SmAttempt *high = g_memdup2 (self, sizeof *self);
  GString *text = g_string_new (NULL);
  guint count = 0;

  for (; !low->done && !high->done; count++)
    {
      const SmPrompt *roll = sm_attempt_prompt (low);
      const SmPrompt *other = sm_attempt_prompt (high);

      if (roll->kind != SM_PROMPT_ROLL || roll->die != other->die || roll->count != other->count ||
          (roll->extends && count > 0))
        break;
      sm_text_append_printf (text, ", ", "%u\u00A0×\u00A0%s", roll->count, roll->die->entry.name);
      roll_alike (low, FALSE);
      roll_alike (high, TRUE);
    }
  return g_string_free (text, count < 2);
}

void
sm_attempt_choose (SmAttempt *self, guint position)
{
  SmAnswer *answer = &self->answers[self->n_answers++];

  answer->count = 1;
  answer->values[0] = (int) position;
  advance (self);
}

gboolean
sm_attempt_find_amount (const SmAttempt *self, int amount, guint *position, GError **error)
{
  const SmPrompt *prompt = sm_attempt_prompt (self);
  g_autoptr (GString) offers = NULL;

  if (prompt == NULL || prompt->kind != SM_PROMPT_AMOUNT)
    return sm_refuse (error, _("There is nothing to spend in this check."));

  if (prompt->offers == NULL)
    {
      *position = (guint) amount;
      return *position < prompt->count ||
             sm_refuse (error, _("You can spend from 0 to %u, not %d."), prompt->count - 1,
                        amount);
    }

  *position = prompt->suggested;
  if (prompt->amounts[*position] == amount)
    return TRUE;
  offers = g_string_new (NULL);
  for (*position = 0; *position < prompt->count; ++*position)
    {
      if (prompt->amounts[*position] == amount)
        return TRUE;
      sm_text_append_printf (offers, ", ", "%d (%s)", prompt->amounts[*position],
                             _(prompt->offers[*position].name));
    }
  return sm_refuse (error, _("Spending %d is not on offer. You can spend: %s."), amount,
                    offers->str);
}

static gboolean
enter_roll (SmAttempt *self, GStrv faces, GError **error)
{
  const SmPrompt *prompt = sm_attempt_prompt (self);
  SmAnswer answer = { .count = g_strv_length (faces) };

  if (prompt == NULL || prompt->kind != SM_PROMPT_ROLL)
    return sm_refuse (error, _("This check has no die left to roll for “%s”."), faces[0]);

  if (answer.count != prompt->count && answer.count != prompt->keep)
    {
      if (prompt->keep < prompt->count)
        return sm_refuse (
            error,
            _("%s: give all %u faces or only the highest %u, not %u. A slash goes between two kinds of dice."),
            prompt->die->entry.name, prompt->count, prompt->keep, answer.count);
      return sm_refuse (
          error,
          ngettext ("%s: give %u face, not %u.", "%s: give %u faces, not %u.", prompt->count),
          prompt->die->entry.name, prompt->count, answer.count);
    }

  for (guint i = 0; i < answer.count; i++)
    if (!sm_die_parse_face (prompt->die, faces[i], &answer.values[i], error))
      return FALSE;
  return sm_attempt_answer (self, &answer);
}

gboolean
sm_attempt_enter_faces (SmAttempt *self, const char *text, GError **error)
{
  g_auto (GStrv) rolls = g_strsplit (text, "/", -1);

  for (guint i = 0; rolls[i] != NULL; i++)
    {
      g_auto (GStrv) faces = sm_text_split (rolls[i]);

      if (faces[0] != NULL && !enter_roll (self, faces, error))
        return FALSE;
    }
  return TRUE;
}

void
sm_attempt_play_out (SmAttempt *self, SmRandom *random, SmPile *pile)
{
  while (!self->done)
    {
      const SmPrompt *prompt = &self->prompts[self->n_answers];
      guint position = prompt->suggested;

      if (!sm_attempt_awaits_choice (self))
        sm_attempt_leave_to_chance (self, random, pile);
      else if (self->check.spend != SM_UNSET &&
               sm_attempt_find_amount (self, self->check.spend, &position, NULL))
        sm_attempt_choose (self, position);
      else
        sm_attempt_choose (self, prompt->suggested);
    }
  if (pile != NULL)
    sm_pile_end_check (pile, self->variant->deck, random);
}

SmOdds
sm_attempt_preview (const SmAttempt *self, guint position, const SmPile *pile)
{
  SmAttempt trial = *self;
  SmOdds certain = { { 0 } };

  sm_attempt_choose (&trial, position);
  if (!trial.done)
    {
      trial.check.spend = sm_prompt_amount (&self->prompts[self->n_answers], position);
      return sm_variant_odds (self->variant, &trial.check, pile);
    }
  certain.of[trial.verdict.outcome] = 1;
  return certain;
}

SmEffort
sm_attempt_measure_effort (const SmAttempt *self)
{
  SmEffort effort = { 0 };

  for (guint i = 0; i < self->n_answers; i++)
    if (self->prompts[i].kind == SM_PROMPT_ROLL || self->prompts[i].kind == SM_PROMPT_DRAW)
      effort.pieces += self->answers[i].count;
    else
      effort.decisions += self->prompts[i].count > 1;
  return effort;
}

static const SmHand *
take_hand (const SmAttempt *self, SmHand *hand)
{
  sm_hand_init (hand, sm_variant_as_mechanic (self->variant), &self->check, self->answers,
                self->n_answers);
  return hand;
}

int
sm_attempt_read (const SmAttempt *self, const SmName *name)
{
  SmHand hand;

  return sm_hand_read (name, take_hand (self, &hand));
}

const char *
sm_attempt_name_verdict (const SmAttempt *self)
{
  return self->verdict.result != NULL ? self->verdict.result->name : NULL;
}

SmPhrase *
sm_attempt_explain (const SmAttempt *self)
{
  const int *args = self->verdict.args;
  SmHand hand;
  g_autofree char *text = self->verdict.result != NULL
                              ? sm_hand_explain (take_hand (self, &hand), self->verdict.result)
                              : NULL;

  if (text != NULL)
    return sm_phrase_new ("{text}", text, NULL);

  return sm_phrase_new (self->verdict.reason, SM_NUMBER (args[0]), SM_NUMBER (args[1]),
                        SM_NUMBER (args[2]), SM_NUMBER (args[3]), NULL);
}

static int
highest_first (gconstpointer a, gconstpointer b)
{
  return *(const int *) b - *(const int *) a;
}

GPtrArray *
sm_attempt_list_pieces (const SmAttempt *self)
{
  GPtrArray *pieces = sm_piece_array_new ();
  SmHand hand;

  if (sm_variant_as_mechanic (self->variant) != NULL)
    {
      take_hand (self, &hand);
      for (guint pool = 0; pool < self->n_answers; pool++)
        sm_hand_list_pieces (&hand, pool, pieces);
      return pieces;
    }

  for (guint a = 0; a < self->n_answers; a++)
    {
      const SmPrompt *prompt = &self->prompts[a];
      SmAnswer answer = self->answers[a];

      if (prompt->kind == SM_PROMPT_ROLL)
        qsort (answer.values, answer.count, sizeof (int), highest_first);
      else if (prompt->kind != SM_PROMPT_DRAW)
        continue;

      for (guint i = 0; i < answer.count; i++)
        {
          SmPiece *piece =
              prompt->kind == SM_PROMPT_ROLL
                  ? sm_die_to_piece (prompt->die, answer.values[i], prompt->shape)
                  : sm_deck_to_piece (self->variant->deck, (guint) answer.values[i], &self->check);

          piece->decisive = self->done && self->verdict.decisive.answer == a &&
                            i >= self->verdict.decisive.first &&
                            i < self->verdict.decisive.first + self->verdict.decisive.count;
          g_ptr_array_add (pieces, piece);
        }
    }
  return pieces;
}

void
sm_simulate (const SmVariant *variant,
             const SmCheck *check,
             SmRandom *random,
             SmPile *pile,
             guint64 trials,
             guint64 counts[SM_N_OUTCOMES])
{
  SmAttempt attempt;

  for (guint64 i = 0; i < trials; i++)
    {
      sm_attempt_begin (&attempt, variant, check);
      sm_attempt_play_out (&attempt, random, pile);
      counts[attempt.verdict.outcome]++;
    }
}
