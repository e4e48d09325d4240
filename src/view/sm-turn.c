#include "sm-turn.h"

#include "sm-bearings.h"
#include "sm-board.h"
#include "sm-choice.h"
#include "sm-counters.h"
#include "sm-describe.h"
#include "sm-keys.h"
#include "sm-move-list.h"
#include "sm-offers.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name, *icon;
  const char *action;  /* whose key it has, if any */
  const char *absence; /* why it may have no move */
} kinds[] = {
  [SM_DO_SCENE] = { N_("Options"), "flag", NULL, N_("This scene has no options.") },
  [SM_DO_CHECK] = { NC_ ("verb", "Check"), "die", NULL, N_("Add a hero first.") },
  [SM_DO_ATTACK] = { NC_ ("verb", "Attack"), "target", "win.attack",
                     N_("There are no enemies in play.") },
  [SM_DO_DEFEND] = { NC_ ("verb", "Defend"), "shield", "win.defend",
                     N_("There are no enemies in play.") },
  [SM_DO_WALK] = { NC_ ("verb", "Walk"), "walk", "win.walk", N_("No way leads on.") },
  [SM_DO_USE] = { NC_ ("verb", "Use"), "bag", "win.kit",
                  N_("This hero has no item or ability to use.") },
  [SM_DO_REST] = { NC_ ("verb", "Rest"), "moon", NULL, N_("Add a hero first.") },
};

/* How well the move would do to start on. */
static int
rate (const SmControl *move)
{
  if (move->obstacle != NULL)
    return 0;
  return move->is_hopeless ? 1 : move->is_unlikely ? 2 : move->is_suggested ? 4 : 3;
}

int
sm_turn_find_best (const SmTurn *self, SmMoveKind kind)
{
  int best = SM_UNSET;

  for (guint i = 0; i < self->moves->len; i++)
    if (sm_controls_get (self->moves, i)->kind == kind &&
        (best == SM_UNSET || rate (sm_controls_get (self->moves, i)) >
                                 rate (sm_controls_get (self->moves, (guint) best))))
      best = (int) i;
  return best;
}

static const SmControl *
get_move (const SmTurn *self, int position)
{
  return position != SM_UNSET ? sm_controls_get (self->moves, (guint) position) : NULL;
}

/* A mission knows whose turn it is, so it suggests a move. Where that or every option is hopeless,
 * doing nothing is better, as it brings back tokens and hands on the turn. */
static int
suggest (const SmTurn *self, const SmState *state)
{
  const SmControl *option = get_move (self, sm_turn_find_best (self, SM_DO_SCENE));
  int rest = sm_turn_find_best (self, SM_DO_REST);

  for (guint i = 0; i < self->moves->len; i++)
    if (sm_controls_get (self->moves, i)->is_suggested)
      {
        int best = sm_turn_find_best (self, sm_controls_get (self->moves, i)->kind);

        if (!get_move (self, best)->is_hopeless && !get_move (self, best)->is_unlikely)
          return best;
        return option != NULL && rate (option) > 1 ? SM_UNSET : rest;
      }
  return sm_state_is_in_turns (state) && option != NULL && rate (option) == 1 ? rest : SM_UNSET;
}

static int
find_target (const SmTurn *self, int target)
{
  for (guint i = 0; i < self->moves->len; i++)
    if (sm_controls_get (self->moves, i)->kind == SM_DO_CHECK &&
        sm_controls_get (self->moves, i)->value == target)
      return (int) i;
  return SM_UNSET;
}

static gboolean
can_do (const SmTurn *self, SmMoveKind kind)
{
  const SmControl *best = get_move (self, sm_turn_find_best (self, kind));

  return best != NULL && best->obstacle == NULL;
}

static void
place_mark (SmTurn *self, const SmState *state, const SmSelection *selection)
{
  if (selection->wants_target)
    self->mark = find_target (self, selection->cursor);
  else if (selection->mark > 0)
    self->mark = MIN (selection->mark, (int) self->moves->len) - 1;
  else if (selection->armed != SM_DO_NOTHING_YET)
    self->mark = sm_turn_find_best (self, selection->armed);
  else if (sm_state_mission_is_under_way (state) ||
           (state->scene != NULL && state->scene->next != NULL))
    self->mark = suggest (self, state);

  if (self->mark != SM_UNSET)
    self->kind = get_move (self, self->mark)->kind;
  else if (!selection->wants_target && !can_do (self, SM_DO_SCENE) && can_do (self, SM_DO_WALK))
    self->kind = SM_DO_WALK;
  else if (!selection->wants_target && sm_turn_find_best (self, SM_DO_SCENE) != SM_UNSET)
    self->kind = SM_DO_SCENE;
  else
    self->kind = SM_DO_CHECK;
  self->anchor = self->mark != SM_UNSET ? self->mark : sm_turn_find_best (self, self->kind);
}

