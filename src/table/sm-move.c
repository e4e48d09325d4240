#include "sm-resolve.h"
#include "sm-runner.h"
#include "sm-story.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

gboolean
sm_verb_fits_moment (const SmVerb *self, const SmState *state, GError **error)
{
  if (sm_state_is_waiting (state) == ((self->flags & SM_VERB_ANSWERS) != 0))
    return TRUE;

  return sm_refuse (error, "%s",
                    sm_state_is_waiting (state)
                        ? _("A check is waiting for an answer. Answer it or undo it first.")
                        : _("No check is waiting for an answer."));
}

gboolean
sm_move_is_allowed (const SmMove *self, const SmState *state, GError **error)
{
  return sm_verb_fits_moment (self->verb, state, error) &&
         (self->verb->allow == NULL || self->verb->allow (self, state, error));
}

static gboolean
make (const SmMove *self, SmChange *change, GError **error)
{
  SmState *state = change->state;

  change->keeps_retry = sm_state_is_waiting (state) && sm_state_retrier (state) != NULL;
  change->began_down = sm_state_is_party_down (state);
  if (self != NULL)
    self->verb->apply (change, self);
  else
    sm_resolve_resume (change, NULL);
  if (!sm_state_is_waiting (state))
    sm_change_settle (change);

  if (change->keeps_retry && !change->has_shown)
    state->retry.steps++;
  else
    state->retry = (SmRetry){ .steps = 0 };
  return !sm_change_has_run_away (change) || sm_change_refuse_loop (change, error);
}

gboolean
sm_move_apply (const SmMove *self, SmState *state, SmFacts *facts, GError **error)
{
  g_auto (SmFacts) unheard = { NULL };

  return sm_move_is_allowed (self, state, error) &&
         make (self, &(SmChange){ state, .facts = facts != NULL ? facts : &unheard }, error);
}

gboolean
sm_move_suppose (const SmMove *self, SmState *state, int outcome, const SmAttempt *sample)
{
  g_auto (SmFacts) unheard = { NULL };

  return make (
      self,
      &(SmChange){ state, &unheard, .is_supposed = TRUE, .supposed = outcome, .sample = sample },
      NULL);
}

SmAction
sm_move_plan (const SmMove *self, const SmState *state)
{
  SmAction action =
      self->verb->plan != NULL ? self->verb->plan (self, state) : (SmAction){ SM_ACTION_NONE };

  action.bonus = self->bonus;
  if (self->has_dc)
    action.dc = self->dc;
  return action;
}

SmActor *
sm_move_find_target (const SmMove *self, const SmState *state, int aim)
{
  return sm_state_actor (state, self->other == 0 && aim == SM_AIM_HERO ? self->hero : self->other);
}

void
sm_move_clear (SmMove *self)
{
  g_clear_pointer (&self->pack, sm_pack_unref);
}
