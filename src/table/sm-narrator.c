#include "sm-narrator.h"

#include "sm-counters.h"
#include "sm-headline.h"
#include "sm-scope.h"
#include "sm-text.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

enum
{
  MOST_DICE_TOLD = 12
};

typedef struct
{
  const SmState *before, *state;
  const SmEvent *previous;
  const SmCommand *command;
  SmEvent *event;
  const SmFact *last_scene; /* the one that the party has come to rest in */
  const SmFact *attack;     /* a single one */
  const SmFact *ending;
  gboolean ends_round, ends_enemy_turn;
  const SmAttempt *roll; /* of the enemy's attack that is about to be told */
  const char *result;    /* the pack's own name for the verdict that is about to be told */
} Narrator;

static SmPhrase *
word (const char *wording, const SmFact *fact)
{
  g_autofree char *who = fact->who != NULL ? sm_actor_title (fact->who) : NULL;
  g_autofree char *other = fact->other != NULL ? sm_actor_title (fact->other) : NULL;
  const char *members[] = { who,
                            other,
                            fact->what != NULL ? ((const SmEntry *) fact->what)->name : NULL,
                            fact->text,
                            fact->more,
                            SM_NUMBER (fact->amount),
                            SM_NUMBER (fact->total) };
  const char *args[G_N_ELEMENTS (members) + 1] = { NULL };
  const char *name = strchr (wording, '{');

  for (guint i = 0, n_args = 0; i < G_N_ELEMENTS (members) && name != NULL; i++)
    if (members[i] != NULL)
      {
        args[n_args++] = members[i];
        name = strchr (name + 1, '{');
      }
  return sm_phrase_new_from_strv (wording, args);
}

static void
tell (Narrator *self, const char *wording, const SmFact *fact)
{
  sm_event_add_line (self->event, word (wording, fact));
}

static void
tell_detail (Narrator *self, const char *wording, const SmFact *fact)
{
  sm_event_mark_detail (self->event, self->event->lines->len);
  tell (self, wording, fact);
}

static void
set_verdict (Narrator *self, SmOutcome tone, const char *headline, SmPhrase *consequence)
{
  sm_event_set_headline (self->event, tone,
                         self->result != NULL
                             ? sm_phrase_new ("{text}", g_steal_pointer (&self->result), NULL)
                             : sm_phrase_new (headline, NULL));
  self->event->consequence = consequence;
}

static void
tally (Narrator *self, SmTally kind, int amount)
{
  self->event->tallies[kind] = MIN (self->event->tallies[kind] + amount, SM_MAX_VALUE);
}

static SmImpact *
touch (Narrator *self, const SmActor *actor)
{
  g_autofree char *name = sm_actor_title (actor);
  SmImpact *impact = sm_impacts_ensure (self->event->impacts, name, actor->is_enemy);

  impact->health = actor->health;
  return impact;
}

static void
tally_wound (Narrator *self, const SmActor *actor, int lost)
{
  SmImpact *impact = touch (self, actor);

  impact->lost = MIN (impact->lost + lost, SM_MAX_VALUE);
  tally (self, actor->is_enemy ? SM_TALLY_DEALT : SM_TALLY_TAKEN, lost);
}

static void
tell_stage (Narrator *self, const SmFact *fact)
{
  const SmCondition *condition = fact->what;

  sm_impact_add_stage (touch (self, fact->who),
                       (SmStageChange){ (char *) condition->entry.name, fact->before, fact->amount,
                                        condition->stages, condition->modifier > 0 });
  tell_detail (self, fact->wording, fact);
}

