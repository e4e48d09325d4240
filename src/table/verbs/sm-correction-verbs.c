/* Correcting a board by hand, a hero's or an enemy's. */
#include "sm-figure.h"
#include "sm-verb.h"

#include <glib/gi18n.h>

static SmActor *
find_subject (const SmMove *move, const SmState *state)
{
  return sm_state_actor (state, move->hero != 0 ? move->hero : move->other);
}

/* The figure's position goes into numbers[0], and its new value into number. */
static gboolean
read_figure (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  g_autoptr (GArray) figures = sm_actor_list_figures (find_subject (move, state), state);
  int position = sm_figures_find (figures, words[0], error);

  move->numbers[0] = (gint16) position;
  return position >= 0 && sm_figure_parse (&g_array_index (figures, SmFigure, position), words[1],
                                           &move->number, error);
}

static void
apply_set (SmChange *change, const SmMove *move)
{
  SmActor *actor = find_subject (move, change->state);
  g_autoptr (GArray) figures = sm_actor_list_figures (actor, change->state);
  const SmFigure *figure = &g_array_index (figures, SmFigure, move->numbers[0]);

  *figure->value = move->number;
  if (actor->is_enemy && actor->health == 0)
    {
      sm_verb_enemy_remove.apply (change, move);
      return;
    }

  if (figure->value == &actor->health)
    actor->cut_health = 0;
  sm_actor_adjust_health (actor, 0);
  if (!actor->is_enemy)
    sm_hero_clamp_pools ((SmHero *) actor, change->state->pack);
  sm_change_title (change,
                   move->number == SM_UNSET ? N_("{hero} is untrained in {skill}")
                                            : N_("{name}: {figure} is now {value}"),
                   actor, .text = sm_change_keep_text (change, g_strdup (figure->name)),
                   .amount = move->number != SM_UNSET ? move->number : 0);
}

const SmVerb sm_verb_hero_set = {
  { "hero set", N_("HERO NUMBER VALUE"),
    N_("Correct health, an attribute, a defence, a skill or a pool") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO }, { SM_SLOT_NUMBERS, .read = read_figure } },
  .apply = apply_set,
};

const SmVerb sm_verb_enemy_set = {
  { "enemy set", N_("LETTER NUMBER VALUE"),
    N_("Correct an enemy's health, attack, damage or defence") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_ENEMY }, { SM_SLOT_NUMBERS, .read = read_figure } },
  .apply = apply_set,
};

enum
{
  ADD,
  REMOVE
};

static const char *const ways[] = { "add", "remove", NULL };

static gboolean
allow_condition (const SmMove *move, const SmState *state, GError **error)
{
  const SmHero *hero = sm_state_actor (state, move->hero);
  gboolean adding = move->number == ADD;

  return g_ptr_array_find (hero->conditions, move->entry, NULL) != adding ||
         sm_refuse (error, adding ? _("%s is already %s.") : _("%s is not %s."), hero->name,
                    ((const SmEntry *) move->entry)->name);
}

static void
apply_condition (SmChange *change, const SmMove *move)
{
  SmHero *hero = sm_state_actor (change->state, move->hero);

  if (move->number == ADD)
    g_ptr_array_add (hero->conditions, (gpointer) move->entry);
  else
    g_ptr_array_remove (hero->conditions, (gpointer) move->entry);
  sm_change_title (change,
                   move->number == ADD ? N_("{hero} is now {condition}")
                                       : N_("{hero} is no longer {condition}"),
                   &hero->actor, .what = move->entry);
}

const SmVerb sm_verb_condition = {
  { "condition", N_("HERO add|remove CONDITION"), N_("Add or remove a condition") },
  .min_args = 3,
  .max_args = 3,
  .slots = { { SM_SLOT_HERO },
             { SM_SLOT_KEYWORD, .keywords = ways },
             { SM_SLOT_ENTRY, SM_KIND_CONDITION } },
  .allow = allow_condition,
  .apply = apply_condition,
};
