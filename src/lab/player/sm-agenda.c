#include "sm-agenda.h"

#include "sm-names.h"
#include "sm-planner.h"
#include "sm-shortfall.h"

#include <math.h>

#define LEAVING 0.3 /* in actions */

/* One way out of a scene. */
typedef struct
{
  guint from;
  SmNeeds needs;
  double price;                     /* of the needs, and of taking it once */
  const SmScene *to[SM_N_OUTCOMES]; /* NULL where the party stays */
  SmOdds odds;
} Exit;

typedef struct
{
  SmPlanner planner;
  GArray *exits;
  double *prices; /* by scene: from entering it to the end */
  int *best;      /* by scene: its cheapest exit */
} Search;

static void
add_exit (Search *self, gconstpointer way, Exit exit, double more)
{
  const SmScene *to = exit.to[SM_SUCCESS] != NULL ? exit.to[SM_SUCCESS] : exit.to[0];

  /* Enemies that are left behind come along, and cost about as much as if they were fought. */
  if (sm_state_is_in_turns (self->planner.state) && to != NULL && !to->ends &&
      to->map == self->planner.scene->map)
    sm_needs_add (&exit.needs, (SmNeeds[]){ sm_need_defeats (self->planner, NULL) }, FALSE);
  exit.from = self->planner.scene->entry.index;
  exit.price = sm_needs_price (&exit.needs, self->planner.prices, self->planner.state) + more +
               (sm_style_shuns (self->planner.prices->style, way) ? SM_PRICE_OF_THE_SHUNNED : 0);
  if (exit.needs.fixed < SM_IMPOSSIBLE)
    g_array_append_val (self->exits, exit);
}

static void
add_option (Search *self, const SmOption *option)
{
  SmPlanner planner = self->planner;
  Exit exit = { .odds = { { 1 } }, .to = { option->to } };
  gboolean leaves = option->to != NULL;

  for (guint outcome = 0; sm_option_is_check (option) && outcome < SM_N_OUTCOMES; outcome++)
    leaves |= (exit.to[outcome] = sm_option_follow (option, outcome)) != NULL;
  if (!leaves)
    return;

  exit.needs = sm_need_option (planner, option);
  if (sm_option_is_check (option))
    exit.odds = sm_planner_find_odds (planner, option);
  add_exit (
      self, option, exit,
      sm_option_is_check (option)
          ? 1
          : LEAVING +
                fmax (sm_price_of_effects (planner.prices, planner.state, &option->effects), 0));
}

static gboolean
can_run_in (const SmEffect *effect, const SmScene *scene)
{
  const SmScene *own = sm_entry_find_ancestor (effect, &sm_scene_shape);

  return own == NULL || own == scene;
}

static void
add_exits (Search *self, const SmScene *scene)
{
  const GPtrArray *leaps = self->planner.prices->book->leaps;

  self->planner.scene = scene;
  for (guint i = 0; i < scene->options.len; i++)
    add_option (self, scene->options.at[i]);
  for (guint i = 0; i < leaps->len; i++)
    {
      const SmEffect *leap = leaps->pdata[i];
      const SmScene *to = leap->subject;

      if (can_run_in (leap, scene) && to->ending != SM_ENDING_LOST)
        add_exit (self, leap,
                  (Exit){ .needs = leap->entry.parent == &scene->entry
                                       ? (SmNeeds){ 0 }
                                       : sm_need_effect (self->planner, leap),
                          .odds = { { 1 } },
                          .to = { to } },
                  LEAVING);
    }
}

/* A check that may leave the party where it is gets tried until it does not. */
static double
price_exit (const Search *self, const Exit *exit)
{
  double leaving = 0;
  double onward = 0;

  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    if (exit->to[i] != NULL && exit->to[i]->entry.index != exit->from)
      {
        leaving += exit->odds.of[i];
        onward += exit->odds.of[i] * self->prices[exit->to[i]->entry.index];
      }
  return leaving > 0 ? exit->price + (1 - leaving + onward) / leaving : SM_IMPOSSIBLE;
}

static void
relax (Search *self, guint n_scenes)
{
  gboolean has_changed = TRUE;

  for (guint sweep = 0; has_changed && sweep < 4 * n_scenes; sweep++)
    {
      has_changed = FALSE;
      for (guint i = self->exits->len; i-- > 0;)
        {
          const Exit *exit = &g_array_index (self->exits, Exit, i);
          double price = price_exit (self, exit);

          if (price > self->prices[exit->from] - 1e-3)
            continue;
          self->prices[exit->from] = price;
          self->best[exit->from] = (int) i;
          has_changed = TRUE;
        }
    }
}