/* Tells of the @count enemies from @fact on, which are alike. */
static void
tell_arrivals (Narrator *self, const SmFact *fact, guint count)
{
  /* By whether it is the title, whether there are several, and whether there is a map. */
  static const char *const wordings[2][2][2] = {
    { { N_("{enemy} appears."), N_("{enemy} appears in {section}.") },
      { N_("{enemy} {letters} appear."), N_("{enemy} {letters} appear in {section}.") } },
    { { N_("{enemy} appears"), N_("{enemy} appears in {section}") },
      { N_("{enemy} {letters} appear"), N_("{enemy} {letters} appear in {section}") } },
  };
  const char *wording = wordings[fact->amount][count > 1][fact->what != NULL];
  g_autoptr (GString) labels = g_string_new (NULL);
  SmFact group = { .what = ((const SmEnemy *) fact->who)->kind,
                   .more = fact->what != NULL ? ((const SmEntry *) fact->what)->name : NULL };

  for (guint i = 0; i < count; i++)
    sm_text_append (labels, ", ", ((const SmEnemy *) fact[i].who)->label);
  group.text = labels->str;
  tally (self, SM_TALLY_ARRIVED, (int) count);
  if (!fact->amount)
    {
      tell (self, wording, count > 1 ? &group : fact);
      return;
    }
  sm_phrase_free (self->event->title);
  self->event->title = word (wording, count > 1 ? &group : fact);
  self->event->label = *labels->str;
}

static gboolean
is_same_walk (const SmFact *a, const SmFact *b)
{
  return b->kind == SM_FACT_WALK && a->what == b->what && a->section == b->section;
}

/* The table moves its miniatures first, and those that go the same way together. */
static void
tell_walks (Narrator *self, const GArray *facts)
{
  g_autoptr (GArray) walks = g_array_new (FALSE, FALSE, sizeof (SmFact));

  for (const SmFact *fact = (const SmFact *) facts->data;
       fact < (const SmFact *) facts->data + facts->len; fact++)
    {
      SmFact *last = walks->len > 0 ? &g_array_index (walks, SmFact, walks->len - 1) : NULL;

      if (fact->kind == SM_FACT_WALK && last != NULL && last->who == fact->who)
        last->section = fact->section;
      else if (fact->kind == SM_FACT_WALK)
        g_array_append_vals (walks, fact, 1);
    }
  for (guint i = 0; i < walks->len; i++)
    {
      SmFact walk = g_array_index (walks, SmFact, i);
      g_autoptr (GString) labels = g_string_new (NULL);

      for (guint j = i; walk.kind == SM_FACT_WALK && j < walks->len; j++)
        if (is_same_walk (&walk, &g_array_index (walks, SmFact, j)))
          {
            sm_text_append (labels, ", ",
                            ((const SmEnemy *) g_array_index (walks, SmFact, j).who)->label);
            g_array_index (walks, SmFact, j).kind = SM_FACT_REMARK;
          }
      if (labels->len > 0 && walk.what != walk.section)
        sm_event_add_line (self->event,
                           sm_phrase_new (SM_WALK_WORDING, labels->str,
                                          ((const SmEntry *) walk.what)->name,
                                          walk.section->entry.name,
                                          SM_NUMBER (sm_section_number (walk.section)), NULL));
    }
}

static void
tell_health (Narrator *self, const SmFact *fact)
{
  if (fact->amount < 0)
    tally_wound (self, fact->who, -fact->amount);
  else
    touch (self, fact->who)->regained += fact->amount;
  if (fact->amount > 0 && !fact->who->is_enemy)
    tally (self, SM_TALLY_HEALED, fact->amount);
  tell_detail (self,
               fact->amount < 0 ? N_("{hero} loses {count} health and has {health} left.")
                                : N_("{hero} regains {count} health and has {health}."),
               &(SmFact){ .who = fact->who, .amount = ABS (fact->amount), .total = fact->total });
}

static void
tell_fall (Narrator *self, const SmFact *fact)
{
  tally (self, fact->who->is_enemy ? SM_TALLY_DEFEATED : SM_TALLY_DOWN, 1);
  tell_detail (self, fact->who->is_enemy ? N_("{enemy} is defeated.") : N_("{hero} is down."),
               fact);
}

/* A front end shows the scene that the party is in. One that it only passes through is told. */
static void
tell_scene (Narrator *self, const SmFact *fact)
{
  self->event->enters_scene = TRUE;
  self->event->n_before_scene = (int) self->event->lines->len;
  if (fact != self->last_scene)
    tell (self, "{text}", &(SmFact){ .text = ((const SmScene *) fact->what)->text });
}

