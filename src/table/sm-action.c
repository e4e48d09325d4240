#include "sm-action.h"

#include "sm-error.h"
#include "sm-intention.h"
#include "sm-scope.h"

#include <glib/gi18n.h>

/* The attribute itself, or the one that a skill belongs to. */
static const SmAttribute *
trait_attribute (const SmEntry *trait)
{
  return trait->shape == &sm_skill_shape ? ((const SmSkill *) trait)->attribute
                                         : (const SmAttribute *) trait;
}

SmAction
sm_action_check (guint seat, const SmEntry *trait, int target)
{
  return (SmAction){ SM_ACTION_CHECK, seat, .trait = trait, .target = target, .dc = SM_UNSET };
}

int
sm_option_target (const SmOption *option, const SmState *state, const SmHero *hero)
{
  int target = sm_state_evaluate (state, option->target, (const SmActor *) hero, NULL) +
               sm_state_shift (state);

  return CLAMP (target, 0, SM_MAX_SCORE);
}

SmAction
sm_action_option (const SmState *state, guint seat, const SmOption *option)
{
  SmAction action = sm_action_check (seat, sm_option_trait (option),
                                     sm_option_target (option, state, sm_state_hero (state, seat)));

  action.dc = option->dc;
  action.option = option;
  return action;
}

SmAction
sm_action_bare_attack (const SmState *state, guint seat, const SmEnemy *enemy, const SmEntry *trait)
{
  const SmList *defences = &state->pack->defences;
  SmAction action = { SM_ACTION_ATTACK,
                      seat,
                      .trait = trait,
                      .dc = SM_UNSET,
                      .enemy = enemy->actor.id,
                      .label = enemy->label[0],
                      .against = defences->at[0] };

  for (guint i = defences->len; i > 0; i--)
    if (((const SmDefence *) defences->at[i - 1])->attribute == trait_attribute (trait))
      action.against = defences->at[i - 1];
  return action;
}

SmAction
sm_action_armed_attack (guint seat, const SmEnemy *enemy, const SmItem *weapon)
{
  return (SmAction){ SM_ACTION_ATTACK,         seat,
                     .dc = SM_UNSET,           .enemy = enemy->actor.id,
                     .label = enemy->label[0], .weapon = weapon };
}

SmAction
sm_action_attack (const SmState *state, guint seat, const SmEnemy *enemy)
{
  const SmHero *hero = sm_state_hero (state, seat);
  const SmItem *weapon = sm_hero_ready_weapon (hero);
  guint best = 0;

  if (weapon != NULL)
    return sm_action_armed_attack (seat, enemy, weapon);

  for (guint i = 1; i < state->pack->attributes.len; i++)
    if (hero->attributes[i] > hero->attributes[best])
      best = i;
  return sm_action_bare_attack (state, seat, enemy, state->pack->attributes.at[best]);
}

SmAction
sm_action_defend (guint seat, const SmEnemy *enemy)
{
  return (SmAction){ SM_ACTION_DEFEND, seat, .dc = SM_UNSET, .enemy = enemy->actor.id,
                     .label = enemy->label[0] };
}

gboolean
sm_action_validate (const SmAction *self, const SmState *state, GError **error)
{
  gboolean is_combat = self->kind == SM_ACTION_ATTACK || self->kind == SM_ACTION_DEFEND;

  if (is_combat && sm_state_actor (state, self->enemy) == NULL)
    return sm_refuse (error, _("The enemy that had the letter %c has left play."), self->label);
  if (self->kind != SM_ACTION_ATTACK)
    return TRUE;
  if (self->weapon != NULL && self->weapon->against == NULL)
    return sm_refuse (error, _("The item “%s” is not a weapon."), self->weapon->entry.name);
  return (self->weapon == NULL ||
          sm_hero_can_use (sm_state_hero (state, self->seat), self->weapon, error)) &&
         sm_actor_reaches (
             &sm_state_hero (state, self->seat)->actor, sm_state_actor (state, self->enemy),
             self->weapon != NULL ? self->weapon->range : SM_RANGE_CLOSE, state, error);
}

gboolean
sm_action_needs_check (const SmAction *self, const SmState *state)
{
  return self->kind == SM_ACTION_CHECK || self->kind == SM_ACTION_ATTACK ||
         (self->kind == SM_ACTION_DEFEND && state->enemy_mode != SM_ENEMIES_AUTO_HIT);
}

gboolean
sm_action_is_rolled_by_enemy (const SmAction *self, const SmState *state)
{
  return self->kind == SM_ACTION_DEFEND && state->enemy_mode == SM_ENEMIES_ACT &&
         !sm_variant_method (state->variant)->needs_hero;
}

