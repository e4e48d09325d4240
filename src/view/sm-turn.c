#include "sm-turn.h"

#include "sm-board.h"
#include "sm-choice.h"
#include "sm-keys.h"
#include "sm-move-list.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

typedef struct
{
  SmTurn *turn;
  const SmState *state;
  const SmSelection *selection;
  const SmHero *hero;
  SmMoves listed;
} Builder;

static SmControl *
add_move (Builder *self, SmMove move)
{
  SmTurn *turn = self->turn;
  gboolean is_kit = move.verb == &sm_verb_use || move.verb == &sm_verb_ability;

  if (sm_move_is_reroll (&move) && turn->reroll == SM_UNSET)
    turn->reroll = (int) turn->moves->len;
  if (is_kit && turn->kit == SM_UNSET)
    turn->kit = (int) turn->moves->len;
  return sm_controls_add_move (turn->moves, self->state, self->selection, move);
}

/* The suggested move comes first, so that the options are in view however many attacks there are.
 */
static void
add_suggested (Builder *self)
{
  if (self->listed.suggested == SM_UNSET)
    return;

  self->turn->mark = 0;
  add_move (self, *sm_moves_get (&self->listed, (guint) self->listed.suggested));
}

static void
add_listed (Builder *self, const SmVerb *verb)
{
  for (guint i = 0; i < self->listed.list->len; i++)
    if (sm_moves_get (&self->listed, i)->verb == verb && (int) i != self->listed.suggested)
      add_move (self, *sm_moves_get (&self->listed, i));
}

static void
add_options (Builder *self)
{
  const SmScene *scene = self->state->scene;

  for (guint i = 0; scene != NULL && i < scene->options.len; i++)
    if (sm_option_is_shown (scene->options.at[i], self->state))
      add_move (self, sm_move_take_option (self->hero, scene->options.at[i]))->key =
          g_strdup (SM_NUMBER ((int) i + 1));
}

/* A re-roll is out of reach nearly always, so it is shown only while it is not. */
static void
add_barred_abilities (Builder *self)
{
  for (guint t = 0; self->hero != NULL && t < self->hero->abilities->len; t++)
    {
      const SmAbility *ability = sm_hero_ability (self->hero, t)->ability;
      gboolean is_listed = sm_ability_is_reroll (ability);

      for (guint i = 0; i < self->listed.list->len; i++)
        is_listed |= sm_moves_get (&self->listed, i)->entry == ability;
      if (!is_listed)
        add_move (self, (SmMove){ &sm_verb_ability, self->hero->actor.id, .entry = ability });
    }
}

static SmControl *
add_intent (Builder *self, const char *text, const char *intent)
{
  SmControl *control = sm_controls_add (self->turn->moves, g_strdup (text));

  control->spoken = g_strdup (text);
  control->intent = intent;
  return control;
}

static void
add_ways_on (Builder *self)
{

  add_move (self, (SmMove){ .verb = &sm_verb_replay });
  add_intent (self, _("Rate this variant…"), "rate");
  add_intent (self, _("Another mission…"), "missions");
}

/* A lone hero with nobody to fight is how a first launch looks, so Enter leads on from there. */
static void
add_invitation (Builder *self)
{
  const SmState *state = self->state;
  if (state->heroes->len <= 1 && state->enemies->len == 0)
    self->turn->mark = (int) self->turn->moves->len;
  add_intent (self, _("Pick a party and a mission…"), "missions")->key =
      sm_keys_name ("win.missions", state->pack);
}

static void
add_moves (Builder *self)
{
  const SmState *state = self->state;

  if (sm_state_mission_is_over (state) && state->enemies->len == 0)
    {
      if (state->scene->next != NULL)
        add_suggested (self);
      add_ways_on (self);
      for (guint i = 0; i < self->listed.list->len; i++)
        if (sm_move_is_reroll (sm_moves_get (&self->listed, i)))
          add_move (self, *sm_moves_get (&self->listed, i));
      return;
    }

  add_suggested (self);
  add_options (self);
  add_listed (self, &sm_verb_attack);
  add_listed (self, &sm_verb_deck_reorder);
  add_listed (self, &sm_verb_use);
  add_listed (self, &sm_verb_ability);
  for (guint i = 0; sm_verbs[i] != NULL; i++)
    if ((sm_verbs[i]->flags & SM_VERB_OFFERED) != 0)
      add_listed (self, sm_verbs[i]);
  add_listed (self, &sm_verb_enemies_attack);
  add_listed (self, &sm_verb_round);
  if (sm_state_mission_is_over (state))
    add_ways_on (self);
  else if (state->mission == NULL && state->pack->missions.len > 0)
    add_invitation (self);
  add_barred_abilities (self);
}

