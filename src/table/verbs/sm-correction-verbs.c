/* Corrections: a hero's board, an enemy's card, a counter. */
#include "sm-stat.h"
#include "sm-text.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static SmActor *
find_subject (const SmMove *move, const SmState *state)
{
  return sm_state_actor (state, move->hero != 0 ? move->hero : move->other);
}

/* The stat's position goes into numbers[0], and its new value into number. */
static gboolean
read_stat (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  g_autoptr (GArray) stats = sm_actor_list_stats (find_subject (move, state), state);
  int position = sm_stats_find (stats, words[0], error);

  move->numbers[0] = (gint16) position;
  return position >= 0 &&
         sm_stat_parse (&g_array_index (stats, SmStat, position), words[1], &move->number, error);
}

static void
apply_set (SmChange *change, const SmMove *move)
{
  SmActor *actor = find_subject (move, change->state);
  g_autoptr (GArray) stats = sm_actor_list_stats (actor, change->state);
  const SmStat *stat = &g_array_index (stats, SmStat, move->numbers[0]);
  gboolean was_standing = actor->health > 0;

  *stat->value = move->number;
  if (actor->is_enemy && actor->health == 0)
    {
      sm_verb_enemy_remove.apply (change, move);
      return;
    }

  if (stat->value == &actor->health)
    actor->cut_health = 0;
  sm_actor_adjust_health (actor, 0);
  if (!actor->is_enemy)
    sm_hero_clamp_pools ((SmHero *) actor, change->state->pack);
  sm_change_title (change,
                   move->number == SM_UNSET ? N_("{hero} is untrained in {skill}")
                                            : N_("{name}: {figure} is now {value}"),
                   actor, .text = sm_change_keep_text (change, g_strdup (stat->name)),
                   .amount = move->number != SM_UNSET ? move->number : 0);
  if (was_standing && actor->health == 0)
    sm_change_tell (change, N_("{hero} is down."), actor);
}

const SmVerb sm_verb_hero_set = {
  { "hero set", N_("HERO NUMBER VALUE"),
    N_("Correct health, actions, an attribute, a defence, a skill or a pool") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_NUMBERS, .read = read_stat } },
  .flags = SM_VERB_BY_PHONE,
  .apply = apply_set,
};

const SmVerb sm_verb_enemy_set = {
  { "enemy set", N_("LETTER NUMBER VALUE"),
    N_("Correct an enemy's health, attack, damage or defence") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_ENEMY }, { SM_SLOT_NUMBERS, .read = read_stat } },
  .apply = apply_set,
};

static const char *const ways[] = { "add", "remove", NULL };

static gboolean
allow_condition (const SmMove *move, const SmState *state, GError **error)
{
  const SmActor *actor = find_subject (move, state);
  const SmCondition *condition = move->entry;
  gboolean adding = move->number == SM_CONDITION_ADD;
  g_autofree char *name = NULL;

  if (sm_actor_stage (actor, condition) != (adding ? condition->stages : 0))
    return TRUE;

  name = sm_actor_title (actor);
  return sm_refuse (error,
                    !adding                  ? _("%s is not %s.")
                    : condition->stages == 1 ? _("%s is already %s.")
                                             : _("%s is already at the last stage of %s."),
                    name, condition->entry.name);
}

static void
apply_condition (SmChange *change, const SmMove *move)
{
  SmActor *actor = find_subject (move, change->state);
  const SmCondition *condition = move->entry;
  int stage = move->number == SM_CONDITION_ADD ? sm_actor_stage (actor, condition) + 1 : 0;

  sm_actor_set_stage (actor, condition, stage);
  sm_change_title (change,
                   stage == 0               ? N_("{hero} is no longer {condition}")
                   : condition->stages == 1 ? N_("{hero} is now {condition}")
                                            : N_("{name}: {condition}, stage {stage} of {last}"),
                   actor, .what = condition, .amount = stage, .total = condition->stages);
}

const SmVerb sm_verb_condition = {
  { "condition", N_("HERO add|remove CONDITION"), N_("Add a stage of a condition, or end it") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO },
             { SM_SLOT_KEYWORD, .keywords = ways },
             { SM_SLOT_ENTRY, SM_KIND_CONDITION } },
  .flags = SM_VERB_BY_PHONE,
  .allow = allow_condition,
  .apply = apply_condition,
};

const SmVerb sm_verb_enemy_condition = {
  { "enemy condition", N_("LETTER add|remove CONDITION"),
    N_("Add a stage of a condition to an enemy, or end it") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_ENEMY },
             { SM_SLOT_KEYWORD, .keywords = ways },
             { SM_SLOT_ENTRY, SM_KIND_CONDITION } },
  .allow = allow_condition,
  .apply = apply_condition,
};

static gboolean
read_counter (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  gconstpointer counters[SM_MAX_COUNTERS + 1];
  guint count = 0;

  while ((counters[count] = sm_state_nth_counter (state, count)) != NULL)
    count++;
  move->entry = sm_list_match (&(SmList){ count, counters }, words[0],
                               _("There is no counter “%s”. %s"), error);
  return move->entry != NULL;
}

static gboolean
read_count (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  const SmCounter *counter = move->entry;

  return sm_text_to_int_in (words[0], counter->entry.name, 0, counter->max, &move->number, error);
}

static void
apply_counter (SmChange *change, const SmMove *move)
{
  const SmCounter *counter = move->entry;

  *sm_state_counter (change->state, counter) = move->number;
  sm_change_title (change,
                   counter->hidden ? N_("A hidden counter is corrected")
                                   : N_("{counter} is now {value}"),
                   .what = move->entry, .amount = move->number);
}

const SmVerb sm_verb_counter = {
  { "counter", N_("COUNTER VALUE"), N_("Correct a counter") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_ENTRY, .read = read_counter }, { SM_SLOT_NUMBER, .read = read_count } },
  .apply = apply_counter,
};
