/* Inventories. */
#include "sm-layout.h"
#include "sm-runner.h"
#include "sm-slot.h"
#include "sm-turns.h"

#include <glib/gi18n.h>

static gboolean
allow_holder (const SmMove *move, const SmState *state, GError **error)
{
  const SmHero *hero = sm_state_actor (state, move->hero);

  return sm_hero_holds (hero, move->entry) || sm_hero_can_use (hero, move->entry, error);
}

static void
receive (SmChange *change, SmHero *hero, const SmItem *item)
{
  g_ptr_array_add (hero->items, (gpointer) item);
  if (sm_hero_item_rank (hero, item) == SM_UNSET)
    sm_change_tell (change, N_("{hero} lacks the skill to use it."), &hero->actor);
}

static void
apply_give (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);

  sm_change_title (change, N_("{hero} takes: {item}"), &hero->actor, .what = move->entry);
  receive (change, hero, move->entry);
}

const SmVerb sm_verb_give = {
  { "give", N_("HERO ITEM"), N_("Give a hero an item from the pack") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_ENTRY, SM_KIND_ITEM } },
  .flags = SM_VERB_BY_PHONE,
  .apply = apply_give,
};

static gboolean
allow_pass (const SmMove *move, const SmState *state, GError **error)
{
  return allow_holder (move, state, error) &&
         (move->other != move->hero ||
          sm_refuse (error, _("An item must pass to another hero."))) &&
         sm_actor_reaches (sm_state_actor (state, move->hero), sm_state_actor (state, move->other),
                           SM_RANGE_CLOSE, state, error);
}

static void
apply_pass (SmChange *change, const SmMove *move)
{
  SmHero *giver = sm_state_actor (change->state, move->hero);
  SmHero *taker = sm_state_actor (change->state, move->other);

  sm_hero_drop (giver, move->entry);
  sm_change_title (change, N_("{hero} passes to {colleague}: {item}"), &giver->actor,
                   &taker->actor, move->entry);
  receive (change, taker, move->entry);
}

const SmVerb sm_verb_pass = {
  { "pass", N_("HERO ITEM COLLEAGUE"), N_("Pass an item to another hero") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_ENTRY, SM_KIND_ITEM }, { SM_SLOT_COLLEAGUE } },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_pass,
  .apply = apply_pass,
};

/* Scripts may name a colleague for an item that has no effects of its own, to no purpose. */
static gboolean
read_target (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  const SmItem *item = move->entry;

  return sm_slot_read_aim (move, state,
                           item->aim == SM_UNSET && item->n_written == 0 ? SM_AIM_HERO : item->aim,
                           words[0], error);
}

static gboolean
would_help (const SmItem *remedy, const SmHero *patient)
{
  for (guint i = 0; i < remedy->cures.len; i++)
    if (sm_actor_stage (&patient->actor, remedy->cures.at[i]) > 0)
      return TRUE;
  return remedy->heals > 0 && patient->actor.health < patient->actor.max_health;
}

static gboolean
allow_use (const SmMove *move, const SmState *state, GError **error)
{
  const SmHero *hero = sm_state_actor (state, move->hero);
  const SmItem *item = move->entry;
  const SmHero *patient = sm_actor_as_hero (sm_move_find_target (move, state, item->aim));

  if (!sm_hero_can_use (hero, item, error))
    return FALSE;
  if (sm_item_is_readied (item))
    return TRUE;

  return sm_hero_may_act (hero, state, FALSE, error) &&
         sm_move_has_target (move, item->aim, error) &&
         (item->aim == SM_UNSET ||
          sm_actor_reaches (&hero->actor, sm_move_find_target (move, state, item->aim), item->range,
                            state, error)) &&
         (patient == NULL || !sm_item_is_remedy (item) || item->n_written > 0 ||
          would_help (item, patient) ||
          sm_refuse (error, _("The item “%s” would do nothing for %s, so it is kept."),
                     item->entry.name, patient->name));
}

static void
apply_use (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);

  const SmItem *item = move->entry;

  if (sm_item_is_readied (item))
    {
      hero->weapon = item;
      sm_change_title (change, N_("{hero} readies: {item}"), &hero->actor, .what = item);
      return;
    }

  sm_change_spend_action (change, hero);
  sm_change_title (change, N_("{hero} uses: {item}"), &hero->actor, .what = item);
  sm_change_run (change, &item->effects, &hero->actor,
                 sm_move_find_target (move, change->state, item->aim));
  if (item->consumable)
    {
      sm_hero_drop (hero, item);
      sm_change_tell (change, N_("Used up: {item}."), .what = item);
    }
}

const SmVerb sm_verb_use = {
  { "use", N_("HERO ITEM [HERO-OR-LETTER]"), N_("Use an item, or ready a weapon") },
  .min_args = 2,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO },
             { SM_SLOT_ENTRY, SM_KIND_ITEM },
             { SM_SLOT_COLLEAGUE, .read = read_target } },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_use,
  .apply = apply_use,
};

static void
apply_drop (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);

  sm_hero_drop (hero, move->entry);
  sm_change_title (change, N_("{hero} drops: {item}"), &hero->actor, .what = move->entry);
}

const SmVerb sm_verb_drop = {
  { "drop", N_("HERO ITEM"), N_("Drop an item") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_ENTRY, SM_KIND_ITEM } },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_holder,
  .apply = apply_drop,
};
