/* Walking, and putting the map right. */
#include "sm-resolve.h"
#include "sm-text.h"
#include "sm-turns.h"
#include "sm-verb.h"
#include "sm-walking.h"

#include <glib/gi18n.h>

/* A listed walk has its link as the entry. */
static const SmLink *
find_link (const SmMove *move, const SmState *state)
{
  const SmActor *hero = sm_state_actor (state, move->hero);

  return move->entry != NULL ? move->entry
                             : sm_map_find_link (sm_state_map (state), hero->at, move->section);
}

static gboolean
allow_walk (const SmMove *move, const SmState *state, GError **error)
{
  const SmHero *hero = sm_state_actor (state, move->hero);
  const SmLink *link = find_link (move, state);

  return (sm_state_is_in_turns (state) || sm_refuse (error, _("The mission is over."))) &&
         sm_hero_has_way (hero, link, move->section, state, error) &&
         sm_hero_may_act (hero, state, !sm_hero_pays_for_walk (hero, link, state), error);
}

static SmAction
plan_walk (const SmMove *move, const SmState *state)
{
  const SmLink *link = find_link (move, state);

  return link != NULL && link->check.target != NULL
             ? sm_action_option (state, sm_state_seat (state, move->hero), &link->check)
             : (SmAction){ SM_ACTION_NONE };
}

static void
apply_walk (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);
  SmAction action = sm_move_plan (move, change->state);

  if (action.kind != SM_ACTION_NONE)
    {
      sm_resolve_start (change, &action);
      return;
    }

  change->leader = hero;
  if (sm_hero_pays_for_walk (hero, find_link (move, change->state), change->state))
    sm_change_spend_action (change, hero);
  else
    hero->walks--;
  sm_change_title (change, N_("{hero} walks to {section}"), &hero->actor, .what = move->section);
  sm_change_arrive (change, hero, move->section);
}

const SmVerb sm_verb_walk = {
  { "walk", N_("HERO SECTION [+BONUS]"), N_("Walk across one link of the map") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_SECTION } },
  .flags = SM_VERB_ROLLS | SM_VERB_BY_PHONE,
  .allow = allow_walk,
  .apply = apply_walk,
  .plan = plan_walk,
};

static void
apply_place (SmChange *change, const SmMove *move)
{
  SmActor *actor = sm_state_actor (change->state, move->hero != 0 ? move->hero : move->other);

  sm_change_title (change, N_("{name} is now in {section}"), actor, .what = move->section);
  if (sm_change_reveal (change, move->section))
    actor->at = move->section;
}

const SmVerb sm_verb_hero_place = {
  { "hero place", N_("HERO SECTION"), N_("Correct where a hero stands") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_SECTION } },
  .flags = SM_VERB_BY_PHONE,
  .apply = apply_place,
};

const SmVerb sm_verb_enemy_place = {
  { "enemy place", N_("LETTER SECTION"), N_("Correct where an enemy stands") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_ENEMY }, { SM_SLOT_SECTION } },
  .apply = apply_place,
};

/* By its id or, as it need have none, by the numbers of its two sections: 2-5. */
static gboolean
read_link (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  const SmMap *map = sm_state_map (state);
  g_auto (GStrv) ends = g_regex_split_simple ("^(\\d+)\\p{Pd}(\\d+)$", words[0], 0, 0);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *remedy = NULL;

  if (!sm_state_require_map (state, error))
    return FALSE;
  move->entry = sm_list_find (&map->links, words[0]);
  if (move->entry == NULL && g_strv_length (ends) > 2 &&
      sm_state_find_section (state, ends[2], NULL) != NULL)
    move->entry = sm_map_find_link (map, sm_state_find_section (state, ends[1], NULL),
                                    sm_state_find_section (state, ends[2], NULL));
  if (move->entry != NULL)
    return TRUE;

  for (guint i = 0; i < map->links.len; i++)
    if (sm_state_knows_link (state, map->links.at[i]))
      g_ptr_array_add (ids, sm_link_spell (map->links.at[i]));
  remedy = sm_text_suggest (words[0], (const char *const *) ids->pdata);
  return sm_refuse (error, _("The map has no link “%s”. %s"), words[0], remedy);
}

static void
apply_link (SmChange *change, const SmMove *move)
{
  sm_change_link (change, move->entry, move->number, SM_FACT_DEED);
}

static const char *const ways[] = { "open", "close", NULL };

const SmVerb sm_verb_link = {
  { "link", N_("LINK open|close"), N_("Correct a link, named by its id or as in 2-5") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_ENTRY, .read = read_link }, { SM_SLOT_KEYWORD, .keywords = ways } },
  .apply = apply_link,
};
