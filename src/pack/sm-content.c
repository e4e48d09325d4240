#include "sm-content.h"

#include "sm-limits.h"
#include "sm-tactic.h"

#include <glib/gi18n.h>

#define ATTRIBUTE_FIELD(Struct)                                                                    \
  SM_FIELD ("attribute", REFERENCE, Struct, attribute), .label = N_("Attribute"),                 \
                                                        .refers = "attribute"
#define AIM_FIELD(Struct)                                                                          \
  SM_FIELD ("aim", KEYWORD, Struct, aim), .label = N_("Aimed at"), .fallback = SM_UNSET,          \
                                          .keywords = aims, .meanings = aim_names
#define IMPROVISED_FIELD(Struct) SM_FIELD ("improvised", FLAG, Struct, improvised)
#define ARMOUR_FIELD(Struct)                                                                       \
  SM_FIELD ("armour", NUMBER, Struct, armour), .label = N_("Armour"), .max = SM_MAX_HEALTH
#define MODIFIER_RANGE .min = -SM_MAX_SCORE, .max = SM_MAX_SCORE
#define DEFENCES_FIELD(Struct)                                                                     \
  SM_FIELD ("defences", NUMBERS, Struct, defences), .label = N_("Defences"), .required = TRUE,    \
                                                    .max = SM_MAX_SCORE, .refers = "defence"
#define HEALTH_FIELD(Struct)                                                                       \
  SM_FIELD ("health", NUMBER, Struct, health), .label = N_("Health"), .required = TRUE, .min = 1, \
                                               .max = SM_MAX_HEALTH

static const SmField attribute_fields[] = {
  { SM_FIELD ("key", TEXT, SmAttribute, key), .label = N_("Key") },
  { NULL },
};

const SmShape sm_attribute_shape = { "attribute", N_("Attribute"), sizeof (SmAttribute),
                                     attribute_fields, .named = TRUE };

static const SmField defence_fields[] = {
  { ATTRIBUTE_FIELD (SmDefence), .required = TRUE },
  { NULL },
};

const SmShape sm_defence_shape = { "defence", N_("Defence"), sizeof (SmDefence), defence_fields,
                                   .named = TRUE };

static const SmField skill_fields[] = {
  { ATTRIBUTE_FIELD (SmSkill), .required = TRUE },
  { SM_FIELD ("untrained", NUMBER, SmSkill, untrained), .label = N_("Modifier when untrained"),
    MODIFIER_RANGE },
  { NULL },
};

const SmShape sm_skill_shape = { "skill", N_("Skill"), sizeof (SmSkill), skill_fields,
                                 .named = TRUE };

static char *
find_condition_problem (gconstpointer entry)
{
  const SmCondition *self = entry;

  if (self->attribute == NULL && self->modifier != 0)
    return g_strdup (_("A condition with a modifier needs an attribute. Add attribute=\"…\"."));
  return self->change != NULL ? sm_die_require (self->change, FALSE) : NULL;
}

static const SmField condition_fields[] = {
  { ATTRIBUTE_FIELD (SmCondition) },
  { SM_FIELD ("modifier", NUMBER, SmCondition, modifier), .label = N_("Modifier"),
    MODIFIER_RANGE },
  { SM_FIELD ("stages", NUMBER, SmCondition, stages), .label = N_("Stages"), .min = 1,
    .max = SM_MAX_SCORE, .fallback = 1 },
  { SM_FIELD ("change", REFERENCE, SmCondition, change), .label = N_("Die that moves its stage"),
    .refers = "die" },
  { IMPROVISED_FIELD (SmCondition) },
  { SM_ONS_FIELD (SmCondition) },
  { NULL },
};

const SmShape sm_condition_shape = { "condition",      N_("Condition"), sizeof (SmCondition),
                                     condition_fields, .named = TRUE,    find_condition_problem };

const char *const sm_range_ids[] = { "close", "sight", "any", NULL };
const char *const sm_range_names[] = { N_("Same section"), N_("In sight"), N_("Anywhere") };

static const char *const aims[] = { "hero", "enemy", NULL };
static const char *const aim_names[] = { N_("A hero"), N_("An enemy") };
static const char *const per_names[] = { N_("Each mission"), N_("Each scene"),
                                         N_("Each round") };
static const char *const pers[] = { "mission", "scene", "round", NULL };

gboolean
sm_ability_needs_deck (const SmAbility *self)
{
  for (guint i = 0; i < self->effects.len; i++)
    if ((sm_entry_is (self->effects.at[i], "look") ||
         sm_entry_is (self->effects.at[i], "return")) &&
        ((const SmEffect *) self->effects.at[i])->subject == NULL)
      return TRUE;
  return FALSE;
}

