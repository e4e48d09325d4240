#include "sm-phone-moves.h"

#include "sm-bearings.h"
#include "sm-board.h"
#include "sm-describe.h"
#include "sm-layout.h"
#include "sm-move-list.h"
#include "sm-offers.h"
#include "sm-request.h"
#include "sm-rules-text.h"
#include "sm-turn.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

/* A phone keeps the table's moves apart from the hero's own rest, under a kind of their own. */
#define END "end"

static const char *const kind_names[] = {
  [SM_DO_SCENE] = "options", [SM_DO_CHECK] = "check", [SM_DO_ATTACK] = "attack",
  [SM_DO_DEFEND] = "defend", [SM_DO_WALK] = "walk",   [SM_DO_USE] = "use",
  [SM_DO_REST] = "rest",
};

/* The attributes and then the skills, and NULL past the last. */
static const SmEntry *
get_trait (const SmPack *pack, int place)
{
  guint skill = (guint) place - pack->attributes.len;

  if ((guint) place < pack->attributes.len)
    return pack->attributes.at[place];
  return skill < pack->skills.len ? pack->skills.at[skill] : NULL;
}

static char *
describe_trait (const SmPhoneList *list, const SmEntry *trait)
{
  return sm_pack_lookup (list->state->pack, SM_KIND_SKILL, trait->id) == trait
             ? sm_describe_skill (list->hero, (const SmSkill *) trait)
             : sm_describe_score (list->state, list->hero, (const SmAttribute *) trait);
}

/* Each opens the list whose name is @prefix and its place. */
static void
add_traits (SmPhoneList *list, const char *prefix)
{
  const SmEntry *trait;

  sm_phone_list_begin_moves (list);
  for (int i = 0; (trait = get_trait (list->state->pack, i)) != NULL; i++)
    {
      g_autofree char *text = describe_trait (list, trait);

      if (i > 0 && i == (int) list->state->pack->attributes.len)
        {
          sm_phone_list_end_controls (list);
          sm_phone_list_add_heading (list, _("Skills"));
          sm_phone_list_begin_moves (list);
        }
      sm_phone_list_add_opener (list, &(SmControl){ .text = text }, "%s:%d", prefix, i);
    }
  sm_phone_list_end_controls (list);
}

static void
add_offers (SmPhoneList *list, const SmSelection *selection, SmMoveKind kind)
{
  g_autoptr (GPtrArray) offers = sm_view_offers (list->state, selection, list->hero);

  for (guint i = 0; i < offers->len; i++)
    {
      SmControl *offer = offers->pdata[i];

      offer->selected = kind == SM_DO_AIM && !offer->is_unlikely;
      if (offer->kind == kind)
        sm_phone_list_add (list, offer);
    }
}

void
sm_phone_list_targets (SmPhoneList *list)
{
  SmSelection selection = list->selection;
  int first = list->page == SM_UNSET ? 1 : MIN (list->page, SM_MAX_SCORE);
  g_autofree char *title = NULL;

  selection.trait = get_trait (list->state->pack, list->subject);
  selection.cursor = first;
  if (selection.trait == NULL)
    return;
  title = describe_trait (list, selection.trait);
  sm_phone_list_begin (list, title, SM_THEN_PLAY);
  sm_phone_list_add_heading (list, _("Against which target?"));
  sm_phone_list_begin_tiles (list);
  add_offers (list, &selection, SM_DO_CHECK);
  sm_phone_list_end_controls (list);
  sm_phone_list_add_bonus (list);
  sm_phone_list_begin_moves (list);
  if (first + SM_PAD_PAGE <= SM_MAX_SCORE)
    sm_phone_list_add_opener (list, &(SmControl){ .text = _("Higher targets") }, "targets:%d:%d",
                              list->subject, first > 0 ? first + SM_PAD_PAGE : 1);
  if (first > 0)
    sm_phone_list_add_opener (list, &(SmControl){ .text = _("Lower targets") }, "targets:%d:%d",
                              list->subject, MAX (first - SM_PAD_PAGE, 0));
  sm_phone_list_end_controls (list);
  sm_phone_list_end (list);
}