static void
tell_ending (Narrator *self, const SmFact *fact)
{
  SmEvent *event = self->event;
  gboolean is_won = fact->amount == SM_ENDING_WON;
  gboolean has_verdict = event->headline != NULL && event->tone != SM_UNSET;

  event->ends_mission = TRUE;
  if (self->state->wiped_out)
    tell (self, N_("Every hero is down."), fact);

  /* The verdict of a hero's own check stays the headline, unless it would pass for good news. */
  if (fact->amount != SM_UNSET &&
      (has_verdict ? !is_won && sm_outcome_is_success ((SmOutcome) event->tone)
                   : fact->in_turn || self->ends_round || self->ends_enemy_turn))
    self->ending = fact;
  else
    tell (self,
          fact->amount == SM_UNSET ? N_("The mission is over.")
          : is_won                 ? N_("The mission is won.")
                                   : N_("The mission is lost."),
          &(SmFact){ .kind = fact->kind });
}

static void
show_card (Narrator *self, const SmFact *fact)
{
  SmPiece *card = sm_deck_to_piece (fact->what, (guint) fact->total, NULL);

  g_ptr_array_add (self->event->pieces, card);
  sm_event_add_line (self->event, sm_phrase_new (SM_SEEN_CARD_WORDING, SM_NUMBER (fact->amount),
                                                 card->spoken, NULL));
}

static void
tell_story (Narrator *self, const SmFact *fact)
{
  const SmStoryCard *card = ((const SmDeck *) fact->what)->cards.at[fact->total];

  g_ptr_array_add (self->event->pieces, sm_deck_to_piece (fact->what, (guint) fact->total, NULL));
  tell (self, card->text != NULL ? SM_STORY_WORDING : "{card}.",
        &(SmFact){ .text = card->name, .more = card->text });
}

static void
open_record (Narrator *self, const SmFact *fact)
{
  SmCheckRecord record = {
    .variant = (char *) self->state->variant->entry.id,
    .revision = (char *) self->state->variant->revision,
    .resolver = self->state->resolver,
    .by_enemy = fact->who->is_enemy,
    .odds = fact->odds,
    .outcome = SM_UNSET,
    .timed = !fact->in_turn && !self->command->is_untimed,
    .declared = self->command->begun != 0 ? self->command->begun : self->command->time,
  };

  g_ptr_array_add (self->event->records, sm_check_record_copy (&record));
}

/* The step that asked holds the check's record and, in an enemy turn, the story so far. */
static void
pick_up (Narrator *self, const SmFact *fact)
{
  const SmEvent *previous = self->previous;
  SmEvent *event = self->event;

  event->title = sm_phrase_copy (previous->title);
  event->continues = fact->in_turn;
  sm_impacts_add_all (event->impacts, previous->impacts);
  memcpy (event->tallies, previous->tallies, sizeof event->tallies);
  g_ptr_array_add (event->records, sm_check_record_copy (sm_event_last_record (previous)));
  sm_event_last_record (event)->timed &= !self->command->is_untimed;
  if (fact->amount)
    sm_event_last_record (event)->odds = fact->odds;
  event->n_told = self->command->is_unasked ? previous->n_told : previous->lines->len;
  g_byte_array_append (event->details, previous->details->data, previous->details->len);
  for (guint i = 0; i < previous->lines->len; i++)
    {
      sm_event_add_line (event, sm_phrase_copy (previous->lines->pdata[i]));
      sm_event_set_dice (event, i, sm_event_get_dice (previous, i));
    }
}

static SmPhrase *
make_question (const SmState *state, const SmActor *roller)
{
  const SmPrompt *prompt = sm_attempt_prompt (&state->attempt);
  g_autofree char *dice = NULL;

  if (state->resolver == SM_RESOLVER_TABLE)
    return sm_phrase_new (roller->is_enemy ? N_("How did the enemy do?") : N_("How did it go?"),
                          NULL);
  if (prompt->kind == SM_PROMPT_PICK)
    return sm_phrase_new (N_("Which card?"), NULL);
  if (prompt->kind == SM_PROMPT_AMOUNT)
    return sm_phrase_new (N_("Spend how much?"), NULL);
  dice = sm_attempt_list_rolls (&state->attempt);
  return dice != NULL ? sm_phrase_new (N_("Roll {dice}"), dice, NULL)
                      : sm_phrase_new (N_("Roll {count} × {die}"), SM_NUMBER ((int) prompt->count),
                                       prompt->die->entry.name, NULL);
}

