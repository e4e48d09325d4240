#include "sm-demands.h"

#include "sm-action.h"
#include "sm-odds-memo.h"
#include "sm-survey.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_NAMED = 3,
  MOST_CHECKS = 3000, /* a larger pack is measured by some of its professions */
  SEED = 1
};

typedef struct
{
  SmState *state;
  SmOddsMemo memo;
  SmAsked sums;
  guint n_checks, n_costs;
  GPtrArray *findings; /* about fights, each once */
  GPtrArray *lesser;   /* about the scenes' checks, which a colleague can take */
} Survey;

static void
collect (const SmEntry *entry, gpointer subjects)
{
  gconstpointer subject =
      entry->shape == &sm_check_shape ? entry : sm_effect_find_subject (entry, &sm_enemy_shape);

  if (subject != NULL)
    g_ptr_array_add (subjects, (gpointer) subject);
}

/* Scenes' checks and kinds of enemy. */
static GPtrArray *
list_subjects (const SmDemands *self)
{
  GPtrArray *subjects = g_ptr_array_new ();

  for (guint i = 0; i < self->pack->missions.len; i++)
    if (self->mission == NULL || self->mission == self->pack->missions.at[i])
      sm_entry_walk (self->pack->missions.at[i], collect, subjects);
  for (guint i = 0; self->pack->missions.len == 0 && i < self->pack->enemies.len; i++)
    g_ptr_array_add (subjects, (gpointer) self->pack->enemies.at[i]);
  return subjects;
}

static SmOdds
add_check (Survey *self, SmAction action)
{
  SmState *state = self->state;
  SmCheck check = sm_action_to_check (&action, state);
  SmOdds odds = sm_odds_memo_get (&self->memo, state->variant, &check, NULL);
  int cost = sm_variant_cost (state->variant, &check);
  SmEffort effort;

  sm_attempt_begin (&state->attempt, state->variant, &check);
  sm_attempt_play_out (&state->attempt, &state->random, sm_state_pile (state));
  effort = sm_attempt_measure_effort (&state->attempt);

  self->n_checks++;
  self->sums.merit.pieces += effort.pieces;
  self->sums.merit.decisions += effort.decisions;
  self->sums.merit.foregone += sm_odds_are_foregone (&odds);
  self->sums.success += sm_odds_success (&odds);
  self->sums.tension += sm_odds_tension (&odds);
  self->n_costs += cost != SM_UNSET;
  self->sums.cost += cost != SM_UNSET ? cost : 0;
  return odds;
}

static void
note (Survey *self, char *finding)
{
  if (g_ptr_array_find_with_equal_func (self->findings, finding, g_str_equal, NULL))
    g_free (finding);
  else
    g_ptr_array_add (self->findings, finding);
}

static void
add_fight (Survey *self, const char *hero, const SmEnemyKind *kind)
{
  const SmEnemy *enemy = sm_state_add_enemy (self->state, sm_enemy_new (kind));
  SmAction attack = sm_action_attack (self->state, 0, enemy);
  SmOdds hit = add_check (self, attack);
  SmOdds dodge = add_check (self, sm_action_defend (0, enemy));

  if (sm_odds_success (&dodge) == 0)
    note (self, g_strdup_printf (_("The %s can never dodge the %s."), hero, kind->entry.name));
  if (sm_odds_success (&hit) == 0)
    note (self, g_strdup_printf (_("The %s can never hit the %s with: %s."), hero,
                                 kind->entry.name, sm_action_means (&attack)->name));
  if (sm_odds_failure (&dodge) == 0 &&
      sm_variant_method (self->state->variant)->resources[0] == NULL)
    note (self, g_strdup_printf (_("The %s can never hit the %s."), kind->entry.name, hero));
  g_ptr_array_set_size (self->state->enemies, 0);
}

static void
add_option (Survey *self, const char *hero, const SmOption *option)
{
  const SmMission *mission = sm_entry_find_ancestor (option, &sm_mission_shape);
  SmOdds odds;

  sm_state_reset_counters (self->state, &mission->counters);
  odds = add_check (self, sm_action_option (self->state, 0, option));
  if (sm_odds_success (&odds) == 0)
    g_ptr_array_add (self->lesser,
                     g_strdup_printf (_("The %s can never succeed at “%s”."), hero, option->text));
}

static void
add_profession (Survey *self, const SmProfession *profession, const GPtrArray *subjects)
{
  sm_state_add_hero (self->state, profession->entry.name, profession);
  for (guint i = 0; i < subjects->len; i++)
    if (((const SmEntry *) subjects->pdata[i])->shape == &sm_check_shape)
      add_option (self, profession->entry.name, subjects->pdata[i]);
    else
      add_fight (self, profession->entry.name, subjects->pdata[i]);
  g_ptr_array_set_size (self->state->heroes, 0);
}

static void
tell_findings (const GPtrArray *found, GString *text)
{
  for (guint i = 0; i < MIN (found->len, MOST_NAMED); i++)
    sm_text_append (text, "\n", found->pdata[i]);
  if (found->len > MOST_NAMED)
    sm_text_append_printf (text, "\n",
                           ngettext ("%u more check is as one-sided.",
                                     "%u more checks are as one-sided.", found->len - MOST_NAMED),
                           found->len - MOST_NAMED);
}

SmAsked
sm_demands_measure (const SmDemands *self, GString *findings)
{
  g_autoptr (GPtrArray) subjects = list_subjects (self);
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SmState) state = sm_state_new ((SmPack *) self->pack, SEED);
  g_autofree Survey *survey = g_new0 (Survey, 1);
  gboolean is_all = self->professions == NULL || self->professions[0] == NULL;
  const SmAsked *sums = &survey->sums;
  double n;

  state->variant = self->variant;
  survey->state = state;
  survey->findings = found;
  survey->lesser = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; (is_all ? i < self->pack->professions.len : self->professions[i] != NULL) &&
                    survey->n_checks < MOST_CHECKS;
       i++)
    add_profession (survey, is_all ? self->pack->professions.at[i] : self->professions[i],
                    subjects);
  g_ptr_array_extend_and_steal (found, survey->lesser);
  if (findings != NULL)
    tell_findings (found, findings);

  n = survey->n_checks > 0 ? (double) survey->n_checks : NAN;
  return (SmAsked){ { self->variant, sums->merit.pieces / n, sums->merit.decisions / n,
                      sums->merit.foregone / n, NAN },
                    sums->success / n,
                    sums->tension / n,
                    survey->n_costs > 0 ? sums->cost / survey->n_costs : NAN };
}

char *
sm_asked_describe_spending (const SmAsked *self)
{
  const SmVariant *variant = self->merit.variant;
  const SmResource *pool = sm_variant_method (variant)->resources[0];
  const SmDie *die = pool->refill != NULL ? pool->refill (variant) : NULL;
  g_autoptr (GArray) values = die != NULL ? sm_die_list_values (die) : NULL;

  if (values == NULL)
    return g_strdup (
        _("Nothing comes back by chance, so the spending can be planned from the start."));
  return g_strdup_printf (
      _("Each round gives back %d to %d by chance, so nobody knows what they can afford later."),
      g_array_index (values, int, 0), g_array_index (values, int, values->len - 1));
}