static const SmEnemy *
find_enemy (const SmPhoneList *list)
{
  const SmActor *actor = sm_state_actor (list->state, (guint) list->subject);

  return actor != NULL && actor->is_enemy ? (const SmEnemy *) actor : NULL;
}

static gboolean
is_within_reach (const SmPhoneList *list, const SmActor *enemy)
{
  return sm_actor_reaches (&list->hero->actor, enemy, SM_RANGE_CLOSE, list->state, NULL);
}

static gboolean
can_attack_bare (const SmPhoneList *list)
{
  return sm_state_count_side (list->state, SM_SIDE_ENEMIES, list->hero->actor.at) > 0;
}

/* With a @trait, the attacks that use it. Else those with a weapon, and the defence. */
static void
add_attacks (SmPhoneList *list, const SmEnemy *enemy, const SmEntry *trait)
{
  SmSelection selection = list->selection;
  g_autoptr (GPtrArray) attacks = NULL;

  selection.trait = trait;
  attacks = sm_view_attacks (list->state, &selection, enemy);
  for (guint i = 0; i < attacks->len; i++)
    if (trait == NULL || sm_controls_get (attacks, i)->entry == trait)
      sm_phone_list_add (list, sm_controls_get (attacks, i));
}

void
sm_phone_list_bare (SmPhoneList *list)
{
  const SmEnemy *enemy = find_enemy (list);
  const SmEntry *trait = get_trait (list->state->pack, list->page);
  g_autofree char *title = enemy != NULL ? sm_actor_title (&enemy->actor) : NULL;

  if (enemy == NULL)
    return;
  sm_phone_list_begin (list, title, SM_THEN_PLAY);
  if (trait == NULL)
    {
      sm_phone_list_add_heading (list, _("Attack with what?"));
      add_traits (list, list->name);
    }
  else
    {
      sm_phone_list_begin_moves (list);
      add_attacks (list, enemy, trait);
      sm_phone_list_end_controls (list);
      sm_phone_list_add_bonus (list);
    }
  sm_phone_list_end (list);
}

void
sm_phone_list_enemy (SmPhoneList *list)
{
  const SmEnemy *enemy = find_enemy (list);
  g_autofree char *title = enemy != NULL ? sm_actor_title (&enemy->actor) : NULL;
  SmSelection aiming = list->selection;

  if (enemy == NULL)
    return;
  sm_phone_list_begin (list, title, SM_THEN_PLAY);
  sm_phone_list_take_text (list, sm_describe_enemy (list->state, enemy));
  sm_phone_list_begin_moves (list);
  add_attacks (list, enemy, NULL);
  if (is_within_reach (list, &enemy->actor))
    sm_phone_list_add_opener (list, &(SmControl){ .text = _("Attack without a weapon") },
                              "bare:%u", enemy->actor.id);
  sm_phone_list_end_controls (list);
  sm_phone_list_add_bonus (list);

  aiming.armed = SM_DO_AIM;
  aiming.aiming = enemy->actor.id;
  sm_phone_list_add_heading (list, _("Whom does it attack?"));
  sm_phone_list_begin_moves (list);
  add_offers (list, &aiming, SM_DO_AIM);
  sm_phone_list_end_controls (list);
  sm_phone_list_end (list);
}

static const char *
name_kind (const SmControl *move)
{
  return move->kind == SM_DO_REST && move->owner == 0 ? END : kind_names[move->kind];
}

static gboolean
is_of_kind (const SmPhoneList *list, const SmControl *move, const char *kind)
{
  return g_str_equal (name_kind (move), kind) && sm_phone_list_takes (list, move);
}