static void
add_answers (Builder *self)
{
  g_autoptr (GPtrArray) choices = sm_state_list_choices (self->state);

  g_ptr_array_extend_and_steal (self->turn->moves,
                                sm_view_moves (self->state, self->selection, &self->listed));
  for (guint i = 0; i < choices->len; i++)
    ((SmControl *) self->turn->moves->pdata[i])->key = sm_choice_name_key (choices->pdata[i]);
  self->turn->mark = self->selection->cursor;
}

static char *
describe_standing (const SmState *state, const SmHero *hero)
{

  g_autofree char *marks = sm_view_action_marks (state, hero);

  return g_strdup_printf ("%d\u00A0/\u00A0%d%s", hero->actor.health, hero->actor.max_health, marks);
}

/* The mission's first counter on show is taken to be its clock. */
static char *
describe_clock (const SmState *state)
{
  const SmCounter *counter;

  for (guint i = state->pack->counters.len; (counter = sm_state_nth_counter (state, i)) != NULL;
       i++)
    if (!counter->hidden)
      return g_strdup_printf ("%s\u00A0%d", counter->entry.name, state->counters[i]);
  return g_strdup_printf (_("Round %d"), state->round);
}

static char *
make_aside (const Builder *self)
{
  g_autofree char *clock = describe_clock (self->state);
  g_autofree char *key = sm_keys_name ("win.reroll", self->state->pack);
  g_autofree char *reroll = g_strdup_printf (_("%s re-rolls"), key);

  if (self->selection->armed != SM_ACTION_NONE)
    return g_strdup (self->selection->armed == SM_ACTION_ATTACK
                         ? _("Attack which enemy?")
                         : _("Defend against which enemy?"));
  if (self->selection->bonus != 0)
    return g_strdup_printf (_("Bonus %s"), SM_SIGNED (self->selection->bonus));
  return self->turn->reroll != SM_UNSET ? g_strjoin (" · ", reroll, clock, NULL)
                                        : g_steal_pointer (&clock);
}

SmTurn *
sm_view_turn (const SmState *state, const SmSelection *selection)
{
  SmTurn *turn = g_new (SmTurn, 1);

  Builder self = { turn, state, selection,
                   .hero = sm_state_is_waiting (state) ? sm_state_next_hero (state, 0)
                                                       : sm_selection_hero (selection, state) };

  *turn =
      (SmTurn){ sm_control_array_new (), .mark = SM_UNSET, .kit = SM_UNSET, .reroll = SM_UNSET };
  sm_moves_list (&self.listed, state, self.hero);
  sm_moves_add_rerolls (&self.listed, state, self.hero);
  (sm_state_is_waiting (state) ? add_answers : add_moves) (&self);
  sm_moves_clear (&self.listed);

  if (selection->mark > 0 && !sm_state_is_waiting (state))
    turn->mark = MIN (selection->mark, (int) turn->moves->len) - 1;
  for (guint i = 0; i < turn->moves->len; i++)
    ((SmControl *) turn->moves->pdata[i])->selected = (int) i == turn->mark;
  turn->actor = self.hero != NULL ? sm_text_shorten (self.hero->name) : NULL;
  turn->standing = self.hero != NULL ? describe_standing (state, self.hero) : NULL;
  turn->aside = make_aside (&self);
  return turn;
}

void
sm_turn_free (SmTurn *self)
{
  g_ptr_array_unref (self->moves);
  g_free (self->actor);
  g_free (self->standing);
  g_free (self->aside);
  g_free (self);
}

gboolean
sm_selection_takes_options (const SmSelection *selection, const SmState *state)
{
  return !selection->wants_target && sm_state_mission_is_under_way (state) &&
         state->scene->options.len > 0;
}

int
sm_selection_move_on (const SmSelection *selection, const SmState *state, gboolean is_new_round)
{
  const SmHero *hero = sm_selection_hero (selection, state);
  gboolean takes_turns = sm_state_is_in_turns (state) || state->enemies->len > 0;

  if (hero == NULL || sm_state_is_waiting (state) || (!takes_turns && hero->actor.health > 0))
    return selection->seat;
  return (int) sm_state_seat (
      state, sm_state_next_hero (state, is_new_round ? 0 : (guint) selection->seat)->actor.id);
}
