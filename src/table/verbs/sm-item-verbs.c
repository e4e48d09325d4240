/* Inventories. */
#include "sm-change.h"

#include <glib/gi18n.h>

/* Reads "HERO ITEM". */
static const SmItem *
find_item (const SmChange *change, SmHero **hero, GError **error)
{
  *hero = sm_change_hero (change, 0, error);
  return *hero != NULL ? sm_change_entry (change, 1, SM_KIND_ITEM, error) : NULL;
}

static const SmItem *
take_item (const SmChange *change, SmHero **hero, GError **error)
{
  const SmItem *item = find_item (change, hero, error);

  if (item == NULL || (!sm_hero_holds (*hero, item) && !sm_hero_can_use (*hero, item, error)))
    return NULL;
  sm_hero_drop (*hero, item);
  return item;
}

static void
receive (SmChange *change, SmHero *hero, const SmItem *item)
{
  g_ptr_array_add (hero->items, (gpointer) item);
  if (sm_hero_item_rank (hero, item) == SM_UNSET)
    sm_change_tell (change, N_("{hero} lacks the skill to use it."), hero->name);
}

static gboolean
run_give (SmChange *change, GError **error)
{
  SmHero *hero;
  const SmItem *item = find_item (change, &hero, error);

  if (item == NULL)
    return FALSE;

  sm_change_title (change, N_("{hero} takes: {item}"), hero->name, item->entry.name);
  receive (change, hero, item);
  return TRUE;
}

static gboolean
run_drop (SmChange *change, GError **error)
{
  SmHero *hero;
  const SmItem *item = take_item (change, &hero, error);

  if (item == NULL)
    return FALSE;

  sm_change_title (change, N_("{hero} drops: {item}"), hero->name, item->entry.name);
  return TRUE;
}

static gboolean
run_pass (SmChange *change, GError **error)
{
  SmHero *giver;
  const SmItem *item = take_item (change, &giver, error);
  SmHero *taker = item != NULL ? sm_change_hero (change, 2, error) : NULL;

  if (taker == NULL)
    return FALSE;
  if (taker == giver)
    return sm_refuse (error, _("An item must pass to another hero."));

  sm_change_title (change, N_("{hero} passes to {colleague}: {item}"), giver->name, taker->name,
                   item->entry.name);
  receive (change, taker, item);
  return TRUE;
}

static gboolean
treat (SmChange *change, const SmItem *item, SmHero *patient, GError **error)
{
  int healed = sm_hero_adjust_health (patient, item->heals);

  if (healed > 0)
    sm_change_tell (change, N_("{hero} regains {count} health and has {health}."), patient->name,
                    SM_NUMBER (healed), SM_NUMBER (patient->health));
  for (guint i = 0; i < item->cures.len; i++)
    if (g_ptr_array_remove (patient->conditions, (gpointer) item->cures.at[i]))
      sm_change_tell (change, N_("{hero} is no longer {condition}."), patient->name,
                      ((const SmEntry *) item->cures.at[i])->name);

  return change->event->lines->len > 0 ||
         sm_refuse (error, _("The item “%s” would do nothing for %s, so it is kept."),
                    item->entry.name, patient->name);
}

static gboolean
run_use (SmChange *change, GError **error)
{
  SmHero *hero;
  const SmItem *item = find_item (change, &hero, error);
  SmHero *patient =
      item != NULL && change->args[2] != NULL ? sm_change_hero (change, 2, error) : hero;
  gboolean is_remedy;

  if (item == NULL || patient == NULL || !sm_hero_can_use (hero, item, error))
    return FALSE;

  is_remedy = item->heals > 0 || item->cures.len > 0;
  if (item->against != NULL && !is_remedy)
    {
      hero->weapon = item;
      sm_change_title (change, N_("{hero} readies: {item}"), hero->name, item->entry.name);
      return TRUE;
    }
  if (is_remedy && !treat (change, item, patient, error))
    return FALSE;

  hero->acted = TRUE;
  sm_change_title (change, N_("{hero} uses: {item}"), hero->name, item->entry.name);
  if (item->consumable)
    {
      sm_hero_drop (hero, item);
      sm_change_tell (change, N_("Used up: {item}."), item->entry.name);
    }
  return TRUE;
}

const SmVerb sm_item_verbs[] = {
  { { "give", N_("HERO ITEM"), N_("Give a hero an item from the pack") }, 2, 2, .run = run_give },
  { { "pass", N_("HERO ITEM COLLEAGUE"), N_("Pass an item to another hero") },
    3,
    3,
    .run = run_pass },
  { { "use", N_("HERO ITEM [COLLEAGUE]"), N_("Use an item, or ready a weapon") },
    2,
    3,
    .run = run_use },
  { { "drop", N_("HERO ITEM"), N_("Drop an item") }, 2, 2, .run = run_drop },
  { .run = NULL },
};
