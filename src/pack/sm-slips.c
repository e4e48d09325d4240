#include "sm-slips.h"

#include "sm-names.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static void
warn_of_idle_aim (SmProblems *problems, const SmEntry *entry, int aim, const SmList *effects)
{
  gboolean is_used = aim == SM_UNSET || effects->len == 0;

  for (guint i = 0; i < effects->len; i++)
    is_used |= sm_effect_names_other (effects->at[i]);
  if (!is_used)
    sm_problems_blame (
        problems, SM_SEVERITY_WARNING, entry, sm_shape_find_field (entry->shape, "aim"),
        _("“%s” is aimed, but none of its effects falls on whom it is aimed at. Have one fall on the other one, or remove aim=\"…\"."),
        entry->name);
}

/* Only heroes have items, abilities and pools. */
static void
warn_of_enemy_as_hero (SmProblems *problems, const SmEntry *entry)
{
  gboolean is_enemys = sm_entry_find_ancestor (entry, &sm_enemy_shape) != NULL;

  for (const SmField *field = entry->shape->fields; is_enemys && field->name != NULL; field++)
    {
      const SmFormula *formula = field->type == SM_FIELD_FORMULA
                                     ? *(const SmFormula **) sm_field_address (field, entry)
                                     : NULL;

      if (formula != NULL && sm_formula_reads (formula, SM_NAME_HAS))
        sm_problems_blame (
            problems, SM_SEVERITY_WARNING, entry, field,
            _("Here “has” asks the enemy, which holds no items, so it is always 0. For an item that softens an attack, give the item armour=\"…\"."));
    }
  if (g_strv_contains (SM_STRV ("give", "take", "learn", "refill"), entry->shape->element) &&
      (((const SmEffect *) entry)->who == SM_WHO_ENEMIES ||
       (is_enemys && ((const SmEffect *) entry)->who == SM_WHO_SELF)))
    sm_problems_blame (
        problems, SM_SEVERITY_WARNING, entry, sm_shape_find_field (entry->shape, "who"),
        _("This effect falls on an enemy, and does something only for a hero. Change who=\"…\"."));
}

static void
warn_of_sure_loss (SmProblems *problems, const SmMission *mission)
{
  const SmScene *lost = NULL;

  for (guint i = 0; i < mission->scenes.len; i++)
    {
      const SmScene *scene = mission->scenes.at[i];

      if (scene->ends && scene->ending != SM_ENDING_LOST)
        return;
      lost = scene->ends ? scene : lost;
    }
  if (lost != NULL)
    sm_problems_blame (
        problems, SM_SEVERITY_WARNING, &lost->entry,
        sm_shape_find_field (&sm_scene_shape, "ending"),
        _("Every ending of the mission “%s” is a loss, so it cannot be won. Make one of them a win."),
        mission->entry.name);
}

static void
review (const SmEntry *entry, gpointer problems)
{
  const SmAbility *ability = (const SmAbility *) entry;
  const SmItem *item = (const SmItem *) entry;

  if (entry->shape == &sm_ability_shape)
    warn_of_idle_aim (problems, entry, ability->aim, &ability->effects);
  else if (entry->shape == &sm_item_shape)
    warn_of_idle_aim (problems, entry, item->aim, &item->effects);
  else if (entry->shape == &sm_mission_shape)
    warn_of_sure_loss (problems, (const SmMission *) entry);
  warn_of_enemy_as_hero (problems, entry);
}

void
sm_review_slips (const SmPack *pack, SmProblems *problems)
{
  sm_pack_walk (pack, review, problems);
}
