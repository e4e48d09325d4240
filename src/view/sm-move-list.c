#include "sm-move-list.h"

#include "sm-bearings.h"
#include "sm-choice.h"
#include "sm-describe.h"
#include "sm-forecast.h"
#include "sm-progress.h"
#include "sm-rules-text.h"
#include "sm-slot.h"
#include "sm-text.h"
#include "sm-turns.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

enum
{
  MOST_LETTERS = 4
};

static char *
label_attack (const SmMove *move, const SmState *state)
{
  const SmEnemy *enemy = sm_state_actor (state, move->other);
  g_autofree char *title = sm_actor_short_title (&enemy->actor);
  SmAction attack = sm_move_plan (move, state);

  /* Translators: the enemy, its health, and the weapon. */
  return g_strdup_printf (_("Attack %s, %d left · %s"), title, enemy->actor.health,
                          sm_action_means (&attack)->name);
}

static char *
label_option (const SmMove *move, const SmState *state)
{
  return sm_describe_option (move->entry, state, sm_state_actor (state, move->hero));
}

static char *
label_use (const SmMove *move, const SmState *state)
{
  const SmItem *item = move->entry;
  g_autofree char *other =
      move->other != 0 ? sm_actor_title (sm_state_actor (state, move->other)) : NULL;

  return other != NULL ? g_strdup_printf (_("Use on %s: %s"), other, item->entry.name)
                       : g_strdup_printf (_("Use: %s"), item->entry.name);
}

static char *
label_ability (const SmMove *move, const SmState *state)
{
  const SmHero *hero = sm_state_actor (state, move->hero);
  const SmAbility *ability = move->entry;
  const SmActor *target = sm_move_find_target (move, state, ability->aim);
  g_autofree char *title = target != NULL ? sm_actor_title (target) : NULL;

  if (sm_ability_is_reroll (ability))
    return g_strdup_printf (_("%s tries again: %s"), hero->name, ability->entry.name);
  /* Translators: an ability, and whom it is aimed at. */
  return title != NULL ? g_strdup_printf (_("%s on %s"), ability->entry.name, title)
                       : g_strdup (ability->entry.name);
}

static char *
label_defence (const SmMove *move, const SmState *state)
{
  g_autofree char *title = sm_actor_title (sm_state_actor (state, move->other));

  return g_strdup_printf (_("Defend against %s"), title);
}

/* Its check or its cost, if it is not free. Else NULL. */
static char *
describe_toll (const SmMove *move, const SmState *state)
{
  const SmHero *hero = sm_state_actor (state, move->hero);
  const SmLink *link = move->entry;

  if (link->check.target != NULL)
    return sm_describe_crossing (state, link, hero);
  return sm_hero_pays_for_walk (hero, link, state) ? g_strdup (_("1 action")) : NULL;
}

static char *
label_walk (const SmMove *move, const SmState *state)
{
  g_autofree char *title = sm_describe_section (state, move->section);
  g_autofree char *toll = describe_toll (move, state);

  return g_strdup_printf (toll != NULL ? _("Walk to %s (%s)") : _("Walk to %s"), title, toll);
}

static char *
label_continue (const SmMove *move, const SmState *state)
{
  return g_strdup_printf (_("Continue: %s"), state->scene->next->entry.name);
}

static char *
label_reorder (const SmMove *move, const SmState *state)
{
  const guint16 *top = sm_pile_top (sm_state_deck_pile (state, move->deck));
  g_autoptr (SmPiece) card = sm_deck_to_piece (move->deck, top[move->numbers[0] - 1], NULL);

  return g_strdup_printf (_("Put card %d on top: %s"), move->numbers[0], card->spoken);
}

/* "B, C attack", once the others have. */
static char *
label_enemy_turn (const SmMove *move, const SmState *state)
{
  guint only = move->number != 0 ? (guint) move->number : sm_state_find_ready_enemies (state);
  g_autoptr (GString) letters = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < state->enemies->len; i++)
    if ((only & sm_enemy_bit (state->enemies->pdata[i])) != 0 && ++count <= MOST_LETTERS)
      sm_text_append (letters, ", ", ((const SmEnemy *) state->enemies->pdata[i])->label);
  if (count == 0 || count == state->enemies->len)
    return g_strdup (_(move->verb->label));
  if (count > MOST_LETTERS)
    return g_strdup_printf (_("%u enemies attack"), count);
  /* Translators: the letters of some enemies. */
  return g_strdup_printf (ngettext ("%s attacks", "%s attack", count), letters->str);
}

