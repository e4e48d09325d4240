#include "sm-adopt-map.h"

#include "sm-layout.h"
#include "sm-tactics.h"

#include <glib/gi18n.h>

static const SmSection *
find_twin (const SmMap *map, const SmSection *section)
{
  return section != NULL ? sm_list_find (&map->sections, section->entry.id) : NULL;
}

/* What play has revealed, opened or closed stays so. All else follows the new pack. */
static void
carry_changes (const SmState *old, SmState *next)
{
  const SmMap *before = sm_state_map (old);
  const SmMap *map = sm_state_map (next);

  for (guint i = 0; i < before->sections.len; i++)
    {
      const SmSection *was = before->sections.at[i];
      const SmSection *twin = find_twin (map, was);

      if (twin != NULL && was->hidden && !sm_state_is_hidden (old, was))
        next->hidden &= ~sm_section_bit (twin);
    }
  for (guint i = 0; i < before->links.len; i++)
    {
      const SmLink *was = before->links.at[i];
      const SmSection *to = find_twin (map, was->to);
      const SmLink *twin = was->entry.id != NULL ? sm_list_find (&map->links, was->entry.id) : NULL;

      if (twin == NULL && to != NULL)
        twin = sm_map_find_link (map, find_twin (map, was->from), to);
      if (twin != NULL && sm_state_is_closed (old, was) != was->closed)
        sm_state_set_closed (next, twin, !was->closed);
    }
}

/* A printed board would no longer match. */
static void
tell_new_numbers (SmChange *change, const SmMap *map)
{
  const SmList *before = &sm_state_map (change->state)->sections;
  gboolean differs = FALSE;

  for (guint i = 0; i < before->len; i++)
    differs |=
        find_twin (map, before->at[i]) != NULL && find_twin (map, before->at[i])->entry.index != i;
  if (differs)
    sm_change_tell (change, N_("Some sections have new numbers."));
}

static void
carry_places (SmChange *change, SmState *next)
{
  const SmMap *map = sm_state_map (next);
  SmActor *actor;

  for (guint i = 0; (actor = sm_state_nth_actor (next, i)) != NULL; i++)
    {
      const SmSection *twin = find_twin (map, sm_state_nth_actor (change->state, i)->at);

      actor->at = twin != NULL ? twin : map->sections.at[0];
      next->hidden &= ~sm_section_bit (actor->at);
      if (twin == NULL)
        sm_change_tell (change, N_("{name} is now in {section}."), .who = actor, .what = actor->at,
                        .for_all = N_("Every hero is now in {section}."));
    }
}

void
sm_change_adopt_map (SmChange *change, SmState *next)
{
  const SmState *old = change->state;

  sm_state_reset_map (next, sm_state_map (next));
  if (sm_state_map (next) != NULL && sm_state_map (old) != NULL)
    {
      carry_changes (old, next);
      tell_new_numbers (change, sm_state_map (next));
    }
  if (sm_state_map (next) != NULL)
    carry_places (change, next);

  for (guint i = 0; i < next->enemies->len; i++)
    {
      const SmTactic *was = ((const SmEnemy *) old->enemies->pdata[i])->tactic;
      SmEnemy *enemy = next->enemies->pdata[i];

      enemy->tactic = was != NULL && enemy->kind != NULL
                          ? sm_list_find (&enemy->kind->tactics, was->entry.id)
                          : NULL;
      if (enemy->tactic == NULL)
        sm_enemy_pick_tactic (enemy, next);
    }
}
