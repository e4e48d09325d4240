#include "sm-player.h"

#include "sm-action.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <math.h>

/* Sooner is a little better, and going round in circles gets worse each time. */
#define PATIENCE 0.9995

#define COST_OF_A_REPEAT 0.004

/* The fit cannot be trusted to tell that waiting about is worse than going on, as it would have to
 * get two scenes right to within one action. So each idle move in a row costs this share. */
#define COST_OF_IDLING 0.3

/* A pick can throw a success away for nothing, so a young fit's whim would lose every game and
 * leave it nothing to learn from. Another card than the suggested one must be this much better. */
#define COST_OF_OVERRULING 0.1

#define MOST_CURIOSITY 0.15
#define PERSISTENCE 0.8
#define SHARE_OF_WANDERERS 0.2
#define SHARE_OF_WAITERS 0.25 /* of the wanderers, where the rules read the round */

enum
{
  MANY_MOVES = 24,
  THOROUGH_STEP = 6, /* when busy, only so often does it weigh what has hardly ever been best */
  MOST_WAITING = 40,
  MOST_WANDERING = 20 /* steps, at the start of a game that it learns from */
};

static double
draw (SmPlayer *self)
{
  return sm_random_next (&self->foresight.random) / (G_MAXUINT32 + 1.0);
}

static guint
draw_below (SmPlayer *self, guint bound)
{
  return sm_random_below (&self->foresight.random, bound);
}

void
sm_player_init (SmPlayer *self, const SmJudge *judge, SmOddsMemo *memo, guint64 seed)
{
  *self = (SmPlayer){ .foresight = { judge, memo } };
  sm_random_init (&self->foresight.random, seed);
}

void
sm_player_learn (SmPlayer *self, GArray *lessons, double usual_length)
{
  self->lessons = lessons;
  self->curiosity = MIN (1 / usual_length, MOST_CURIOSITY);
  if (draw (self) < SHARE_OF_WANDERERS)
    self->n_wandering = 1 + draw_below (self, 1 + draw_below (self, MOST_WANDERING));
}

void
sm_player_clear (SmPlayer *self)
{
  sm_foresight_clear (&self->foresight);
  sm_moves_clear (&self->moves);
  g_clear_pointer (&self->imagined, sm_state_free);
  g_clear_pointer (&self->earlier, sm_state_free);
}

static const SmMove *
choose_carelessly (SmPlayer *self, const SmState *state)
{
  if (sm_state_mission_is_over (state))
    return NULL;
  sm_moves_list (&self->moves, state,
                 sm_state_next_hero (state, draw_below (self, state->heroes->len)));
  return sm_moves_get (&self->moves, draw_below (self, self->moves.list->len));
}

/* One decision in the making. */
typedef struct
{
  const SmState *state;   /* as the player imagines it */
  const SmState *earlier; /* the same, for a re-roll */
  const SmHero *next;
  gboolean is_busy; /* in turns, with a hero to act and too many moves to weigh them all */
  SmLesson lesson;
  const SmMove *best;  /* NULL to leave it at the mission's end */
  SmProspect prospect; /* of that */
  double appeal;
} Choice;

/* Whether it matters now who takes the option: it may be tried only once, or leads away. */
static gboolean
is_decisive (const SmOption *option)
{
  return sm_option_is_check (option)
             ? option->once || sm_option_follow (option, SM_FAILURE) != NULL ||
                   sm_option_follow (option, SM_SUCCESS) != NULL
             : option->guard == NULL;
}

static gboolean
has_decisive_option (const SmScene *scene)
{
  for (guint i = 0; i < scene->options.len; i++)
    if (is_decisive (scene->options.at[i]))
      return TRUE;
  return FALSE;
}

/* In turns everybody gets to act, so among many moves only the next hero's are listed, and the
 * others' options where it matters who takes them. Returns whether it came to that. */
