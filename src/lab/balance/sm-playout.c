#include "sm-playout.h"

#include "sm-action.h"
#include "sm-command.h"
#include "sm-ranking.h"
#include "sm-state-key.h"
#include "sm-turns.h"
#include "sm-verb.h"

typedef struct
{
  const SmPlayout *playout;
  SmState *state;
  SmState *earlier; /* before the last move that was no answer or re-roll */
  SmTotals totals;
  SmOdds odds;     /* of the open check */
  GPtrArray *path; /* every scene entered */
  guint earlier_path_length;
} Game;

/* As a set, in the pack's order: each profession once, before any comes twice. */
static void
draw_party (const SmSetup *self, SmRandom *random, const SmProfession **party)
{
  const SmList *professions = &self->pack->professions;
  guint n_drawn = 0;

  while (n_drawn < self->n_heroes)
    for (guint i = 0; i < professions->len && n_drawn < self->n_heroes; i++)
      if (sm_random_below (random, professions->len - i) < self->n_heroes - n_drawn)
        party[n_drawn++] = professions->at[i];
}

SmSetup
sm_setup_move_to_pack (SmSetup self, SmPack *pack)
{
  self.pack = pack;
  self.mission = pack->missions.at[self.mission->entry.index];
  self.variant = self.variant != NULL ? pack->variants.at[self.variant->entry.index] : NULL;
  for (guint i = 0; i < self.n_heroes && self.party[i] != NULL; i++)
    self.party[i] = pack->professions.at[self.party[i]->entry.index];
  return self;
}

SmState *
sm_setup_seat (const SmSetup *self, guint64 number)
{
  SmState *state = sm_state_new (self->pack, sm_key_mix (sm_key_mix (self->seed, 1), number));
  const SmProfession *drawn[SM_MAX_HEROES];
  const SmProfession *const *party = self->party[0] != NULL ? self->party : drawn;

  state->variant = self->variant;
  state->enemy_mode = self->enemy_mode;
  if (party == drawn)
    draw_party (self, &state->random, drawn);
  for (guint seat = 0; seat < self->n_heroes; seat++)
    sm_state_add_hero (state, NULL, party[seat]);
  return state;
}

/* Each counts once a game. */
static void
mark (Game *self, SmMarkKind kind, gconstpointer entry, gconstpointer other)
{
  sm_totals_mark (&self->totals, &(SmMark){ entry, other, kind });
}

static void
count_check (Game *self, const SmState *state)
{
  const SmAttempt *attempt = &state->attempt;
  gboolean succeeds = sm_outcome_is_success (attempt->verdict.outcome) !=
                      sm_action_is_rolled_by_enemy (&state->open, state);
  SmEffort effort = sm_attempt_measure_effort (attempt);

  /* An amount sets the odds of what follows, as it does in the playtest report. */
  if (attempt->n_answers > 1 && attempt->prompts[0].kind == SM_PROMPT_AMOUNT)
    {
      SmCheck check = attempt->check;

      check.spend = sm_prompt_amount (&attempt->prompts[0], (guint) attempt->answers[0].values[0]);
      self->odds = sm_odds_memo_get (self->playout->memo, state->variant, &check, NULL);
    }
  if (self->playout->checks != NULL)
    g_array_append_vals (self->playout->checks, &attempt->check, 1);
  self->totals.counts[SM_COUNT_CHECKS]++;
  self->totals.counts[SM_COUNT_PIECES] += effort.pieces;
  self->totals.counts[SM_COUNT_DECISIONS] += effort.decisions;
  self->totals.counts[SM_COUNT_FOREGONE] += sm_odds_are_foregone (&self->odds);
  self->totals.counts[SM_COUNT_CRITICALS] +=
      succeeds && attempt->verdict.outcome == SM_CRITICAL_SUCCESS;
  self->totals.counts[SM_COUNT_TASKS] += state->open.kind == SM_ACTION_CHECK;
  self->totals.counts[SM_COUNT_ATTACKS] += state->open.kind == SM_ACTION_ATTACK;
  self->totals.counts[SM_COUNT_DEFENCES] += state->open.kind == SM_ACTION_DEFEND;
  self->totals.counts[state->open.kind == SM_ACTION_ATTACK   ? SM_COUNT_HITS
                      : state->open.kind == SM_ACTION_DEFEND ? SM_COUNT_DODGES
                                                             : SM_COUNT_SUCCESSES] += succeeds;
}

static void
watch (SmFactKind kind, const SmState *state, gpointer data)
{
  Game *self = data;

  if (kind == SM_FACT_DECLARED)
    self->odds = sm_odds_memo_get (self->playout->memo, state->variant, &state->attempt.check,
                                   sm_state_pile (state));
  else if (kind == SM_FACT_ROLLED)
    count_check (self, state);
  else
    g_ptr_array_add (self->path, (gpointer) state->scene);
}

/* Marks the scenes passed. That waits for the end, as a re-roll may take some of them back. */
static void
mark_path (Game *self)
{
  const SmScene *const *path = (const SmScene *const *) self->path->pdata;

  for (guint i = 0; i < self->path->len; i++)
    {
      gboolean is_last = i + 1 == self->path->len;

      mark (self, SM_MARK_ARRIVED, path[i], NULL);
      if (i > 0)
        mark (self, SM_MARK_WENT, path[i - 1], path[i]);
      if (path[i]->ending == SM_ENDING_LOST)
        mark (self, SM_MARK_LOST, i > 0 && !path[i - 1]->ends ? path[i - 1] : path[i], NULL);
      else if (is_last && self->state->wiped_out)
        mark (self, SM_MARK_LOST, path[i], NULL);
      else if (is_last && sm_state_result (self->state) == SM_UNSET)
        mark (self, SM_MARK_STUCK, path[i], NULL);
    }
}

