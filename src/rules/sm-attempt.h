/* Drives one check through its method, prompt by prompt.
 *
 * The generator and a player with real dice answer on the same path, and so do the table, the
 * terminal and the simulator. An attempt is plain data: copy it to try an answer out. */
#pragma once

#include "sm-formula.h"
#include "sm-method.h"
#include "sm-phrase.h"

typedef struct
{
  const SmVariant *variant;
  SmCheck check;
  gboolean done;
  SmVerdict verdict; /* once done */
  guint n_answers;
  SmPrompt prompts[SM_MAX_PROMPTS + 1];
  SmAnswer answers[SM_MAX_PROMPTS];
} SmAttempt;

void sm_attempt_begin (SmAttempt *self, const SmVariant *variant, const SmCheck *check);

/* The open prompt, or NULL once there is a verdict. */
static inline const SmPrompt *
sm_attempt_prompt (const SmAttempt *self)
{
  return self->done ? NULL : &self->prompts[self->n_answers];
}

/* Whether the open prompt is a pick or an amount. */
gboolean sm_attempt_awaits_choice (const SmAttempt *self);

/* Gives a ready-made answer. Returns FALSE, changing nothing, if it does not fit the prompt. */
gboolean sm_attempt_answer (SmAttempt *self, const SmAnswer *answer);

/* Answers the open roll or draw by chance. */
void sm_attempt_leave_to_chance (SmAttempt *self, SmRandom *random, SmPile *pile);

/* The open roll and those that follow it whatever the dice show, as in "4 × Blue die, 2 × Red die".
 * NULL if none follows. */
char *sm_attempt_list_rolls (const SmAttempt *self);

/* Answers the open choice with the option at @position, from 0. */
void sm_attempt_choose (SmAttempt *self, guint position);

/* Finds the open choice's option that spends @amount, preferring the suggested one. */
gboolean
sm_attempt_find_amount (const SmAttempt *self, int amount, guint *position, GError **error);

/* Answers the open rolls with real dice: lists of faces with a slash between them. */
gboolean sm_attempt_enter_faces (SmAttempt *self, const char *text, GError **error);

/* Plays to the verdict by chance and suggested answers, and discards the hand. */
void sm_attempt_play_out (SmAttempt *self, SmRandom *random, SmPile *pile);

/* What choosing the option at @position would give. */
SmOdds sm_attempt_preview (const SmAttempt *self, guint position, const SmPile *pile);

/* What the check has asked of the table so far: dice and cards to read, and choices with more than
 * one answer. */
typedef struct
{
  guint pieces, decisions;
} SmEffort;

SmEffort sm_attempt_measure_effort (const SmAttempt *self);

/* What a name in the formulas of a pack's own mechanic came to, once there is a verdict. */
int sm_attempt_read (const SmAttempt *self, const SmName *name);

/* The headline that the pack gives the verdict, or NULL. */
const char *sm_attempt_name_verdict (const SmAttempt *self);

SmPhrase *sm_attempt_explain (const SmAttempt *self);

/* Every die and card so far, as SmPiece. */
GPtrArray *sm_attempt_list_pieces (const SmAttempt *self);

/* Plays @trials checks, the deck running on between them, and counts the outcomes into @counts. */
void sm_simulate (const SmVariant *variant,
                  const SmCheck *check,
                  SmRandom *random,
                  SmPile *pile,
                  guint64 trials,
                  guint64 counts[SM_N_OUTCOMES]);
