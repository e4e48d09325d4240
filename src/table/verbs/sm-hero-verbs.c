/* Who sits at the table. */
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

/* No hero but the move's own may have the name. */
static gboolean
allow_name (const SmMove *move, const SmState *state, GError **error)
{
  int seat = sm_state_find_seat (state, move->name, NULL);
  const SmHero *namesake = seat != SM_NOBODY ? sm_state_hero (state, (guint) seat) : NULL;

  return namesake == NULL || namesake->actor.id == move->hero ||
         sm_refuse (error, _("There is already a hero called “%s”."), namesake->name);
}

static gboolean
allow_add (const SmMove *move, const SmState *state, GError **error)
{
  return allow_name (move, state, error) &&
         (state->heroes->len < SM_MAX_HEROES ||
          sm_refuse (error, _("The limit is %d heroes."), SM_MAX_HEROES));
}

static void
apply_add (SmChange *change, const SmMove *move)
{
  g_autofree char *name = sm_text_trim (move->name);
  const SmProfession *profession = move->entry;
  const SmHero *hero = sm_state_add_hero (change->state, name, profession);

  sm_change_title (change,
                   g_str_equal (name, profession->entry.name) ? N_("{hero} joins the party")
                                                              : N_("{hero} joins as {profession}"),
                   &hero->actor, .what = profession);
}

const SmVerb sm_verb_hero_add = {
  { "hero add", N_("NAME PROFESSION"), N_("Seat a hero") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_NAME }, { SM_SLOT_ENTRY, SM_KIND_PROFESSION } },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_add,
  .apply = apply_add,
};

static void
apply_rename (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);
  const SmActor *before = sm_facts_keep (change->facts, sm_hero_copy (hero, change->state->pack),
                                         (GDestroyNotify) sm_hero_free);
  g_autofree char *name = sm_text_trim (move->name);

  sm_hero_rename (hero, name);
  sm_change_title (change, N_("{hero} is now called {name}"), before, &hero->actor);
}

const SmVerb sm_verb_hero_rename = {
  { "hero rename", N_("HERO NAME"), N_("Rename a hero") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_NAME } },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_name,
  .apply = apply_rename,
};

static void
apply_remove (SmChange *change, const SmMove *move)
{
  SmState *state = change->state;
  int seat = (int) sm_state_seat (state, move->hero);
  const SmActor *leaver =
      sm_facts_keep (change->facts, g_ptr_array_steal_index (state->heroes, (guint) seat),
                     (GDestroyNotify) sm_hero_free);

  sm_change_title (change, N_("{hero} leaves the table"), leaver);
  state->last = (SmAction){ SM_ACTION_NONE };
  for (guint i = 0; i < state->enemies->len; i++)
    {
      SmEnemy *enemy = state->enemies->pdata[i];

      enemy->prey = enemy->prey == seat ? SM_NOBODY : enemy->prey - (enemy->prey > seat);
    }
}

const SmVerb sm_verb_hero_remove = {
  { "hero remove", N_("HERO"), N_("Take a hero off the table") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_HERO } },
  .apply = apply_remove,
};