static void
mark_choice (Game *self, const SmMoves *offered, const SmMove *taken)
{
  gconstpointer last = NULL;

  for (guint i = 0; i < offered->list->len; i++)
    if (sm_moves_get (offered, i)->entry != NULL && sm_moves_get (offered, i)->entry != last)
      mark (self, SM_MARK_OFFERED, last = sm_moves_get (offered, i)->entry, NULL);
  if (taken->entry != NULL)
    mark (self, SM_MARK_TAKEN, taken->entry, NULL);
}

/* Whether the party was badly hurt before its last move, or that had to come in this very round. */
static gboolean
was_close (Game *self)
{
  SmState *state = self->earlier;
  int health = 0;
  int full = 0;

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      health += sm_state_hero (state, seat)->actor.health;
      full += sm_state_hero (state, seat)->actor.max_health;
    }
  if (sm_state_count_standing (state) < state->heroes->len || 3 * health <= full)
    return TRUE;
  g_ptr_array_set_size (state->enemies, 0);
  return sm_move_apply (&(SmMove){ .verb = &sm_verb_round }, state, NULL, NULL) &&
         sm_state_result (state) == SM_ENDING_LOST;
}

static void
count_game (Game *self)
{
  int result = sm_state_is_waiting (self->state) ? SM_UNSET : sm_state_result (self->state);

  self->totals.counts[SM_COUNT_GAMES] = 1;
  self->totals.counts[result == SM_UNSET        ? SM_COUNT_UNFINISHED
                      : result == SM_ENDING_WON ? SM_COUNT_WON
                                                : SM_COUNT_LOST] = 1;
  self->totals.counts[SM_COUNT_CLOSE] = result == SM_ENDING_WON && was_close (self);
  self->totals.counts[SM_COUNT_ROUNDS] += (guint) self->state->round;

  mark_path (self);
  for (guint seat = 0; seat < self->state->heroes->len; seat++)
    {
      mark (self, SM_MARK_SEATED, sm_state_hero (self->state, seat)->profession, NULL);
      if (result == SM_ENDING_WON)
        mark (self, SM_MARK_WON, sm_state_hero (self->state, seat)->profession, NULL);
    }
  sm_totals_add (self->playout->totals, &self->totals);
}

/* Returns FALSE, with the game as it was, if the move's effects go round in a loop. */
static gboolean
make (Game *self, SmMove move)
{
  g_auto (SmFacts) facts = { .watch = self->playout->totals != NULL ? watch : NULL, .data = self };
  guint64 n_checks = self->totals.counts[SM_COUNT_CHECKS];
  gboolean was_waiting = sm_state_is_waiting (self->state);
  GStrv words = self->playout->script != NULL ? sm_move_spell (&move, self->state) : NULL;

  if (sm_move_is_reroll (&move))
    {
      move.earlier = self->earlier;
      g_ptr_array_set_size (self->path, (int) self->earlier_path_length);
    }
  else if (!was_waiting)
    {
      sm_state_assign (&self->earlier, self->state);
      self->earlier_path_length = self->path->len;
    }
  if (!sm_move_apply (&move, self->state, &facts, NULL))
    {
      sm_state_assign (&self->state, self->earlier);
      g_ptr_array_set_size (self->path, (int) self->earlier_path_length);
      g_strfreev (words);
      return FALSE;
    }
  if (words != NULL)
    g_ptr_array_add (self->playout->script, words);
  self->totals.counts[SM_COUNT_CHECK_STEPS] +=
      !was_waiting &&
      (self->totals.counts[SM_COUNT_CHECKS] > n_checks || sm_state_is_waiting (self->state));
  return TRUE;
}

static void
play (Game *self, SmPlayer *player)
{
  static const SmMove go_on = { .verb = &sm_verb_continue };

  for (; self->totals.counts[SM_COUNT_STEPS] < SM_MAX_GAME_STEPS;
       self->totals.counts[SM_COUNT_STEPS]++)
    {
      const SmMove *move = sm_player_choose (player, self->state, self->earlier);

      if (move != NULL && self->playout->totals != NULL && self->playout->books != NULL)
        mark_choice (self, &player->moves, move);
      if (move == NULL &&
          (!self->playout->setup->follows_campaign || self->state->scene->next == NULL))
        return;
      if (move == NULL)
        self->totals.counts[SM_COUNT_ROUNDS] += (guint) self->state->round;
      if (!make (self, move != NULL ? *move : go_on))
        return;
    }
}

gboolean
sm_playout_run (const SmPlayout *self, guint64 number)
{
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  Game game = { self, sm_setup_seat (self->setup, number), .path = path };
  g_auto (SmPlayer) player;
  gboolean is_won;

  sm_player_init (&player, self->books, self->solution, self->style, self->memo,
                  sm_key_mix (sm_key_mix (self->setup->seed, 2), number));
  if (make (&game, (SmMove){ &sm_verb_mission, .entry = self->setup->mission }))
    play (&game, &player);
  is_won = sm_state_result (game.state) == SM_ENDING_WON;
  if (self->totals != NULL)
    count_game (&game);
  sm_totals_clear (&game.totals);
  sm_state_free (game.state);
  sm_state_free (game.earlier);
  return is_won;
}