static void
add_bare_openers (SmPhoneList *list)
{
  sm_phone_list_add_heading (list, _("Without a weapon"));
  sm_phone_list_begin_moves (list);
  for (guint i = 0; i < list->state->enemies->len; i++)
    {
      const SmActor *enemy = list->state->enemies->pdata[i];
      g_autofree char *title = sm_actor_title (enemy);
      g_autofree char *spoken = g_strdup_printf ("%s: %s", _("Without a weapon"), title);

      if (is_within_reach (list, enemy))
        sm_phone_list_add_opener (list, &(SmControl){ title, .spoken = spoken }, "bare:%u",
                                  enemy->id);
    }
  sm_phone_list_end_controls (list);
}

static gboolean
has_check_option (const SmState *state)
{
  for (guint i = 0; i < state->scene->options.len; i++)
    if (sm_option_is_check (state->scene->options.at[i]) &&
        sm_option_is_shown (state->scene->options.at[i], state))
      return TRUE;
  return FALSE;
}

static void
add_kind_list (SmPhoneList *list, const SmTurn *turn, const SmControl *kind, const char *name)
{
  gboolean has_check = FALSE;

  list->name = name;
  sm_phone_list_begin (list, kind->text, SM_THEN_PLAY);
  if (kind->kind == SM_DO_WALK)
    {
      sm_phone_list_add_plan (list, FALSE);
      sm_phone_list_take_text (list, sm_describe_walks (list->state, list->hero));
    }
  if (kind->kind == SM_DO_CHECK)
    add_traits (list, "targets");
  if (kind->kind == SM_DO_SCENE)
    sm_phone_list_take_text (list, g_strdup (list->state->scene->objective));
  if (kind->kind == SM_DO_ATTACK || kind->kind == SM_DO_DEFEND ||
      (kind->kind == SM_DO_SCENE && has_check_option (list->state)))
    sm_phone_list_add_bonus (list);
  sm_phone_list_begin_moves (list);
  for (guint i = 0; i < turn->moves->len; i++)
    if (is_of_kind (list, sm_controls_get (turn->moves, i), name))
      {
        sm_phone_list_add (list, sm_controls_get (turn->moves, i));
        has_check |= sm_controls_get (turn->moves, i)->caption != NULL;
      }
  sm_phone_list_end_controls (list);
  if (kind->kind == SM_DO_WALK && has_check)
    sm_phone_list_add_bonus (list);
  if (kind->kind == SM_DO_ATTACK && can_attack_bare (list))
    add_bare_openers (list);
  sm_phone_list_end (list);
}

/* Checks and bare attacks are not among the turn's moves, as they need a trait first. */
static void
add_kind (SmPhoneList *list, const SmTurn *turn, SmControl kind, const char *name)
{
  g_autoptr (GError) error = NULL;
  gboolean may_act = sm_hero_may_act (list->hero, list->state, FALSE, &error);
  gboolean has_move = may_act && (kind.kind == SM_DO_CHECK ||
                                  (kind.kind == SM_DO_ATTACK && can_attack_bare (list)));

  for (guint i = 0; i < turn->moves->len; i++)
    has_move |= is_of_kind (list, sm_controls_get (turn->moves, i), name);
  kind.selected = FALSE;
  if (has_move)
    kind.obstacle = NULL;
  else if (kind.obstacle == NULL)
    kind.obstacle = may_act ? _("There is nothing to do here now.") : error->message;
  sm_phone_list_add_opener (list, &kind, "%s", name);
}

