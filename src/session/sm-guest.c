#include "sm-guest.h"

#include "sm-command.h"
#include "sm-error.h"
#include "sm-moves.h"
#include "sm-referents.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

gboolean
sm_guest_has_verb (const SmVerb *verb)
{
  return verb != NULL && (verb->flags & SM_VERB_BY_PHONE) != 0;
}

static gboolean
refuse_late (const char *complaint, GError **error)
{
  return sm_refuse (error, _("%s Nothing was done: look, and try again."), complaint);
}

static gboolean
require_unchanged (
    const SmGuest *self, SmGame *game, const char *referent, const char *complaint, GError **error)
{
  gint64 revision;

  return sm_game_find_change (game, referent, &revision, error) &&
         (revision <= self->seen || refuse_late (complaint, error));
}

gboolean
sm_guest_knows_game (const SmGuest *self, SmGame *game, GError **error)
{
  const char *complaint = _("That was meant for a moment that this game does not know.");

  return (self->seen <= sm_game_revision (game) || refuse_late (complaint, error)) &&
         require_unchanged (self, game, "", complaint, error);
}

static gboolean
require_same_meaning (const SmGuest *self, SmGame *game, const SmMove *move, GError **error)
{
  g_autoptr (GArray) referents = sm_move_list_referents (move, sm_game_state (game));

  for (guint i = 0; self->seen < sm_game_revision (game) && i < referents->len; i++)
    if (!require_unchanged (self, game, g_array_index (referents, SmReferent, i).name,
                            g_array_index (referents, SmReferent, i).complaint, error))
      return FALSE;
  return TRUE;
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
  if (move->verb == &sm_verb_enemy_aim)
    return NULL;
  if (sm_state_is_waiting (state))
    return sm_state_hero (state, state->open.seat);
  if (move->verb == &sm_verb_again && state->last.kind != SM_ACTION_NONE && !state->last.whole_turn)
    return sm_state_hero (state, state->last.seat);
  return sm_state_actor (state, move->hero);
}

static gboolean
is_listed_order (const SmMove *move, const SmState *state)
{
  SmMove listed = sm_move_put_on_top (move->deck, move->n_numbers - 1);

  return (move->deck == state->variant->deck || sm_deck_is_story (move->deck)) &&
         memcmp (move->numbers, listed.numbers, sizeof listed.numbers) == 0;
}

static gboolean
permit_move (const SmMove *move, const SmState *state, const SmHero *sender, GError **error)
{
  const SmHero *owner = find_owner (move, state);

  if (move->verb == &sm_verb_hero_add)
    return TRUE;
  if (!require_hero (sender, error))
    return FALSE;
  if (sm_state_map (state) != NULL &&
      (move->verb == &sm_verb_defend ||
       (move->verb == &sm_verb_again && state->last.kind == SM_ACTION_DEFEND &&
        !state->last.whole_turn)))
    return sm_refuse (
        error,
        _("On a map the enemies attack as the round ends. A single defence is for the host."));
  if (move->verb == &sm_verb_deck_reorder && !is_listed_order (move, state))
    return sm_refuse (error, _("A phone can only put one seen card on top."));
  return owner == NULL || owner == sender ||
         sm_refuse (error, _("That is for %s to do."), owner->name);
}

static gboolean
require_no_question (const SmVerb *verb, const SmState *state, GError **error)
{
  return !sm_state_is_waiting (state) || (verb->flags & SM_VERB_ANSWERS) != 0 ||
         sm_refuse (error, _("A check is waiting. %s or the host must answer it first."),
                    sm_state_hero (state, state->open.seat)->name);
}

gboolean
sm_guest_may_step (const SmGuest *self, SmGame *game, const SmCommand *command, GError **error)
{
  const SmState *state = sm_game_state (game);
  const SmVerb *verb = sm_command_find_verb (command, NULL);
  g_auto (SmMove) move = { NULL };

  /* Before the command is parsed, as that may read a file. */
  if (!sm_guest_has_verb (verb))
    return sm_refuse (error, _("A phone has no command “%s”. That is for the host."),
                      verb != NULL ? verb->help.name : command->words[0]);
  return require_no_question (verb, state, error) &&
         sm_command_parse (command, state, &move, error) &&
         require_same_meaning (self, game, &move, error) &&
         permit_move (&move, state, sm_state_actor (state, self->receipt.hero), error);
}

gboolean
sm_guest_owns_step (const SmHero *hero, const SmEvent *step, GError **error)
{
  return require_hero (hero, error) &&
         (step->author == hero->actor.id ||
          sm_refuse (error,
                     _("The last step was not %s's. Its own player or the host can undo it."),
                     hero->name));
}

gboolean
sm_guest_may_undo (const SmGuest *self, SmGame *game, GError **error)
{
  return require_unchanged (self, game, SM_REFERENT_ALL,
                            _("There has been another step meanwhile."), error) &&
         sm_guest_owns_step (sm_state_actor (sm_game_state (game), self->receipt.hero),
                             sm_game_event (game), error);
}