static gboolean
list_moves (SmPlayer *self, const SmState *state)
{
  const SmHero *next = sm_state_next_hero (state, 0);
  gboolean is_busy;

  sm_moves_list (&self->moves, state, next);
  if (sm_state_is_waiting (state))
    return FALSE;
  is_busy = sm_state_is_in_turns (state) && sm_hero_is_due (next, state) &&
            self->moves.list->len * state->heroes->len > MANY_MOVES;
  if (is_busy)
    sm_moves_add_rerolls (&self->moves, state, next);
  for (guint seat = 0; seat < state->heroes->len; seat++)
    if (sm_state_hero (state, seat) != next && (!is_busy || has_decisive_option (state->scene)))
      sm_moves_add_hero (&self->moves, state, sm_state_hero (state, seat), is_busy);
  return is_busy;
}

static gboolean
are_alike (const SmEnemy *a, const SmEnemy *b)
{
  return a->kind == b->kind && a->actor.at == b->actor.at && a->tactic == b->tactic &&
         a->actor.health == b->actor.health && a->actor.actions == b->actor.actions &&
         a->actor.conditions->len + b->actor.conditions->len == 0 && a->prey == b->prey;
}

static gboolean
has_twin (const SmState *state, const SmActor *target)
{
  for (guint i = 0; target->is_enemy && state->enemies->pdata[i] != target; i++)
    if (are_alike (state->enemies->pdata[i], (const SmEnemy *) target))
      return TRUE;
  return FALSE;
}

static gboolean
is_worth_weighing (const Choice *choice, const SmMove *move)
{
  const SmState *state = choice->state;

  if (sm_state_mission_is_over (state))
    return sm_move_is_reroll (move);
  /* Doing nothing is never worse than losing the action. */
  if (move->verb == &sm_verb_round)
    return !choice->is_busy;
  if (choice->is_busy && move->verb == &sm_verb_option && move->hero != choice->next->actor.id)
    return is_decisive (move->entry);
  return move->other == 0 || !has_twin (state, sm_state_actor (state, move->other));
}

/* A copy of the state that holds nothing a player could not know. */
static const SmState *
imagine (SmPlayer *self, SmState **copy, const SmState *state)
{
  const SmCounter *counter;

  if (state->mission == NULL ||
      !sm_lore_has_secrets (sm_judge_lore (self->foresight.judge, state->mission)))
    return state;
  sm_state_assign (copy, state);
  for (guint i = 0; (counter = sm_state_nth_counter (state, i)) != NULL; i++)
    if (counter->hidden)
      (*copy)->counters[i] = counter->start;
  return *copy;
}

/* A card on top is worth the best check that could draw it. */
static SmProspect
weigh_order (SmPlayer *self, const Choice *choice, const SmMove *reorder)
{
  const SmState *state = choice->state;
  g_autoptr (SmState) ordered = sm_state_copy (state);
  SmProspect best = {
    .repeats = sm_foresight_count_visits (&self->foresight, choice->lesson.sight.key) - 1
  };
  SmSight sight;

  sm_move_suppose (reorder, ordered, SM_UNSET);
  for (guint i = 0; i < self->moves.list->len; i++)
    {
      const SmMove *move = sm_moves_get (&self->moves, i);
      SmAction action = sm_move_plan (move, state);
      double worth = sm_action_needs_check (&action, state)
                         ? sm_foresight_weigh (&self->foresight, ordered, move, &sight).worth
                         : 0;

      best.worth = MAX (best.worth, PATIENCE * worth);
    }
  return best;
}

static guint64
name_move (guint64 key, const SmMove *move)
{
  const SmEntry *entry = move->entry;

  return sm_key_mix (sm_key_mix (key, g_str_hash (move->verb->help.name)),
                     entry != NULL ? entry->index + 1 : 0);
}

static guint64
name_habit (const SmState *state, const SmMove *move)
{
  const SmHero *hero = sm_state_actor (state, move->hero);

  return name_move (sm_key_mix (state->mission->entry.index + 1,
                                state->scene->entry.index << 16 ^
                                    (hero != NULL ? hero->profession->entry.index : 0)),
                    move);
}

