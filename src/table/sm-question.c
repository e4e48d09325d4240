#include "sm-question.h"

static const SmPrompt *
find_prompt (const SmState *self)
{
  return sm_state_is_waiting (self) && self->resolver != SM_RESOLVER_TABLE
             ? sm_attempt_prompt (&self->attempt)
             : NULL;
}

const SmPrompt *
sm_state_awaited_roll (const SmState *self)
{
  const SmPrompt *prompt = find_prompt (self);

  return prompt != NULL && prompt->kind == SM_PROMPT_ROLL ? prompt : NULL;
}

const SmPrompt *
sm_state_awaited_choice (const SmState *self)
{
  const SmPrompt *prompt = find_prompt (self);

  return prompt != NULL && sm_attempt_awaits_choice (&self->attempt) ? prompt : NULL;
}

guint
sm_state_count_choices (const SmState *self)
{
  const SmPrompt *prompt = sm_state_awaited_choice (self);

  if (prompt != NULL)
    return prompt->count;
  return sm_state_is_waiting (self) && self->resolver == SM_RESOLVER_TABLE ? SM_N_OUTCOMES : 0;
}

const char *
sm_state_choice_id (const SmState *self, guint position)
{
  const SmPrompt *prompt = sm_state_awaited_choice (self);

  if (prompt == NULL)
    return sm_outcome_ids[position];
  return prompt->offers != NULL ? prompt->offers[position].id : NULL;
}

int
sm_state_suggested_choice (const SmState *self)
{
  const SmPrompt *prompt = sm_state_awaited_choice (self);

  return prompt != NULL ? (int) prompt->suggested : SM_UNSET;
}