static void
ask (Narrator *self, const SmFact *fact)
{
  const SmAttempt *attempt = &self->state->attempt;

  self->event->headline = make_question (self->state, fact->who);
  if (fact->other != NULL)
    {
      g_autofree char *roller = sm_actor_title (fact->who);
      g_autofree char *opponent = sm_actor_title (fact->other);

      self->event->consequence =
          sm_phrase_new (self->state->open.kind == SM_ACTION_DEFEND && !fact->who->is_enemy
                             ? N_("{roller} defends with {score} against {opponent}'s {target}")
                             : N_("{roller}: {score} against {opponent}'s {target}"),
                         roller, SM_NUMBER (sm_check_score (&attempt->check)), opponent,
                         SM_NUMBER (attempt->check.target), NULL);
    }
  sm_event_last_record (self->event)->timed = !self->command->is_untimed;
  g_ptr_array_extend_and_steal (self->event->pieces, sm_attempt_list_pieces (attempt));
}

static void
explain (Narrator *self, const SmFact *fact)
{
  self->roll = fact->in_turn ? fact->attempt : NULL;
  if (fact->in_turn)
    return;

  if (fact->attempt->check.profession != NULL)
    self->result = sm_attempt_name_verdict (fact->attempt);
  self->event->reason = (int) self->event->lines->len;
  sm_event_add_line (self->event, sm_attempt_explain (fact->attempt));
  g_ptr_array_extend_and_steal (self->event->pieces, sm_attempt_list_pieces (fact->attempt));
}

static void
close_record (Narrator *self, const SmFact *fact)
{
  SmCheckRecord *record = sm_event_last_record (self->event);

  record->outcome = (int) fact->outcome;
  record->decided = self->command->time;
}

static void
tell_attack_in_turn (Narrator *self, const char *wording, const SmFact *fact)
{
  g_autoptr (GPtrArray) pieces = self->roll != NULL ? sm_attempt_list_pieces (self->roll) : NULL;
  g_autoptr (GString) dice = g_string_new (NULL);

  for (guint i = 0; pieces != NULL && i < MIN (pieces->len, MOST_DICE_TOLD); i++)
    {
      const SmPiece *piece = pieces->pdata[i];

      sm_text_append_printf (dice, "\u00A0",
                             piece->shape == SM_PIECE_OBSTACLE_DIE ? "(%s)" : "[%s]", piece->face);
    }
  sm_event_set_dice (self->event, self->event->lines->len, dice->len > 0 ? dice->str : NULL);
  tell_detail (self, wording, fact);
  self->roll = NULL;
}

static void
tell_verdict (Narrator *self, const SmFact *fact)
{
  static const char *const wordings[SM_N_OUTCOMES] = { N_("{hero} fails critically."),
                                                       N_("{hero} fails."),
                                                       N_("{hero} succeeds."),
                                                       N_("{hero} succeeds critically.") };

  /* The numbers have done their work by now, and the table wants to know what was tried. */
  if (fact->text != NULL)
    {
      sm_phrase_free (self->event->title);
      self->event->title = word ("{hero}: {text}", fact);
    }
  self->event->news =
      self->result != NULL
          ? word ("{hero}: {text}.", &(SmFact){ .who = fact->who, .text = self->result })
          : word (wordings[fact->outcome], fact);
  set_verdict (self, fact->outcome, sm_outcome_names[fact->outcome], NULL);
}

static void
tell_miss (Narrator *self, const SmFact *fact)
{
  if (fact->in_turn)
    {
      tell_attack_in_turn (self, N_("{enemy} misses {hero}."), fact);
      return;
    }

  self->attack = fact;
  set_verdict (self, fact->outcome, fact->who->is_enemy ? N_("Safe") : N_("Miss"),
               word (N_("{name} is unharmed"), &(SmFact){ .who = fact->other }));
  self->event->news = word (N_("{enemy} misses {hero}."), fact);
}

