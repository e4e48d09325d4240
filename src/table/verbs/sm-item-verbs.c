/* Inventories. */
#include "sm-consequences.h"
#include "sm-verb.h"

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
  .apply = apply_give,
};

static gboolean
allow_pass (const SmMove *move, const SmState *state, GError **error)
{
  return allow_holder (move, state, error) &&
         (move->other != move->hero || sm_refuse (error, _("An item must pass to another hero.")));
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
  .allow = allow_pass,
  .apply = apply_pass,
};

static SmHero *
find_patient (const SmMove *move, const SmState *state)
{
  return sm_state_actor (state, move->other != 0 ? move->other : move->hero);
}

static gboolean
would_help (const SmItem *remedy, const SmHero *patient)
{
  for (guint i = 0; i < remedy->cures.len; i++)
    if (g_ptr_array_find (patient->conditions, remedy->cures.at[i], NULL))
      return TRUE;
  return remedy->heals > 0 && patient->actor.health < patient->actor.max_health;
}

static gboolean
allow_use (const SmMove *move, const SmState *state, GError **error)
{
  const SmItem *item = move->entry;
  const SmHero *patient = find_patient (move, state);

  return sm_hero_can_use (sm_state_actor (state, move->hero), item, error) &&
         (!sm_item_is_remedy (item) || would_help (item, patient) ||
          sm_refuse (error, _("The item “%s” would do nothing for %s, so it is kept."),
                     item->entry.name, patient->name));
}

static void
apply_use (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);
  SmHero *patient = find_patient (move, change->state);
  const SmItem *item = move->entry;

  if (sm_item_is_readied (item))
    {
      hero->weapon = item;
      sm_change_title (change, N_("{hero} readies: {item}"), &hero->actor, .what = item);
      return;
    }

  hero->acted = TRUE;
  sm_change_title (change, N_("{hero} uses: {item}"), &hero->actor, .what = item);
  sm_change_health (change, patient, item->heals);
  for (guint i = 0; i < item->cures.len; i++)
    if (g_ptr_array_remove (patient->conditions, (gpointer) item->cures.at[i]))
      sm_change_tell (change, N_("{hero} is no longer {condition}."), &patient->actor,
                      .what = item->cures.at[i]);
  if (item->consumable)
    {
      sm_hero_drop (hero, item);
      sm_change_tell (change, N_("Used up: {item}."), .what = item);
    }
}

const SmVerb sm_verb_use = {
  { "use", N_("HERO ITEM [COLLEAGUE]"), N_("Use an item, or ready a weapon") },
  .min_args = 2,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_ENTRY, SM_KIND_ITEM }, { SM_SLOT_COLLEAGUE } },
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
  .allow = allow_holder,
  .apply = apply_drop,
};