/* The move in full, and in two words for the largest text. */
static void
add_lead (SmPhoneList *list, const char *member, const SmTurn *turn, int position)
{
  SmControl move;
  g_autofree char *attack = NULL;
  g_autofree char *warning = NULL;

  if (position == SM_UNSET || list->obstacle != NULL)
    return;
  move = *sm_controls_get (turn->moves, (guint) position);
  if (!sm_phone_list_takes (list, &move) ||
      (warning = sm_phone_list_find_warning (list, &move)) != NULL)
    return;
  if (move.kind == SM_DO_ATTACK && move.brief != NULL)
    move.brief = attack = g_strdup_printf (_("Attack %s"), move.brief);
  else
    move.brief = move.note = NULL;
  move.detail = NULL;
  sm_json_begin_object (list->builder, member);
  sm_phone_write_control (list->builder, &move);
  if (move.kind == SM_DO_ATTACK)
    sm_phone_take_text (list->builder, "terse", g_strdup_printf (_("Attack %s"), move.key));
  json_builder_end_object (list->builder);
}

static void
add_faces (SmPhoneList *list, const SmPrompt *roll)
{
  g_autoptr (SmRequest) request = sm_view_request (list->state, &list->selection);

  sm_phone_list_begin (list, request->heading, SM_THEN_PLAY);
  sm_phone_list_begin_tiles (list);
  for (guint i = 0; i < request->tiles->len; i++)
    {
      json_builder_begin_object (list->builder);
      sm_phone_write_control (list->builder, sm_controls_get (request->tiles, i));
      sm_phone_take_text (
          list->builder, "face",
          sm_die_spell_face (roll->die, sm_controls_get (request->tiles, i)->value));
      json_builder_end_object (list->builder);
    }
  sm_phone_list_end_controls (list);
  sm_phone_list_end (list);
}

static void
add_question (SmPhoneList *list)
{
  const SmPrompt *roll = sm_state_awaited_roll (list->state);
  const SmPrompt *choice = sm_state_awaited_choice (list->state);
  g_autofree char *means = sm_describe_pool_left (list->state);
  g_autoptr (SmTurn) turn = NULL;

  list->name = "answer";
  list->selection.cursor = sm_state_suggested_choice (list->state);
  turn = sm_view_turn (list->state, &list->selection);
  add_lead (list, "suggested", turn, turn->mark);
  sm_phone_add_flag (list->builder, "picks_card", choice != NULL && choice->kind == SM_PROMPT_PICK);
  if (roll != NULL)
    sm_json_add_int (list->builder, "n_faces", roll->keep);
  sm_json_begin_object (list->builder, "lists");
  if (roll != NULL)
    {
      add_faces (list, roll);
      return;
    }
  sm_phone_list_begin (list, means != NULL ? means : _("Your answer"), SM_THEN_PLAY);
  sm_phone_list_add_moves (list, turn->moves);
  sm_phone_list_end (list);
}

void
sm_phone_add_turn (SmPhoneList *list)
{
  const SmControl end = { (char *) C_("verb", "End"), .icon = "hourglass", .kind = SM_DO_REST };
  g_autoptr (SmTurn) turn = NULL;

  if (sm_state_is_waiting (list->state))
    {
      add_question (list);
      return;
    }

  turn = sm_view_turn (list->state, &list->selection);
  add_lead (list, "suggested", turn, turn->mark);
  add_lead (list, "reroll", turn, turn->reroll);
  if (turn->mark == SM_UNSET && list->obstacle == NULL)
    sm_phone_add_text (list->builder, "likely", kind_names[turn->kind]);
  sm_json_begin_array (list->builder, "kinds");
  for (guint i = 0; i < turn->kinds->len; i++)
    add_kind (list, turn, *sm_controls_get (turn->kinds, i),
              kind_names[sm_controls_get (turn->kinds, i)->kind]);
  add_kind (list, turn, end, END);
  json_builder_end_array (list->builder);

  sm_json_begin_object (list->builder, "lists");
  for (guint i = 0; i < turn->kinds->len; i++)
    add_kind_list (list, turn, sm_controls_get (turn->kinds, i),
                   kind_names[sm_controls_get (turn->kinds, i)->kind]);
  add_kind_list (list, turn, &end, END);
}
