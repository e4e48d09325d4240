#include "sm-moves.h"

#include "sm-layout.h"
#include "sm-turns.h"
#include "sm-verb.h"

typedef struct
{
  SmMoves *moves;
  const SmState *state;
  const SmHero *hero; /* may be NULL */
  guint id;           /* the hero's, or 0 */
} Lister;

/* The verb itself says whether a move is allowed, so the list cannot disagree with the rules. */
static void
offer (const Lister *self, const SmMove *move, gboolean suggest)
{
  if (!sm_move_is_allowed (move, self->state, NULL))
    return;

  if (suggest && self->moves->suggested == SM_UNSET)
    self->moves->suggested = (int) self->moves->list->len;
  g_array_append_vals (self->moves->list, move, 1);
}

static void
offer_answers (const Lister *self)
{
  for (int i = 0; i < (int) sm_state_count_choices (self->state); i++)
    offer (self, &(SmMove){ &sm_verb_choose, .number = i + 1 },
           i == sm_state_suggested_choice (self->state));
}

SmMove
sm_move_take_option (const SmHero *hero, const SmOption *option)
{
  return (SmMove){ &sm_verb_option, hero != NULL ? hero->actor.id : 0, .entry = option,
                   .number = (int) option->entry.index + 1 };
}

static void
offer_options (const Lister *self)
{
  const SmScene *scene = self->state->scene;

  for (guint i = 0; scene != NULL && i < scene->options.len; i++)
    {
      SmMove move = sm_move_take_option (self->hero, scene->options.at[i]);

      offer (self, &move, FALSE);
    }
}

static const SmEnemy *
find_weakest (const Lister *self, const SmItem *weapon)
{
  const SmState *state = self->state;
  const SmEnemy *weakest = NULL;

  for (guint i = 0; i < state->enemies->len; i++)
    {
      const SmEnemy *enemy = state->enemies->pdata[i];

      if ((weakest == NULL || enemy->actor.health < weakest->actor.health) &&
          sm_actor_reaches (&self->hero->actor, &enemy->actor,
                            weapon != NULL ? weapon->range : SM_RANGE_CLOSE, state, NULL))
        weakest = enemy;
    }
  return weakest;
}

static void
offer_attacks_with (const Lister *self, const SmItem *weapon)
{
  /* What is used up is never suggested: spending it is for the player to decide. */
  const SmEnemy *suggested =
      sm_hero_is_due (self->hero, self->state) && (weapon == NULL || !weapon->consumable)
          ? find_weakest (self, weapon)
          : NULL;

  for (guint i = 0; i < self->state->enemies->len; i++)
    {
      const SmEnemy *enemy = self->state->enemies->pdata[i];

      offer (self, &(SmMove){ &sm_verb_attack, self->id, enemy->actor.id, .entry = weapon },
             enemy == suggested);
    }
}

static void
offer_attacks (const Lister *self)
{
  const SmItem *ready = sm_hero_ready_weapon (self->hero);
  const SmItem *item;

  offer_attacks_with (self, ready);
  for (guint i = 0; (item = sm_hero_next_item (self->hero, &i)) != NULL;)
    if (item->against != NULL && item != ready)
      offer_attacks_with (self, item);
}

/* Offers the move on everybody whom it can be aimed at. */
static void
offer_aimed (const Lister *self, const SmVerb *verb, gconstpointer entry, int aim)
{
  const GPtrArray *side = aim == SM_AIM_ENEMY ? self->state->enemies : self->state->heroes;

  if (aim == SM_UNSET)
    offer (self, &(SmMove){ verb, self->id, .entry = entry }, FALSE);
  for (guint i = 0; aim != SM_UNSET && i < side->len; i++)
    {
      guint target = ((const SmActor *) side->pdata[i])->id;

      offer (self, &(SmMove){ verb, self->id, target != self->id ? target : 0, .entry = entry },
             FALSE);
    }
}

static void
offer_items (const Lister *self)
{
  const SmItem *item;

  for (guint i = 0; (item = sm_hero_next_item (self->hero, &i)) != NULL;)
    if (item->effects.len > 0 || (item->consumable && item->attribute == NULL))
      offer_aimed (self, &sm_verb_use, item, item->aim);
}

static void
offer_abilities (const Lister *self)
{
  for (guint i = 0; i < self->hero->abilities->len; i++)
    {
      const SmAbility *ability = sm_hero_ability (self->hero, i)->ability;

      offer_aimed (self, &sm_verb_ability, ability,
                   sm_ability_is_reroll (ability) ? SM_UNSET : ability->aim);
    }
}

static void
offer_plain (const Lister *self, const SmVerb *verb)
{
  SmSlotType whom = verb->slots[1].type;

  offer_aimed (self, verb, NULL,
               whom == SM_SLOT_ENEMY       ? SM_AIM_ENEMY
               : whom == SM_SLOT_COLLEAGUE ? SM_AIM_HERO
                                           : SM_UNSET);
}