static char *
label_plain (const SmMove *move, const SmState *state)
{
  const SmVerb *verb = move->verb;
  g_autofree char *other =
      move->other != 0 ? sm_actor_title (sm_state_actor (state, move->other)) : NULL;

  return g_strjoin (": ", _(verb->label != NULL ? verb->label : verb->help.help), other, NULL);
}

static char *
label_move (const SmMove *move, const SmState *state)
{
  static const struct
  {
    const SmVerb *verb;
    char *(*label) (const SmMove *move, const SmState *state);
  } labels[] = {
    { &sm_verb_attack, label_attack },     { &sm_verb_option, label_option },
    { &sm_verb_use, label_use },           { &sm_verb_ability, label_ability },
    { &sm_verb_continue, label_continue }, { &sm_verb_deck_reorder, label_reorder },
    { &sm_verb_defend, label_defence },    { &sm_verb_enemies_attack, label_enemy_turn },
    { &sm_verb_walk, label_walk },
  };

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    if (labels[i].verb == move->verb)
      return labels[i].label (move, state);
  return label_plain (move, state);
}

/* The rules' own refusal, or fewer words for it. */
static char *
find_obstacle (const SmMove *move, const SmState *state)
{
  const SmHero *hero = sm_state_actor (state, move->hero);
  const SmOption *option = move->verb == &sm_verb_option ? move->entry : NULL;
  const SmAbility *ability = move->verb == &sm_verb_ability ? move->entry : NULL;
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) spent = NULL;
  g_autoptr (GError) aimless = NULL;

  if (sm_move_is_allowed (move, state, &refusal))
    return NULL;
  if (option != NULL && option->hint != NULL && !sm_option_is_unlocked (option, state))
    return g_strdup (option->hint);
  if (hero != NULL && !sm_hero_may_act (hero, state, FALSE, &spent) &&
      g_str_equal (spent->message, refusal->message))
    return g_strdup (hero->actor.health > 0 ? _("No action left") : _("Down."));
  if (ability != NULL && ability->aim == SM_AIM_ENEMY && state->enemies->len == 0)
    return g_strdup (_("There are no enemies in play."));
  if (ability != NULL && !sm_move_has_target (move, ability->aim, &aimless) &&
      g_str_equal (aimless->message, refusal->message))
    return g_strdup (_("No enemy is in range."));
  if (option != NULL && option->at != NULL && hero != NULL && hero->actor.at != option->at)
    return g_strdup_printf (_("Only in %s"), option->at->entry.name);
  return g_strdup (refusal->message);
}

/* "Drone A, 4 left". The weapon is named beside that, unless it is the ready one. */
static void
shorten_attack (SmControl *control, const SmAction *attack, const SmState *state)
{
  const SmActor *enemy = sm_state_actor (state, attack->enemy);
  g_autofree char *title = sm_actor_short_title (enemy);
  g_autofree char *brief = g_strdup_printf (_("%s, %d left"), title, enemy->health);
  const char *means = sm_action_means (attack)->name;
  gboolean is_ready = attack->weapon == sm_hero_ready_weapon (sm_state_hero (state, attack->seat));

  control->brief = g_strjoin (" · ", brief, is_ready ? NULL : means, NULL);
  control->note = is_ready ? g_strdup (means) : NULL;
  control->likeness =
      g_strdup_printf ("%s %d %s", sm_enemy_name ((const SmEnemy *) enemy), enemy->health, means);
}

static void
shorten_walk (SmControl *control, const SmMove *move, const SmState *state)
{
  g_autofree char *toll = describe_toll (move, state);
  g_autofree char *contents =
      sm_describe_contents (state, move->section, sm_state_actor (state, move->hero));

  control->section = sm_section_number (move->section);
  control->key = g_strdup (SM_NUMBER (control->section));
  control->brief = g_strjoin (" · ", sm_section_name (move->section, state), toll, NULL);
  control->detail = *contents != '\0' ? g_steal_pointer (&contents) : NULL;
}