static void
tell_hit (Narrator *self, const SmFact *fact)
{
  SmFact wound = { .who = fact->other, .amount = fact->amount, .total = fact->total };
  gboolean is_defeat = fact->other->is_enemy && fact->total == 0;
  gboolean is_critical =
      fact->outcome == SM_CRITICAL_SUCCESS || fact->outcome == SM_CRITICAL_FAILURE;

  tally_wound (self, fact->other, fact->lost);
  touch (self, fact->other)->was_hit = TRUE;
  tally (self, SM_TALLY_DEFEATED, is_defeat);
  if (fact->in_turn)
    {
      tell_attack_in_turn (self, N_("{enemy} hits {hero}: −{damage}, {health} left."), fact);
      return;
    }

  self->attack = fact;
  self->event->news = word (
      is_defeat     ? N_("{hero} defeats {enemy}.")
      : is_critical ? N_("{attacker} hits {target} critically: {damage} damage, {health} left.")
                    : N_("{attacker} hits {target}: {damage} damage, {health} left."),
      fact);
  if (is_defeat)
    set_verdict (self, fact->outcome, N_("Enemy down"),
                 word (N_("{name} −{damage}, out of play"), &wound));
  else
    set_verdict (self, fact->outcome, is_critical ? N_("Critical hit") : N_("Hit"),
                 word (N_("{name} −{damage}, {health} left"), &wound));
}

/* Whether the step sets a counter, on its way into a scene, that only a later scene will need. */
static gboolean
is_setting_up (const Narrator *self, const SmFact *fact)
{
  return self->last_scene != NULL && fact->what != NULL &&
         ((const SmEntry *) fact->what)->shape == &sm_counter_shape &&
         fact->amount == fact->total && !sm_counter_is_on_show (fact->what, self->state);
}

static void
narrate (Narrator *self, const SmFact *fact)
{
  switch (fact->kind)
    {
    case SM_FACT_MISSION:
    case SM_FACT_DEED:
      self->event->begins_mission |= fact->kind == SM_FACT_MISSION;
      sm_phrase_free (self->event->title);
      self->event->title = word (fact->wording, fact);
      break;
    case SM_FACT_REMARK:
      if (!is_setting_up (self, fact))
        tell (self, fact->wording, fact);
      break;
    case SM_FACT_DETAIL:
      tell_detail (self, fact->wording, fact);
      break;
    case SM_FACT_ARRIVAL:
      tell_arrivals (self, fact, 1);
      break;
    case SM_FACT_WALK:
      break;
    case SM_FACT_STORY:
      tell_story (self, fact);
      break;
    case SM_FACT_HEALTH:
      tell_health (self, fact);
      break;
    case SM_FACT_STAGE:
      tell_stage (self, fact);
      break;
    case SM_FACT_DOWN:
      tell_fall (self, fact);
      break;
    case SM_FACT_SCENE:
      tell_scene (self, fact);
      break;
    case SM_FACT_ENDING:
      tell_ending (self, fact);
      break;
    case SM_FACT_CARD:
      show_card (self, fact);
      break;
    case SM_FACT_DECLARED:
      open_record (self, fact);
      break;
    case SM_FACT_ANSWERED:
      pick_up (self, fact);
      break;
    case SM_FACT_ASKED:
      ask (self, fact);
      break;
    case SM_FACT_ROLLED:
      explain (self, fact);
      break;
    case SM_FACT_DECIDED:
      close_record (self, fact);
      break;
    case SM_FACT_VERDICT:
      tell_verdict (self, fact);
      break;
    case SM_FACT_MISS:
      tell_miss (self, fact);
      break;
    case SM_FACT_HIT:
      tell_hit (self, fact);
      break;
    case SM_FACT_TURN_OVER:
      self->ends_enemy_turn = TRUE;
      break;
    case SM_FACT_ROUND_END:
      self->ends_round = TRUE;
      break;
    }
}