static char *
find_ability_problem (gconstpointer entry)
{
  const SmAbility *self = entry;

  if (sm_ability_is_free (self) && self->uses == SM_UNSET)
    return g_strdup (
        _("An ability that is free, as a re-roll is, could be used without end. Add uses=\"…\"."));
  if (sm_ability_is_reroll (self) && self->aim != SM_UNSET)
    return g_strdup (_("A re-roll is of the hero's own check. Remove aim=\"…\"."));
  return NULL;
}

static const SmField ability_fields[] = {
  { SM_FIELD ("text", TEXT, SmAbility, text), .label = N_("Text") },
  { SM_FIELD ("uses", NUMBER, SmAbility, uses), .label = N_("Uses"), .min = 1,
    .max = SM_MAX_HEALTH, .fallback = SM_UNSET },
  { SM_FIELD ("per", KEYWORD, SmAbility, per), .label = N_("Uses come back"), .keywords = pers,
    .meanings = per_names },
  { SM_FIELD ("free", FLAG, SmAbility, free), .label = N_("Costs no action") },
  { AIM_FIELD (SmAbility) },
  { SM_RANGE_FIELD (SmAbility) },
  { SM_GUARD_FIELD (SmAbility) },
  { SM_EFFECTS_FIELD (SmAbility) },
  { NULL },
};

const SmShape sm_ability_shape = { "ability",      N_("Ability"), sizeof (SmAbility),
                                   ability_fields, .named = TRUE,  find_ability_problem };

static char *
find_counter_problem (gconstpointer entry)
{
  const SmCounter *self = entry;

  return self->start > self->max
             ? g_strdup_printf (
                   _("The counter starts at %d, above its most of %d. Lower start=\"…\" or raise max=\"…\"."),
                   self->start, self->max)
             : NULL;
}

static const SmField counter_fields[] = {
  { SM_FIELD ("start", NUMBER, SmCounter, start), .label = N_("Start"), .max = SM_MAX_VALUE },
  { SM_FIELD ("max", NUMBER, SmCounter, max), .label = N_("Most"), .max = SM_MAX_VALUE,
    .fallback = SM_USUAL_COUNTER_MAX },
  { SM_FIELD ("hidden", FLAG, SmCounter, hidden), .label = N_("Hidden") },
  { SM_EMBLEM_FIELD (SmCounter) },
  { NULL },
};

const SmShape sm_counter_shape = { "counter",      N_("Counter"), sizeof (SmCounter),
                                   counter_fields, .named = TRUE,  find_counter_problem };

static char *
find_item_problem (gconstpointer entry)
{
  const SmItem *self = entry;

  if (self->attribute == NULL && (self->against != NULL || self->modifier != 0))
    return g_strdup (
        _("A weapon, or an item with a modifier, needs an attribute. Add attribute=\"…\"."));
  if (self->against == NULL && self->damage != SM_UNSET)
    return g_strdup (_("An item with damage needs a defence to attack. Add against=\"…\"."));
  if (self->against != NULL && self->damage == SM_UNSET)
    return g_strdup (_("A weapon needs its damage. Add damage=\"…\"."));
  if (self->against != NULL && (self->effects.len > 0 || self->aim != SM_UNSET))
    return g_strdup (_(
        "A weapon is not used but attacked with. Move its effects into <on event=\"success\">, and give it no aim."));
  if (self->against == NULL && self->ons.len > 0)
    return g_strdup (_(
        "Only a weapon has events. Move the effects out of <on>, so that using the item runs them."));
  return NULL;
}

static const SmField item_fields[] = {
  { ATTRIBUTE_FIELD (SmItem) },
  { SM_FIELD ("against", REFERENCE, SmItem, against), .label = N_("Against"),
    .refers = "defence" },
  { SM_FIELD ("damage", NUMBER, SmItem, damage), .label = N_("Damage"), .max = SM_MAX_HEALTH,
    .fallback = SM_UNSET },
  { SM_FIELD ("modifier", NUMBER, SmItem, modifier), .label = N_("Modifier"), MODIFIER_RANGE },
  { SM_FIELD ("skills", REFERENCES, SmItem, skills), .label = N_("Needs one of the skills"),
    .refers = "skill" },
  { SM_FIELD ("heals", NUMBER, SmItem, heals), .label = N_("Heals"), .max = SM_MAX_HEALTH },
  { SM_FIELD ("cures", REFERENCES, SmItem, cures), .label = N_("Ends the conditions"),
    .refers = "condition" },
  { SM_FIELD ("consumable", FLAG, SmItem, consumable), .label = N_("Used up") },
  { AIM_FIELD (SmItem) },
  { SM_RANGE_FIELD (SmItem) },
  { ARMOUR_FIELD (SmItem) },
  { SM_EMBLEM_FIELD (SmItem) },
  { IMPROVISED_FIELD (SmItem) },
  { SM_EFFECTS_FIELD (SmItem) },
  { SM_ONS_FIELD (SmItem) },
  { NULL },
};