/* What the likeliest way needs goes on the agenda, and the rest of its price is fixed. */
static SmNeeds
follow_best (const Search *self, guint n_scenes)
{
  const SmState *state = self->planner.state;
  guint scene = state->scene->entry.index;
  SmNeeds needs = { .fixed = self->prices[scene] };

  for (guint step = 0; step < n_scenes && self->best[scene] != SM_UNSET; step++)
    {
      const Exit *exit = &g_array_index (self->exits, Exit, self->best[scene]);
      SmNeeds more = exit->needs;
      guint next = scene;

      more.fixed = more.fight = 0;
      needs.fixed -= sm_needs_price (&more, self->planner.prices, state);
      sm_needs_add (&needs, &more, step == 0 || more.n_errands > 0);
      for (guint i = 0; i < SM_N_OUTCOMES; i++)
        if (exit->to[i] != NULL && exit->odds.of[i] > 0 &&
            self->prices[exit->to[i]->entry.index] < self->prices[next])
          next = exit->to[i]->entry.index;
      if (next == scene)
        break;
      scene = next;
    }
  return needs;
}

static void
add_perils (SmNeeds *perils, const SmState *state, SmClause clause)
{
  SmClause parts[2];
  SmShortfall shortfall;

  if (sm_clause_split (clause, parts) != SM_JOIN_NONE)
    {
      add_perils (perils, state, parts[0]);
      add_perils (perils, state, parts[1]);
      return;
    }

  shortfall = sm_clause_find_shortfall (clause, state, FALSE);
  for (const SmRemedy *doom = shortfall.remedies; doom < shortfall.remedies + shortfall.n_remedies;
       doom++)
    if (doom->name.kind == SM_NAME_COUNTER)
      sm_needs_add_chore (
          perils, (SmChore){ (guint8) sm_pack_counter_slot (state->pack, doom->name.subject),
                             (gint8) doom->direction,
                             *sm_state_counter (state, doom->name.subject) +
                                 doom->direction * doom->units });
}

static SmNeeds
find_perils (const SmRulebook *book, const SmState *state)
{
  SmNeeds perils = { 0 };

  for (guint i = 0; i < book->leaps->len; i++)
    {
      const SmEffect *leap = book->leaps->pdata[i];
      const SmTrigger *trigger = (const SmTrigger *) leap->entry.parent;

      if (((const SmScene *) leap->subject)->ending != SM_ENDING_LOST ||
          (trigger->entry.shape != &sm_when_shape && trigger->entry.shape != &sm_on_shape) ||
          sm_entry_find_ancestor (leap, &sm_section_shape) != NULL)
        continue;
      if (leap->guard != NULL || trigger->guard != NULL)
        add_perils (&perils, state,
                    sm_formula_to_clause (leap->guard != NULL ? leap->guard : trigger->guard));
    }
  return perils;
}

SmAgenda
sm_agenda_make (SmPrices *prices, const SmState *state)
{
  const SmList *scenes = &state->mission->scenes;
  g_autoptr (GArray) exits = g_array_sized_new (FALSE, FALSE, sizeof (Exit), 2 * scenes->len);
  g_autofree double *onward = g_new (double, scenes->len);
  g_autofree int *best = g_new (int, scenes->len);
  Search search = { { prices, state }, exits, onward, best };

  for (guint i = 0; i < scenes->len; i++)
    {
      const SmScene *scene = scenes->at[i];

      best[i] = SM_UNSET;
      onward[i] = !scene->ends                     ? 3 * SM_PRICE_OF_LOSING
                  : scene->ending == SM_ENDING_WON ? 0
                                                   : SM_PRICE_OF_LOSING;
      if (!scene->ends &&
          (sm_rulebook_count_steps (prices->book, state->scene, scene) != SM_NO_WAY ||
           sm_rulebook_count_steps (prices->book, scenes->at[0], scene) == 1))
        add_exits (&search, scene);
    }
  relax (&search, scenes->len);
  return (SmAgenda){ follow_best (&search, scenes->len), find_perils (prices->book, state) };
}

double
sm_agenda_price (const SmAgenda *self, SmPrices *prices, const SmState *state)
{
  double price = sm_needs_price (&self->needs, prices, state);

  for (const SmChore *peril = self->perils.chores;
       peril < self->perils.chores + self->perils.n_chores; peril++)
    {
      double left = MAX ((peril->goal - state->counters[peril->slot]) * peril->direction, 0);
      int tick = prices->book->ticks[peril->slot] * peril->direction;

      price += tick > 0 ? -left * sm_state_count_allowance (state) / tick
                        : 0.1 * SM_PRICE_OF_LOSING / (1 + left);
    }
  return price;
}
