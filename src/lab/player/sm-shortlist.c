#include "sm-shortlist.h"

#include "sm-names.h"
#include "sm-turns.h"
#include "sm-verb.h"

enum
{
  MANY_MOVES = 24
};

/* Whether it matters now who takes the option: it may be tried only once, or leads away. */
static gboolean
is_decisive (const SmOption *option)
{
  return sm_option_is_check (option)
             ? option->once || sm_option_follow (option, SM_FAILURE) != NULL ||
                   sm_option_follow (option, SM_SUCCESS) != NULL
             : option->needs != NULL || option->at != NULL ||
                   (option->guard != NULL && sm_formula_reads (option->guard, SM_NAME_HAS)) ||
                   option->once;
}

static gboolean
has_decisive_option (const SmScene *scene)
{
  for (guint i = 0; i < scene->options.len; i++)
    if (is_decisive (scene->options.at[i]))
      return TRUE;
  return FALSE;
}

/* In turns everybody gets to act, so among many moves only the @next hero's are listed, and the
 * others' options where it matters who takes them. Returns whether it came to that. */
static gboolean
list_moves (SmMoves *moves, const SmState *state, const SmHero *next)
{
  gboolean is_busy;

  sm_moves_list (moves, state, next);
  if (sm_state_is_waiting (state))
    return FALSE;
  is_busy = sm_state_is_in_turns (state) && sm_hero_is_due (next, state) &&
            moves->list->len * state->heroes->len > MANY_MOVES;
  if (is_busy)
    sm_moves_add_rerolls (moves, state, next);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    if (sm_state_hero (state, seat) != next && (!is_busy || has_decisive_option (state->scene)))
      sm_moves_add_hero (moves, state, sm_state_hero (state, seat), is_busy);
  return is_busy;
}

static gboolean
are_alike (const SmEnemy *a, const SmEnemy *b)
{
  return a->kind == b->kind && a->actor.at == b->actor.at && a->tactic == b->tactic &&
         a->actor.health == b->actor.health && a->actor.actions == b->actor.actions &&
         a->actor.conditions->len + b->actor.conditions->len == 0;
}

static gboolean
is_unharmed (const SmActor *actor)
{
  return actor->health == actor->max_health && actor->conditions->len == 0;
}

/* One target among several that are alike is enough to weigh. */
static gboolean
has_twin (const SmState *state, const SmActor *user, const SmActor *target)
{
  if (!target->is_enemy)
    return target != user && is_unharmed (target) && is_unharmed (user) && user->actions > 0;
  for (guint i = 0; state->enemies->pdata[i] != target; i++)
    if (are_alike (state->enemies->pdata[i], (const SmEnemy *) target))
      return TRUE;
  return FALSE;
}

static gboolean
is_worth_weighing (const SmState *state, const SmMove *move, const SmHero *next, gboolean is_busy)
{
  if (sm_state_mission_is_over (state))
    return sm_move_is_reroll (move);
  if (move->verb == &sm_verb_option && move->hero != next->actor.id &&
      (is_busy || !sm_option_is_check (move->entry)))
    return is_decisive (move->entry);
  /* An attack names its weapon. */
  if (move->verb == &sm_verb_use && move->other == 0 && sm_item_is_readied (move->entry))
    return FALSE;
  return move->other == 0 ||
         !has_twin (state, sm_state_actor (state, move->hero), sm_state_actor (state, move->other));
}

void
sm_moves_shortlist (SmMoves *moves, const SmState *state, GPtrArray *shortlist)
{
  const SmHero *next = sm_state_next_hero (state, 0);
  gboolean is_busy = list_moves (moves, state, next);

  g_ptr_array_set_size (shortlist, 0);
  for (guint i = 0; i < moves->list->len; i++)
    if (is_worth_weighing (state, sm_moves_get (moves, i), next, is_busy))
      g_ptr_array_add (shortlist, (gpointer) sm_moves_get (moves, i));
}