/* Whether the move that was last supposed only throws actions or an ability away. */
static gboolean
is_idle (const Choice *choice, const SmMove *move)
{
  const SmSight *supposed = &choice->lesson.supposed;

  if (move->verb == &sm_verb_round)
    return supposed->len > 0 && sm_state_is_in_turns (choice->state) &&
           sm_hero_is_due (choice->next, choice->state);
  return supposed->len > 0 && supposed->standing == choice->lesson.sight.standing;
}

/* Fills in the lesson's gamble, and what was supposed. */
static SmProspect
weigh (SmPlayer *self, Choice *choice, SmMove move)
{
  const SmJudge *judge = self->foresight.judge;
  SmLesson *lesson = &choice->lesson;
  SmProspect prospect;

  lesson->supposed.len = 0;
  if (sm_move_is_reroll (&move))
    move.earlier = choice->earlier;
  prospect = move.verb == &sm_verb_deck_reorder
                 ? weigh_order (self, choice, &move)
                 : sm_foresight_weigh (&self->foresight, choice->state, &move, &lesson->supposed);
  prospect.is_gamble |=
      move.verb == &sm_verb_option && sm_lore_has_secrets (sm_judge_lore (judge, lesson->mission));
  prospect.is_idle = is_idle (choice, &move) && !sm_judge_knows (judge, &lesson->supposed);

  lesson->gamble =
      prospect.is_gamble && lesson->sight.len > 0
          ? sm_key_mix (name_move (lesson->sight.key, &move), move.hero << 16 ^ (guint) move.number)
          : 0;
  if (lesson->gamble != 0)
    prospect.worth = sm_judge_recall_gamble (judge, lesson->gamble, prospect.worth);
  prospect.worth *= prospect.is_idle ? pow (1 - COST_OF_IDLING, self->n_idle + 1) : PATIENCE;
  return prospect;
}

static void
note_habit (SmLesson *lesson, guint64 habit)
{
  if (lesson->n_habits < SM_MAX_HABITS &&
      (lesson->n_habits == 0 || lesson->habits[lesson->n_habits - 1] != habit))
    lesson->habits[lesson->n_habits++] = habit;
}

static gboolean
overrules_pick (const SmState *state, const SmMove *move)
{
  const SmPrompt *prompt = sm_state_awaited_choice (state);

  return prompt != NULL && prompt->kind == SM_PROMPT_PICK &&
         (guint) move->number != prompt->suggested + 1;
}

static void
weigh_all (SmPlayer *self, Choice *choice, gboolean is_thorough)
{
  for (guint i = 0; i < self->moves.list->len; i++)
    {
      const SmMove *move = sm_moves_get (&self->moves, i);
      guint64 habit = choice->is_busy ? name_habit (choice->state, move) : 0;
      SmProspect prospect;
      double appeal;

      if (!is_worth_weighing (choice, move) ||
          (!is_thorough && sm_judge_doubts (self->foresight.judge, habit)))
        continue;
      if (choice->is_busy && is_thorough)
        note_habit (&choice->lesson, habit);
      prospect = weigh (self, choice, *move);
      appeal = prospect.worth -
               COST_OF_A_REPEAT * prospect.repeats * (prospect.repeats + prospect.worth);
      if (overrules_pick (choice->state, move))
        appeal *= 1 - COST_OF_OVERRULING;
      if (appeal <= choice->appeal)
        continue;
      choice->best = move;
      choice->prospect = prospect;
      choice->appeal = appeal;
      choice->lesson.best_habit = habit;
    }
}

/* Half the time one of the scene's options, as those are few among the moves and matter most. A
 * wanderer tends to repeat itself, which finds what takes five turns of a crank. */