static gboolean
is_echo (const SmFact *fact, const SmFact *first, const SmState *state, guint position)
{
  if (fact->kind == SM_FACT_ARRIVAL)
    return first->kind == SM_FACT_ARRIVAL && fact->what == first->what &&
           fact->amount == first->amount &&
           ((const SmEnemy *) fact->who)->kind == ((const SmEnemy *) first->who)->kind;
  return fact->for_all != NULL && fact->for_all == first->for_all && fact->what == first->what &&
         position < state->heroes->len && fact->who == state->heroes->pdata[position];
}

/* Tells the first facts in one line if they say the same of several, which leaves a scene's text
 * its room. Returns how many it has told. */
static guint
narrate_run (Narrator *self, const SmFact *facts, guint n_facts)
{
  guint count = 0;

  while (count < n_facts && is_echo (&facts[count], facts, self->state, count))
    count++;
  if (count < 2 || (facts->for_all != NULL && count < self->state->heroes->len))
    {
      narrate (self, facts);
      return 1;
    }
  if (facts->for_all != NULL)
    tell (self, facts->for_all, &(SmFact){ .what = facts->what });
  else
    tell_arrivals (self, facts, count);
  return count;
}

/* What has come within reach in the scene that the party stays in. No fact records that. */
static void
tell_progress (Narrator *self)
{
  const SmState *before = self->before;
  const SmState *state = self->state;
  const SmScene *scene = state->scene;
  const SmActor *hero = (const SmActor *) sm_state_next_hero (state, 0);

  if (!sm_state_mission_is_under_way (state) || scene != before->scene || self->event->enters_scene)
    return;
  if (scene->met != NULL && sm_state_passes (state, scene->met, hero) &&
      !sm_state_passes (before, scene->met, (const SmActor *) sm_state_next_hero (before, 0)))
    tell (self, N_("The objective is met."), &(SmFact){ 0 });
  for (guint i = 0; i < scene->options.len; i++)
    {
      const SmOption *option = scene->options.at[i];

      if (sm_option_is_shown (option, state) && sm_option_is_unlocked (option, state) &&
          (!sm_option_is_unlocked (option, before) || !sm_option_is_shown (option, before)))
        tell (self, N_("Now open: {option}."), &(SmFact){ .text = option->text });
    }
}

static void
finish_headline (Narrator *self)
{
  SmEvent *event = self->event;
  const SmFact *attack = self->attack;

  if (sm_state_is_waiting (self->state))
    return;
  if (attack != NULL)
    sm_event_mend_attack (event, touch (self, attack->other),
                          attack->kind == SM_FACT_HIT ? attack->amount : 0, attack->total);

  if (self->ending != NULL && self->ending->amount == SM_ENDING_WON)
    sm_event_set_headline (event, SM_SUCCESS, sm_phrase_new (N_("Mission won"), NULL));
  else if (self->ending != NULL)
    sm_event_set_headline (event, SM_FAILURE, sm_phrase_new (N_("Mission lost"), NULL));
  else if (self->ends_round || self->ends_enemy_turn)
    sm_event_head_with_party (event, self->ends_enemy_turn);
  else
    sm_event_mend_verdict (event,
                           event->ends_mission && sm_state_result (self->state) == SM_ENDING_WON);
}

SmEvent *
sm_narrate (const SmFacts *facts,
            const SmState *before,
            const SmState *state,
            const SmEvent *previous,
            const SmCommand *command)
{
  Narrator self = { before, state, previous, command, .event = sm_event_new (command->time) };
  gboolean has_walked = FALSE;

  for (guint i = 0; i < facts->list->len; i++)
    if (g_array_index (facts->list, SmFact, i).kind == SM_FACT_SCENE)
      self.last_scene = &g_array_index (facts->list, SmFact, i);

  for (guint i = 0; i < facts->list->len;)
    {
      const SmFact *fact = &g_array_index (facts->list, SmFact, i);

      if (!has_walked && (fact->kind == SM_FACT_WALK || fact->kind == SM_FACT_ROUND_END))
        {
          tell_walks (&self, facts->list);
          has_walked = TRUE;
        }
      i += narrate_run (&self, fact, facts->list->len - i);
    }
  tell_progress (&self);
  finish_headline (&self);
  return self.event;
}
