#include "sm-permit.h"

#include "sm-error.h"
#include "sm-moves.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

/* Beside these, a phone may make whatever is in its hero's list of moves. */
static const SmVerb *const own_verbs[] = {
  &sm_verb_check,       &sm_verb_attack,    &sm_verb_defend,
  &sm_verb_rest,        &sm_verb_ability,   &sm_verb_use,
  &sm_verb_option,      &sm_verb_again,     &sm_verb_choose,
  &sm_verb_spend,       &sm_verb_roll,      &sm_verb_hero_set,
  &sm_verb_hero_rename, &sm_verb_condition, &sm_verb_give,
  &sm_verb_pass,        &sm_verb_drop,      NULL
};
static const SmVerb *const shared_verbs[] = { &sm_verb_hero_add,       &sm_verb_round,
                                              &sm_verb_enemies_attack, &sm_verb_continue,
                                              &sm_verb_deck_reorder,   NULL };

static gboolean
is_among (const SmVerb *verb, const SmVerb *const *verbs)
{
  while (*verbs != NULL && *verbs != verb)
    verbs++;
  return *verbs != NULL;
}

gboolean
sm_permit_verb (const SmVerb *verb, const char *word, GError **error)
{
  return is_among (verb, own_verbs) || is_among (verb, shared_verbs) ||
         sm_refuse (error, _("A phone has no command “%s”. That is for the host."),
                    verb != NULL ? verb->help.name : word);
}

static gboolean
require_hero (const SmHero *sender, GError **error)
{
  return sender != NULL || sm_refuse (error, _("Pick a hero who is at the table first."));
}

/* Whose move it is, or NULL if it is the whole table's. */
static const SmHero *
find_owner (const SmMove *move, const SmState *state)
{
  if (sm_state_is_waiting (state))
    return sm_state_hero (state, state->open.seat);
  if (move->verb == &sm_verb_again && state->last.kind != SM_ACTION_NONE && !state->last.whole_turn)
    return sm_state_hero (state, state->last.seat);
  return sm_state_actor (state, move->hero);
}

static gboolean
is_listed_order (const SmMove *move, const SmState *state)
{
  SmMove listed = sm_move_put_on_top (state->variant->deck, move->n_numbers - 1);

  return move->deck == listed.deck &&
         memcmp (move->numbers, listed.numbers, sizeof listed.numbers) == 0;
}

gboolean
sm_permit_move (const SmMove *move, const SmState *state, const SmHero *sender, GError **error)
{
  const SmHero *owner = find_owner (move, state);

  if (move->verb == &sm_verb_hero_add)
    return TRUE;
  if (!require_hero (sender, error))
    return FALSE;
  if (move->verb == &sm_verb_deck_reorder && !is_listed_order (move, state))
    return sm_refuse (error, _("A phone can only put one seen card on top."));
  return owner == NULL || owner == sender ||
         sm_refuse (error, _("That is for %s to do."), owner->name);
}

gboolean
sm_permit_undo (const SmEvent *last, const SmHero *sender, GError **error)
{
  return require_hero (sender, error) &&
         (last->author == sender->actor.id ||
          sm_refuse (error, _("The last step was not %s's alone, so only the host can undo it."),
                     sender->name));
}