/* What the move is called under its kind. */
static void
shorten (SmControl *control, const SmMove *move, const SmAction *action, const SmState *state)
{
  const SmActor *other = sm_state_actor (state, move->other);
  g_autofree char *title = other != NULL ? sm_actor_title (other) : NULL;

  if (action->enemy != 0)
    control->key = g_strdup (((const SmEnemy *) other)->label);
  if (move->verb == &sm_verb_attack)
    shorten_attack (control, action, state);
  else if (move->verb == &sm_verb_walk)
    shorten_walk (control, move, state);
  else if (move->verb == &sm_verb_defend)
    {
      control->brief = sm_text_shorten (title);
      control->note = sm_describe_aim (state, (const SmEnemy *) other);
    }
  else if (move->verb == &sm_verb_use)
    control->brief = g_strdup_printf (title != NULL ? _("%s on %s") : "%s",
                                      ((const SmEntry *) move->entry)->name, title);
}

static const char *
find_icon (const SmMove *move)
{
  if (move->verb == &sm_verb_use)
    return sm_entry_emblem (move->entry) != NULL ? sm_entry_emblem (move->entry) : "bag";
  if (move->verb == &sm_verb_ability)
    return sm_move_is_reroll (move) ? "again" : "star";
  return move->verb == &sm_verb_rest             ? "moon"
         : move->verb == &sm_verb_round          ? "hourglass"
         : move->verb == &sm_verb_enemies_attack ? "bolt"
                                                 : NULL;
}

SmControl *
sm_controls_add_move (GPtrArray *controls,
                      const SmState *state,
                      const SmSelection *selection,
                      SmMove move)
{
  SmControl *control = sm_controls_add (controls, label_move (&move, state));
  SmAction action = sm_move_plan (&move, state);

  if (sm_action_needs_check (&action, state))
    move.bonus = selection->bonus;
  control->caption = sm_view_forecast (state, selection, action, &control->is_hopeless);
  control->icon = find_icon (&move);
  shorten (control, &move, &action, state);
  if (move.verb == &sm_verb_ability || move.verb == &sm_verb_use)
    control->detail = sm_describe_rules (move.entry);
  control->obstacle = find_obstacle (&move, state);
  control->spoken = control->obstacle != NULL
                        ? g_strdup_printf (_("%s. Not now: %s"), control->text, control->obstacle)
                        : sm_control_join (control);
  control->command = sm_move_spell (&move, state);
  control->owner = move.hero;
  control->target = move.other;
  return control;
}

static void
retitle (SmControl *control, char *text)
{
  g_free (control->text);
  g_free (control->spoken);
  g_clear_pointer (&control->brief, g_free);
  g_clear_pointer (&control->note, g_free);
  control->text = text;
  control->spoken = sm_control_join (control);
}

GPtrArray *
sm_view_moves (const SmState *state, const SmSelection *selection, const SmMoves *moves)
{
  GPtrArray *controls = sm_control_array_new ();
  g_autoptr (GPtrArray) choices = sm_state_list_choices (state);

  for (guint i = 0; i < moves->list->len; i++)
    {
      SmControl *control =
          sm_controls_add_move (controls, state, selection, *sm_moves_get (moves, i));

      control->selected = (int) i == moves->suggested;
      if (i < choices->len)
        retitle (control, sm_choice_describe (choices->pdata[i], selection->hides_odds));
    }
  return controls;
}

static void
add_attack (GPtrArray *controls, const SmState *state, const SmSelection *selection, SmMove move)
{
  SmAction attack = sm_move_plan (&move, state);
  SmControl *control;

  if (!sm_action_validate (&attack, state, NULL))
    return;
  control = sm_controls_add_move (controls, state, selection, move);
  control->entry = move.entry;
  retitle (control, g_strdup_printf (_("%s against %s"), sm_action_means (&attack)->name,
                                     sm_action_against (&attack)->entry.name));
}

GPtrArray *
sm_view_attacks (const SmState *state, const SmSelection *selection, const SmEnemy *enemy)
{
  GPtrArray *controls = sm_control_array_new ();
  const SmHero *hero = sm_selection_hero (selection, state);
  SmMove move = { &sm_verb_attack, hero->actor.id, .other = enemy->actor.id };

  for (guint i = 0; (move.entry = sm_hero_next_item (hero, &i)) != NULL;)
    add_attack (controls, state, selection, move);

  move.entry = selection->trait;
  for (guint i = 0; move.entry != NULL && i < state->pack->defences.len; i++)
    {
      move.against = state->pack->defences.at[i];
      add_attack (controls, state, selection, move);
    }
  move = (SmMove){ &sm_verb_defend, hero->actor.id, .other = enemy->actor.id };
  if (sm_state_map (state) == NULL)
    g_clear_pointer (&sm_controls_add_move (controls, state, selection, move)->brief, g_free);
  return controls;
}