static char *
explain_absence (SmMoveKind kind, const SmState *state, const SmHero *hero)
{
  g_autoptr (GError) error = NULL;

  if (hero == NULL)
    return g_strdup (_("Add a hero first."));
  if (kind != SM_DO_SCENE && !sm_hero_may_act (hero, state, kind == SM_DO_WALK, &error))
    return g_strdup (error->message);
  if (kind == SM_DO_ATTACK && sm_state_map (state) != NULL && state->enemies->len > 0)
    return g_strdup (_("No enemy is in range."));
  return g_strdup (_(kinds[kind].absence));
}

/* They stay the same all through a mission, so that none moves under a finger. */
static void
add_kinds (SmTurn *self, const SmState *state, const SmHero *hero)
{
  for (SmMoveKind kind = SM_DO_SCENE; kind < G_N_ELEMENTS (kinds); kind++)
    {
      SmControl *control;

      if ((kind == SM_DO_SCENE && state->mission == NULL) ||
          (kind == SM_DO_DEFEND && sm_state_is_in_turns (state)) ||
          (kind == SM_DO_WALK && sm_state_map (state) == NULL))
        continue;

      control = sm_controls_add (self->kinds,
                                 g_strdup (kind == SM_DO_SCENE
                                               ? _(kinds[kind].name)
                                               : g_dpgettext2 (NULL, "verb", kinds[kind].name)));
      control->spoken = g_strdup (control->text);
      control->kind = kind;
      control->icon = kinds[kind].icon;
      control->key =
          kinds[kind].action != NULL ? sm_keys_name (kinds[kind].action, state->pack) : NULL;
      control->selected = kind == self->kind;
      if (sm_turn_find_best (self, kind) == SM_UNSET)
        control->obstacle = explain_absence (kind, state, hero);
    }
}

const SmControl *
sm_turn_find_kind (const SmTurn *self, SmMoveKind kind)
{
  for (guint i = 0; i < self->kinds->len; i++)
    if (sm_controls_get (self->kinds, i)->kind == kind)
      return sm_controls_get (self->kinds, i);
  return NULL;
}

static void
add_answers (SmTurn *self, const SmState *state, const SmSelection *selection, const SmHero *hero)
{
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);
  g_auto (SmMoves) listed = { NULL };

  sm_moves_list (&listed, state, hero);
  self->moves = sm_view_moves (state, selection, &listed);
  for (guint i = 0; i < choices->len; i++)
    ((SmControl *) self->moves->pdata[i])->key = sm_choice_name_key (choices->pdata[i]);
  /* While a friend's check holds the player up, the cursor is still on their own target. */
  self->mark = self->anchor =
      sm_selection_is_held_up (selection, state) ? SM_UNSET : selection->cursor;
}

/* The mission's first counter on show is taken to be its clock. */
static char *
describe_clock (const SmState *state)
{
  const SmCounter *counter;

  for (guint i = state->pack->counters.len; (counter = sm_state_nth_counter (state, i)) != NULL;
       i++)
    if (sm_counter_is_on_show (counter, state))
      return g_strdup_printf ("%s\u00A0%d", counter->entry.name, state->counters[i]);
  return g_strdup_printf (_("Round %d"), state->round);
}

static char *
make_aside (const SmTurn *self,
            const SmState *state,
            const SmSelection *selection,
            const SmHero *hero)
{
  SmPoolList pools =
      hero != NULL ? sm_hero_list_pools (hero, state->pack, state->variant) : (SmPoolList){ 0 };
  g_autofree char *key = sm_keys_name ("win.reroll", state->pack);
  GString *text = g_string_new (NULL);

  if (selection->bonus != 0)
    g_string_printf (text, _("Bonus %s"), SM_SIGNED (selection->bonus));
  else if (pools.len > 0 && pools.at[0].attribute == NULL)
    g_string_printf (text, pools.len > 1 ? "%s\u00A0%d\u00A0+\u00A0%d" : "%s\u00A0%d",
                     _(pools.at[0].resource->label), *pools.at[0].left,
                     *pools.at[pools.len - 1].left);
  /* With a section and conditions, the line is full. */
  else if (self->reroll != SM_UNSET && hero != NULL &&
           (hero->actor.at == NULL || hero->actor.conditions->len == 0))
    g_string_printf (text, _("%s re-rolls"), key);
  sm_text_take (text, " · ", describe_clock (state));
  return g_string_free (text, FALSE);
}