static const SmMove *
stray (SmPlayer *self)
{
  const SmMove *move = NULL;

  if (self->n_wandering > 0 && draw (self) < PERSISTENCE)
    for (guint i = 0; i < self->moves.list->len; i++)
      if (name_move (0, sm_moves_get (&self->moves, i)) == self->last_stray)
        return sm_moves_get (&self->moves, i);
  for (guint tries = draw (self) < 0.5 ? 1 : 16;
       tries > 0 && (move == NULL || move->verb != &sm_verb_option); tries--)
    move = sm_moves_get (&self->moves, draw_below (self, self->moves.list->len));
  self->last_stray = name_move (0, move);
  return move;
}

/* No run of strays is long enough to find what comes of sitting out a dozen rounds. */
static const SmMove *
wait_or_stray (SmPlayer *self, const SmLore *lore)
{
  if (self->lessons->len == 0 && self->n_wandering > 0 && sm_lore_reads_round (lore) &&
      draw (self) < SHARE_OF_WAITERS)
    {
      self->is_waiter = TRUE;
      self->n_wandering = 1 + draw_below (self, MOST_WAITING);
    }
  for (guint i = 0; self->is_waiter && self->n_wandering > 0 && i < self->moves.list->len; i++)
    if (sm_moves_get (&self->moves, i)->verb == &sm_verb_round)
      return sm_moves_get (&self->moves, i);
  return stray (self);
}

static const SmMove *
learn (SmPlayer *self, Choice *choice)
{
  SmLesson *lesson = &choice->lesson;
  const SmLore *lore = sm_judge_lore (self->foresight.judge, lesson->mission);
  gboolean strays = !sm_state_mission_is_over (choice->state) &&
                    (self->n_wandering > 0 || draw (self) < self->curiosity);
  const SmMove *move = strays ? wait_or_stray (self, lore) : choice->best;

  self->n_wandering -= self->n_wandering > 0;
  lesson->depth = sm_lore_depth (lore, choice->state->scene);
  lesson->best = choice->prospect.worth;
  lesson->strays = move != choice->best;
  lesson->gamble = 0;
  if (move != NULL && (lesson->strays || choice->prospect.is_gamble))
    weigh (self, choice, *move);

  /* The step before had reckoned with the answer or the re-roll already. */
  if (lesson->sight.len == 0 || sm_move_is_reroll (choice->best))
    {
      lesson->expected = lesson->best;
      lesson->sight.len = 0;
    }
  g_array_append_vals (self->lessons, lesson, 1);
  return move;
}

static const SmMove *
choose_carefully (SmPlayer *self, const SmState *state, const SmState *earlier)
{
  Choice choice = { imagine (self, &self->imagined, state), imagine (self, &self->earlier, earlier),
                    .lesson.mission = state->mission };
  gboolean is_thorough;

  choice.next = sm_state_next_hero (choice.state, 0);
  choice.is_busy = list_moves (self, state);
  if (!sm_state_is_waiting (state) || state->open.whole_turn)
    choice.lesson.expected =
        sm_foresight_appraise (&self->foresight, choice.state, &choice.lesson.sight);
  choice.prospect.worth = choice.lesson.expected;
  choice.appeal = sm_state_mission_is_over (state) ? choice.lesson.expected : -G_MAXDOUBLE;
  sm_foresight_tread (&self->foresight, choice.lesson.sight.key);

  is_thorough = !choice.is_busy || draw_below (self, THOROUGH_STEP) == 0;
  weigh_all (self, &choice, is_thorough);
  /* A habit is no reason to make a move that loses much. */
  if (!is_thorough && choice.appeal < (1 - COST_OF_IDLING) * choice.lesson.expected)
    weigh_all (self, &choice, TRUE);

  if (choice.best != NULL && choice.best->verb != &sm_verb_round)
    self->n_idle = choice.prospect.is_idle ? self->n_idle + 1 : 0;
  return self->lessons != NULL ? learn (self, &choice) : choice.best;
}

const SmMove *
sm_player_choose (SmPlayer *self, const SmState *state, const SmState *earlier)
{
  return self->foresight.judge != NULL ? choose_carefully (self, state, earlier)
                                       : choose_carelessly (self, state);
}