/* In the order of their sections. */
static void
offer_walks (const Lister *self)
{
  const SmMap *map = sm_state_map (self->state);
  const SmLink *links[SM_MAX_SECTIONS];
  SmSections neighbours = 0;

  for (guint i = 0; map != NULL && i < map->links.len; i++)
    {
      const SmSection *to = sm_link_follow (map->links.at[i], self->hero->actor.at);

      if (to == NULL)
        continue;
      links[to->entry.index] = map->links.at[i];
      neighbours |= sm_section_bit (to);
    }
  while (neighbours != 0)
    {
      guint index = sm_sections_pop (&neighbours);

      offer (self,
             &(SmMove){ &sm_verb_walk, self->id, .entry = links[index],
                        .section = map->sections.at[index] },
             FALSE);
    }
}

static void
offer_own (const Lister *self)
{
  offer_attacks (self);
  offer_walks (self);
  offer_items (self);
  offer_abilities (self);
  for (guint i = 0; sm_verbs[i] != NULL; i++)
    if ((sm_verbs[i]->flags & SM_VERB_OFFERED) != 0)
      offer_plain (self, sm_verbs[i]);
}

SmMove
sm_move_put_on_top (const SmDeck *deck, guint position)
{
  SmMove move = { &sm_verb_deck_reorder, .deck = deck, .n_numbers = position + 1 };

  for (guint place = 0; place <= position; place++)
    move.numbers[place] = (gint16) (place == 0 ? position + 1 : place);
  return move;
}

static void
offer_seen_cards (const Lister *self)
{
  const SmState *state = self->state;
  const SmDeck *deck;

  for (guint d = 0; (deck = sm_state_nth_deck (state, d)) != NULL; d++)
    for (guint i = 1; i < MIN (state->piles[d].n_known, SM_MAX_LOOKED_AT) &&
                      (deck == state->variant->deck || sm_deck_is_story (deck));
         i++)
      {
        SmMove move = sm_move_put_on_top (deck, i);

        offer (self, &move, FALSE);
      }
}

SmMove
sm_move_enemy_turn (const SmState *state)
{
  SmMove move = { .verb = &sm_verb_enemies_attack };

  for (guint i = 0; i < state->enemies->len; i++)
    if (((const SmEnemy *) state->enemies->pdata[i])->acted ||
        ((const SmEnemy *) state->enemies->pdata[i])->passed)
      move.number = (int) sm_state_find_ready_enemies (state);
  return move;
}

static void
offer_end_of_round (const Lister *self)
{
  const SmHero *next = sm_state_next_hero (self->state, 0);
  gboolean is_time = next != NULL && !sm_hero_is_due (next, self->state);

  SmMove enemy_turn = sm_move_enemy_turn (self->state);

  if (!sm_state_is_in_turns (self->state))
    offer (self, &enemy_turn, is_time && sm_state_awaits_enemies (self->state));
  offer (self, &(SmMove){ .verb = &sm_verb_round }, is_time);
}

void
sm_moves_list (SmMoves *self, const SmState *state, const SmHero *hero)
{
  const Lister lister = { self, state, hero, hero != NULL ? hero->actor.id : 0 };

  if (self->list == NULL)
    self->list = g_array_new (FALSE, FALSE, sizeof (SmMove));
  g_array_set_size (self->list, 0);
  self->suggested = SM_UNSET;

  if (sm_state_is_waiting (state))
    {
      offer_answers (&lister);
      return;
    }

  offer (&lister, &(SmMove){ .verb = &sm_verb_continue }, TRUE);
  offer_options (&lister);
  if (hero != NULL)
    offer_own (&lister);
  offer_seen_cards (&lister);
  offer_end_of_round (&lister);
  if (sm_state_mission_is_over (state))
    offer (&lister, &(SmMove){ .verb = &sm_verb_replay }, FALSE);
}

void
sm_moves_add_hero (SmMoves *self, const SmState *state, const SmHero *hero, gboolean only_options)
{
  const Lister lister = { self, state, hero, hero->actor.id };

  offer_options (&lister);
  if (!only_options)
    offer_own (&lister);
}

void
sm_moves_add_rerolls (SmMoves *self, const SmState *state, const SmHero *listed)
{
  const SmHero *hero = sm_state_retrier (state);

  for (guint i = 0; hero != NULL && hero != listed && i < hero->abilities->len; i++)
    if (sm_ability_is_reroll (sm_hero_ability (hero, i)->ability))
      offer_aimed (&(Lister){ self, state, hero, hero->actor.id }, &sm_verb_ability,
                   sm_hero_ability (hero, i)->ability, SM_UNSET);
}

void
sm_moves_clear (SmMoves *self)
{
  g_clear_pointer (&self->list, g_array_unref);
}