static void
describe_actor (SmTurn *self,
                const SmState *state,
                const SmSelection *selection,
                const SmHero *hero)
{
  g_autofree char *marks = sm_view_action_marks (state, hero);
  g_autofree char *walks = sm_describe_walks (state, hero);
  GString *conditions = g_string_new (NULL);

  for (guint i = 0; i < hero->actor.conditions->len; i++)
    sm_text_take (conditions, ", ", sm_describe_affliction (sm_actor_affliction (&hero->actor, i)));

  self->actor = sm_text_shorten (hero->name);
  self->standing =
      g_strdup_printf ("%d\u00A0/\u00A0%d%s", hero->actor.health, hero->actor.max_health, marks);
  self->conditions = g_string_free (conditions, FALSE);
  /* Translators: a hero, and an attribute or a skill. */
  self->heading = self->kind == SM_DO_CHECK && selection->trait != NULL
                      ? g_strdup_printf (_("%s's %s"), self->actor, selection->trait->name)
                  : self->kind == SM_DO_WALK ? g_strjoin (" · ", self->actor, walks, NULL)
                                             : g_strdup (self->actor);
}

SmTurn *
sm_view_turn (const SmState *state, const SmSelection *selection)
{
  SmTurn *self = g_new (SmTurn, 1);
  const SmHero *hero = sm_state_is_waiting (state) ? sm_state_next_hero (state, 0)
                                                   : sm_selection_hero (selection, state);

  *self = (SmTurn){ sm_control_array_new (), .mark = SM_UNSET, .reroll = SM_UNSET };
  if (sm_state_is_waiting (state))
    add_answers (self, state, selection, hero);
  else
    {
      self->moves = sm_view_offers (state, selection, hero);
      place_mark (self, state, selection);
      add_kinds (self, state, hero);
    }

  for (guint i = self->moves->len; i-- > 0;)
    {
      ((SmControl *) self->moves->pdata[i])->selected = (int) i == self->mark;
      if (sm_controls_get (self->moves, i)->is_reroll)
        self->reroll = (int) i;
    }
  self->invites = state->mission == NULL && state->heroes->len <= 1 && state->enemies->len == 0 &&
                  self->mark == SM_UNSET && !selection->wants_target &&
                  !sm_state_is_waiting (state);
  if (hero != NULL)
    describe_actor (self, state, selection, hero);
  self->aside = make_aside (self, state, selection, hero);
  return self;
}

void
sm_turn_free (SmTurn *self)
{
  g_ptr_array_unref (self->kinds);
  g_ptr_array_unref (self->moves);
  g_free (self->heading);
  g_free (self->actor);
  g_free (self->standing);
  g_free (self->conditions);
  g_free (self->aside);
  g_free (self);
}

/* Whether the two are the same move at like enemies. */
static gboolean
is_echo (const SmControl *move, const SmControl *before)
{
  return before != NULL && move->likeness != NULL &&
         g_strcmp0 (move->likeness, before->likeness) == 0 &&
         g_strcmp0 (move->caption, before->caption) == 0;
}

char *
sm_turn_speak (const SmTurn *self)
{
  const SmControl *kind = sm_turn_find_kind (self, self->kind);
  const SmControl *before = NULL;
  GString *text = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  if (self->mark != SM_UNSET)
    g_string_printf (text, _("Marked: %s."), get_move (self, self->mark)->spoken);
  if (kind != NULL)
    sm_text_append_printf (
        text, "\n",
        "%s:", self->kind == SM_DO_CHECK && self->heading != NULL ? self->heading : kind->text);
  for (guint i = 0; i < self->moves->len; i++)
    {
      const SmControl *move = sm_controls_get (self->moves, i);
      g_autofree char *brief = sm_control_speak_briefly (move);

      if (move->kind != self->kind || (move->obstacle != NULL && can_do (self, self->kind)))
        continue;
      if (is_echo (move, before))
        sm_text_append_printf (text, " ", _("Likewise %s."), move->key);
      else
        sm_text_append_printf (text, "\n", "%s.", brief);
      before = move;
    }
  for (guint i = 0; i < self->kinds->len; i++)
    if (sm_controls_get (self->kinds, i) != kind &&
        sm_controls_get (self->kinds, i)->obstacle == NULL)
      sm_text_append (others, ", ", sm_controls_get (self->kinds, i)->text);
  if (others->len > 0)
    sm_text_append_printf (text, "\n", _("Left and Right lead to: %s."), others->str);
  return g_string_free (text, FALSE);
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

  /* Without a mission, the cardboard says who is next. */
  if (hero == NULL || sm_state_is_waiting (state) || state->mission == NULL ||
      (!takes_turns && hero->actor.health > 0))
    return selection->seat;
  return (int) sm_state_seat (
      state, sm_state_next_hero (state, is_new_round ? 0 : (guint) selection->seat)->actor.id);
}