const SmShape sm_item_shape = { "item",      N_("Item"),   sizeof (SmItem),
                                item_fields, .named = TRUE, find_item_problem };

static const SmField training_fields[] = {
  { SM_FIELD ("skill", REFERENCE, SmTraining, skill), .label = N_("Skill"), .required = TRUE,
    .refers = "skill" },
  { SM_FIELD ("rank", NUMBER, SmTraining, rank), .label = N_("Rank"), MODIFIER_RANGE },
  { NULL },
};

static const SmShape training_shape = { "trained", N_("Training"), sizeof (SmTraining),
                                        .fields = training_fields };
static const SmShape *const training_shapes[] = { &training_shape, NULL };

static char *
find_profession_problem (gconstpointer entry)
{
  const SmProfession *self = entry;
  g_autoptr (GHashTable) trained = g_hash_table_new (NULL, NULL);

  if (self->attributes.len == 0)
    return g_strdup (_("A profession needs attributes. Declare at least one <attribute>."));

  for (guint i = 0; i < self->trainings.len; i++)
    {
      const SmTraining *training = self->trainings.at[i];

      if (!g_hash_table_add (trained, (gpointer) training->skill))
        return g_strdup_printf (_("The skill “%s” is trained twice. Remove line %d."),
                                training->skill->entry.id, training->entry.line);
    }
  return NULL;
}

static const SmField profession_fields[] = {
  { SM_FIELD ("attributes", NUMBERS, SmProfession, attributes), .label = N_("Attributes"),
    .required = TRUE, .max = SM_MAX_SCORE, .refers = "attribute" },
  { DEFENCES_FIELD (SmProfession) },
  { HEALTH_FIELD (SmProfession) },
  { SM_FIELD ("items", REFERENCES, SmProfession, items), .label = N_("Items"), .refers = "item" },
  { SM_FIELD ("abilities", REFERENCES, SmProfession, abilities), .label = N_("Abilities"),
    .refers = "ability" },
  { SM_EMBLEM_FIELD (SmProfession) },
  { SM_FIELD ("trainings", CHILDREN, SmProfession, trainings), .label = N_("Skills"),
    .shapes = training_shapes },
  { NULL },
};

const SmShape sm_profession_shape = {
  "profession",      N_("Profession"), sizeof (SmProfession),
  profession_fields, .named = TRUE,     find_profession_problem
};

static const SmField enemy_fields[] = {
  { DEFENCES_FIELD (SmEnemyKind) },
  { HEALTH_FIELD (SmEnemyKind) },
  { SM_FIELD ("attack", NUMBER, SmEnemyKind, attack), .label = N_("Attack"), .required = TRUE,
    .max = SM_MAX_SCORE },
  { SM_FIELD ("against", REFERENCE, SmEnemyKind, against), .label = N_("Against"),
    .required = TRUE, .refers = "defence" },
  { SM_FIELD ("damage", NUMBER, SmEnemyKind, damage), .label = N_("Damage"), .required = TRUE,
    .max = SM_MAX_HEALTH },
  { SM_FIELD ("inflicts", REFERENCE, SmEnemyKind, inflicts), .label = N_("A hit inflicts"),
    .refers = "condition" },
  { SM_FIELD ("speed", NUMBER, SmEnemyKind, speed), .label = N_("Speed"), .max = SM_MAX_SPEED,
    .fallback = 1 },
  { SM_RANGE_FIELD (SmEnemyKind) },
  { ARMOUR_FIELD (SmEnemyKind) },
  { SM_EMBLEM_FIELD (SmEnemyKind) },
  { IMPROVISED_FIELD (SmEnemyKind) },
  { SM_FIELD ("tactics", CHILDREN, SmEnemyKind, tactics), .label = N_("Tactics"),
    .shapes = (const SmShape *const[]){ &sm_tactic_shape, NULL } },
  { SM_ONS_FIELD (SmEnemyKind) },
  { NULL },
};

static char *
find_enemy_problem (gconstpointer entry)
{
  guint count = ((const SmEnemyKind *) entry)->tactics.len;

  return count > SM_MAX_TACTICS
             ? g_strdup_printf (_("The enemy has %u tactics, and the limit is %d. Remove some."),
                                count, SM_MAX_TACTICS)
             : NULL;
}

const SmShape sm_enemy_shape = { "enemy",      N_("Enemy"),  sizeof (SmEnemyKind),
                                 enemy_fields, .named = TRUE, find_enemy_problem };
