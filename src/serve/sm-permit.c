#include "sm-permit.h"

#include "sm-error.h"
#include "sm-moves.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

gboolean
sm_permit_verb (const SmVerb *verb, const char *word, GError **error)
{
  return (verb != NULL && (verb->flags & SM_VERB_BY_PHONE) != 0) ||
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