const SmEntry *
sm_action_means (const SmAction *self)
{
  return self->weapon != NULL ? &self->weapon->entry : self->trait;
}

const SmDefence *
sm_action_against (const SmAction *self)
{
  return self->weapon != NULL ? self->weapon->against : self->against;
}

const SmLink *
sm_action_link (const SmAction *self)
{
  return self->option != NULL && self->option->entry.shape == &sm_link_shape
             ? (const SmLink *) self->option
             : NULL;
}

int
sm_action_damage (const SmAction *self,
                  const SmState *state,
                  const SmEnemy *enemy,
                  SmOutcome outcome)
{
  int plain = self->weapon != NULL ? self->weapon->damage : state->pack->bare_damage;
  int damage = outcome == SM_CRITICAL_SUCCESS ? 2 * plain : outcome == SM_SUCCESS ? plain : 0;

  return MAX (damage - (enemy->kind != NULL ? enemy->kind->armour : 0), 0);
}

static SmCheck
start_check (const SmAction *self, const SmState *state, const SmAttribute *attribute)
{
  const SmHero *hero = sm_state_hero (state, self->seat);
  const SmResource *const *resources = sm_variant_method (state->variant)->resources;
  guint column = attribute->entry.index;
  SmCheck check = {
    .base = hero->attributes[column],
    .modifier = self->bonus + sm_actor_condition_modifier (&hero->actor, attribute) +
                (self->kind != SM_ACTION_DEFEND ? hero->boost : 0),
    .target = self->target,
    .dc = self->dc,
    .profession = &hero->profession->entry,
    .attribute = &attribute->entry,
    .spend = SM_UNSET,
  };

  for (guint r = 0; resources[r] != NULL; r++)
    check.pools[r] =
        hero->pools[state->variant->entry.index].left[r][resources[r]->per_attribute ? column : 0];
  return check;
}

static SmCheck
start_trait_check (const SmAction *self, const SmState *state)
{
  SmCheck check = start_check (self, state, trait_attribute (self->trait));

  if (self->trait->shape == &sm_skill_shape)
    check.modifier +=
        sm_hero_skill_rank (sm_state_hero (state, self->seat), (const SmSkill *) self->trait);
  return check;
}

/* Gear is an item with a modifier that is no weapon. A second copy adds nothing. */
static int
gear_modifier (const SmHero *hero, const SmAttribute *attribute)
{
  const SmItem *item;
  int modifier = 0;

  for (guint i = 0; (item = sm_hero_next_item (hero, &i)) != NULL;)
    if (item->against == NULL && item->attribute == attribute &&
        sm_hero_item_rank (hero, item) != SM_UNSET)
      modifier += item->modifier;
  return modifier;
}

static SmCheck
attack_to_check (const SmAction *self, const SmState *state)
{
  const SmItem *weapon = self->weapon;
  SmCheck check = weapon != NULL ? start_check (self, state, weapon->attribute)
                                 : start_trait_check (self, state);

  if (weapon != NULL)
    check.modifier +=
        weapon->modifier + sm_hero_item_rank (sm_state_hero (state, self->seat), weapon);
  check.target = sm_state_defence (state, &sm_state_enemy (state, self->label)->actor,
                                   sm_action_against (self));
  return check;
}

static SmCheck
defence_to_check (const SmAction *self, const SmState *state)
{
  SmStance stance = sm_enemy_stance (sm_state_enemy (state, self->label), state);
  SmCheck check = start_check (self, state, stance.against->attribute);

  check.modifier +=
      sm_state_hero (state, self->seat)->actor.defences[stance.against->entry.index] - check.base;
  check.target = stance.attack;
  check.defending = TRUE;
  if (!sm_action_is_rolled_by_enemy (self, state))
    return check;
  return (SmCheck){
    .base = stance.attack, .target = sm_check_score (&check), .dc = self->dc, .spend = SM_UNSET
  };
}

SmCheck
sm_action_to_check (const SmAction *self, const SmState *state)
{
  SmCheck check;

  if (self->kind == SM_ACTION_ATTACK)
    return attack_to_check (self, state);
  if (self->kind == SM_ACTION_DEFEND)
    return defence_to_check (self, state);

  check = start_trait_check (self, state);
  check.modifier +=
      gear_modifier (sm_state_hero (state, self->seat), trait_attribute (self->trait));
  return check;
}

SmForecast
sm_action_forecast (const SmAction *self, const SmState *state)
{
  SmCheck check = sm_action_to_check (self, state);

  /* A table that resolves for itself has its own cards, which the app cannot count. */
  const SmPile *pile = state->resolver == SM_RESOLVER_TABLE ? NULL : sm_state_pile (state);

  return (SmForecast){ sm_variant_odds (state->variant, &check, pile),
                       sm_variant_cost (state->variant, &check) };
}
