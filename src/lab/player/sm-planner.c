#include "sm-planner.h"

#include "sm-action.h"
#include "sm-layout.h"
#include "sm-names.h"
#include "sm-scope.h"
#include "sm-shortfall.h"
#include "sm-turns.h"

#include <math.h>

/* In actions. */
#define PLAIN_STEP 0.3
#define LEAST_CHORE 0.5
#define UNEXPLORED 2.5
#define WALK 0.5
#define BY_CHANCE 4.0 /* what no hero's move leads to for certain */
#define UNKNOWN 20.0

#define SHARE_OF_THE_BEST 0.4 /* of the tries at a check, beyond their turn */

enum
{
  DEEPEST = 6
};

static const SmNeeds impossible = { .fixed = SM_IMPOSSIBLE };

static SmNeeds need_clause (SmPlanner planner, SmClause clause);

static double
price (SmPlanner planner, const SmNeeds *needs)
{
  return sm_needs_price (needs, planner.prices, planner.state);
}

static void
keep_cheaper (SmPlanner planner, SmNeeds *best, SmNeeds other)
{
  if (price (planner, &other) < price (planner, best))
    *best = other;
}

static gboolean
is_here (SmPlanner planner)
{
  return planner.scene == planner.state->scene;
}

/* Nothing is left to do first. */
static gboolean
is_ready (const SmNeeds *needs)
{
  return needs->fixed == 0 && needs->n_chores == 0 &&
         (needs->to_defeat | needs->to_wound | needs->lairs) == 0;
}

static SmNeeds
need_guard (SmPlanner planner, const SmFormula *guard)
{
  return guard != NULL ? need_clause (planner, sm_formula_to_clause (guard)) : (SmNeeds){ 0 };
}

/* The cheapest of the effects that name @subject and are of the type @element. */
static SmNeeds
need_any (SmPlanner planner, const char *element, gconstpointer subject)
{
  const GPtrArray *effects = planner.prices->book->effects;
  SmNeeds best = impossible;

  for (guint i = 0; i < effects->len; i++)
    if (((const SmEffect *) effects->pdata[i])->subject == subject &&
        sm_entry_is (effects->pdata[i], element))
      keep_cheaper (planner, &best, sm_need_effect (planner, effects->pdata[i]));
  return best;
}

static SmNeeds
need_to_explore (SmPlanner planner)
{
  return (SmNeeds){ UNEXPLORED * __builtin_popcountll (planner.state->hidden), .explores = TRUE };
}

static gboolean
can_walk_to (const SmState *state, SmSections sections)
{
  SmDistances distances;
  SmWays ways;

  sm_ways_init (&ways, state, SM_SIDE_HEROES, FALSE);
  distances = sm_ways_measure (&ways, sections);
  for (SmSections left = sm_state_locate_heroes (state); left != 0;)
    if (distances.of[sm_sections_pop (&left)] != SM_NO_PATH)
      return TRUE;
  return FALSE;
}

static gboolean
is_unknown (const SmState *state, const SmSection *section)
{
  return sm_state_has_on_map (state, section) &&
         ((state->hidden | state->glimpsed) & sm_section_bit (section)) != 0;
}

/* Of the known locks, the one that is cheapest to open. */
static SmNeeds
need_a_key (SmPlanner planner)
{
  const SmList *links = &sm_state_map (planner.state)->links;
  SmNeeds best = impossible;

  for (guint i = 0; i < links->len; i++)
    if (sm_state_is_closed (planner.state, links->at[i]) &&
        sm_state_knows_link (planner.state, links->at[i]))
      keep_cheaper (planner, &best, need_any (planner, "open", links->at[i]));
  return best;
}

/* A hidden section could be any of them, so the player goes to whichever it can. */
static SmNeeds
need_section (SmPlanner planner, const SmSection *section, gboolean takes_all)
{
  const SmState *state = planner.state;
  SmNeeds needs;

  if (!is_here (planner) || !sm_state_has_on_map (state, section))
    return (SmNeeds){ .fixed = BY_CHANCE };
  if (!is_unknown (state, section) && can_walk_to (state, sm_section_bit (section)))
    return takes_all ? (SmNeeds){ WALK, .sites = sm_section_bit (section) }
                     : (SmNeeds){ WALK, .lone_sites = sm_section_bit (section) };

  needs = need_to_explore (planner);
  needs.fixed += WALK;
  if (state->glimpsed == 0 && !can_walk_to (state, state->hidden))
    {
      SmNeeds key = need_a_key (planner);

      key.fixed = fmin (key.fixed, UNKNOWN);
      sm_needs_add (&needs, &key, TRUE);
    }
  return needs;
}

static SmNeeds
need_item (SmPlanner planner, const SmItem *item)
{
  for (guint seat = 0; seat < planner.state->heroes->len; seat++)
    if (sm_hero_holds (sm_state_hero (planner.state, seat), item))
      return (SmNeeds){ 0 };
  return need_any (planner, "give", item);
}

SmNeeds
sm_need_option (SmPlanner planner, const SmOption *option)
{
  SmNeeds needs;
  SmNeeds more;
  gboolean is_open;

  if (option->once && sm_state_has_done (planner.state, option))
    return impossible;
  /* What the option asks is not known either. */
  if (is_unknown (planner.state, option->at))
    return need_section (planner, option->at, FALSE);

  needs = need_guard (planner, option->guard);
  more = option->needs != NULL ? need_item (planner, option->needs) : (SmNeeds){ 0 };
  sm_needs_add (&needs, &more, TRUE);
  is_open = is_ready (&needs) && is_here (planner);
  if (option->at != NULL)
    {
      more = need_section (planner, option->at, sm_option_is_check (option) && !option->once);
      sm_needs_add (&needs, &more, is_open);
    }
  if (is_open && needs.n_errands < SM_MAX_ERRANDS)
    needs.errands[needs.n_errands++] = option;
  return needs;
}

SmOdds
sm_planner_find_odds (SmPlanner planner, const SmOption *check)
{
  const SmState *state = planner.state;
  SmOdds best = { { 0 } };
  SmOdds mixed = { { 0 } };

  for (guint seat = 0; seat < state->heroes->len; seat++)
    {
      SmOdds odds =
          sm_prices_find_odds (planner.prices, state, sm_action_option (state, seat, check));

      if (seat == 0 || sm_odds_success (&odds) > sm_odds_success (&best))
        best = odds;
      for (guint i = 0; i < SM_N_OUTCOMES; i++)
        mixed.of[i] += odds.of[i] / state->heroes->len;
    }
  if (check->once || sm_option_follow (check, SM_FAILURE) != NULL)
    return best;
  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    mixed.of[i] += SHARE_OF_THE_BEST * (best.of[i] - mixed.of[i]);
  return mixed;
}

/* How often one try of @check, at those @odds, runs the effects of @on. */
static double
find_frequency (SmOdds odds, const SmOption *check, const SmTrigger *on)
{
  double sum = 0;

  for (guint outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
    sum += sm_triggers_match_outcome (&check->ons, outcome) == on->occasion ? odds.of[outcome] : 0;
  return sum;
}

SmNeeds
sm_need_defeats (SmPlanner planner, const SmEnemyKind *kind)
{
  SmNeeds needs = { .to_defeat = kind != NULL ? sm_quarry_bit (kind) : G_MAXUINT64, .hunts = TRUE };

  for (guint i = 0; !is_here (planner) && i < planner.scene->effects.len; i++)
    {
      const SmEffect *spawn = planner.scene->effects.at[i];
      const SmEnemyKind *spawned = sm_effect_find_subject (spawn, &sm_enemy_shape);

      if (spawned != NULL && (kind == NULL || kind == spawned))
        needs.fight += sm_state_guess (planner.state, spawn->amount) *
                       sm_price_of_defeat (planner.prices, planner.state, spawned,
                                           spawn->health != NULL
                                               ? sm_state_guess (planner.state, spawn->health)
                                               : spawned->health);
    }
  return needs;
}

/* An enemy that is merely to be hurt is taken to need half of its health. */
static SmNeeds
need_enemy_event (SmPlanner planner, const SmEnemyKind *kind, int occasion)
{
  SmNeeds needs = sm_need_defeats (planner, kind);
  SmName name = { SM_NAME_ENEMIES, kind };

  if (needs.fight == 0 && sm_state_read_name (planner.state, &name, NULL) == 0)
    return planner.state->hidden != 0 ? need_to_explore (planner) : impossible;
  if (occasion == SM_ON_HURT)
    return (SmNeeds){ .to_wound = needs.to_defeat, .fight = needs.fight / 2, .hunts = TRUE };
  return occasion == SM_ON_DEFEATED ? needs : (SmNeeds){ .fixed = UNKNOWN };
}

static SmNeeds
need_trigger (SmPlanner planner, const SmTrigger *trigger)
{
  const SmEntry *holder = trigger->entry.parent;
  SmNeeds needs;
  SmNeeds guard;

  if (holder->shape == &sm_enemy_shape)
    return need_enemy_event (planner, (const SmEnemyKind *) holder, trigger->occasion);
  if (trigger->entry.shape == &sm_when_shape)
    return sm_state_has_done (planner.state, trigger) ? impossible
                                                      : need_guard (planner, trigger->guard);

  if (holder->shape != &sm_section_shape)
    needs = (SmNeeds){ .fixed = trigger->occasion == SM_ON_ROUND
                                    ? sm_state_count_allowance (planner.state)
                                    : UNKNOWN };
  else if (is_unknown (planner.state, (const SmSection *) holder))
    return need_section (planner, (const SmSection *) holder, FALSE);
  else if (trigger->occasion == SM_ON_REVEAL && sm_state_has_on_map (planner.state, holder))
    return impossible;
  else
    needs = need_section (planner, (const SmSection *) holder, FALSE);
  guard = need_guard (planner, trigger->guard);
  if (!is_ready (&guard))
    needs = (SmNeeds){ .fixed = needs.fixed };
  sm_needs_add (&needs, &guard, TRUE);
  return needs;
}

/* Going to @scene, where the cause lies, and on to where it is wanted. */
static SmNeeds
need_detour (SmPlanner planner, const SmScene *scene)
{
  const SmRulebook *book = planner.prices->book;
  int there = sm_rulebook_count_steps (book, planner.state->scene, scene);
  int back = sm_rulebook_count_steps (book, scene, planner.scene);
  int more = there + back - sm_rulebook_count_steps (book, planner.state->scene, planner.scene);

  return there == SM_NO_WAY || back == SM_NO_WAY
             ? impossible
             : (SmNeeds){ MAX (more, 0), .turns_back = more > 0 };
}

/* All but the tries of a check, and the effect's own "if". */
static SmNeeds
need_cause (SmPlanner planner, const SmEntry *cause)
{
  const SmScene *scene = cause->shape == &sm_scene_shape
                             ? (const SmScene *) cause
                             : sm_entry_find_ancestor (cause, &sm_scene_shape);
  const SmDeck *deck = sm_entry_find_ancestor (cause, &sm_deck_shape);
  SmNeeds needs =
      scene != NULL && scene != planner.scene ? need_detour (planner, scene) : (SmNeeds){ 0 };
  SmNeeds more = { .fixed = UNKNOWN };

  if (needs.fixed >= SM_IMPOSSIBLE || ++planner.depth > DEEPEST)
    return impossible;
  planner.scene = scene != NULL ? scene : planner.scene;
  if (sm_entry_is_option (cause))
    more = sm_need_option (planner, (const SmOption *) cause);
  else if (cause->shape == &sm_on_shape || cause->shape == &sm_when_shape)
    more = need_trigger (planner, (const SmTrigger *) cause);
  else if (cause->shape == &sm_scene_shape)
    more = is_here (planner) ? impossible : (SmNeeds){ .fixed = PLAIN_STEP };
  else if (cause->shape == &sm_ability_shape || cause->shape == &sm_tactic_shape)
    more.fixed = SM_PRICE_OF_LOSING / 4;
  else if (cause->shape == &sm_item_shape)
    more = need_item (planner, (const SmItem *) cause);
  else if (deck != NULL && sm_deck_is_story (deck))
    more = need_any (planner, "draw", deck);
  more.fixed += deck != NULL ? BY_CHANCE : 0;
  sm_needs_add (&needs, &more, TRUE);
  return needs;
}

SmNeeds
sm_need_effect (SmPlanner planner, const SmEffect *effect)
{
  const SmEntry *cause = sm_effect_find_cause (effect);
  SmNeeds needs = need_cause (planner, cause);
  SmNeeds guard;

  if (needs.fixed >= SM_IMPOSSIBLE)
    return impossible;
  planner.depth++;
  guard = need_guard (planner, effect->guard);
  if (!is_ready (&guard))
    needs.n_errands = 0;
  sm_needs_add (&needs, &guard, TRUE);
  if (cause->shape == &sm_check_shape)
    needs.fixed +=
        1 /
        fmax (find_frequency (sm_planner_find_odds (planner, (const SmOption *) cause),
                              (const SmOption *) cause, (const SmTrigger *) effect->entry.parent),
              0.05);
  else if (cause->shape == &sm_option_shape)
    needs.fixed += PLAIN_STEP + fmax (sm_price_of_effects (planner.prices, planner.state,
                                                           &((const SmOption *) cause)->effects),
                                      0);
  return needs;
}

/* How far one try of @check by the hero at @seat moves the counter upward, on average. */
static double
find_yield (SmPlanner planner, const SmOption *check, guint seat, const SmCounter *counter)
{
  SmOdds odds = sm_prices_find_odds (planner.prices, planner.state,
                                     sm_action_option (planner.state, seat, check));
  double sum = 0;

  for (guint i = 0; i < check->ons.len; i++)
    {
      const SmTrigger *on = check->ons.at[i];

      for (guint k = 0; k < on->effects.len; k++)
        if (sm_effect_find_subject (on->effects.at[k], &sm_counter_shape) == counter)
          sum += find_frequency (odds, check, on) *
                 sm_state_guess (planner.state, ((const SmEffect *) on->effects.at[k])->amount);
    }
  return sum;
}

/* One way to move a counter. */
typedef struct
{
  SmNeeds needs;
  double price;                 /* of each unit */
  int most;                     /* of units, if it works only once; else 0 */
  double yields[SM_MAX_HEROES]; /* of a try, by seat, if it is a check */
} Means;

/* Everybody takes turns, and the best hero more of them, or all if there is only one. */
static double
price_yields (SmPlanner planner, const Means *means)
{
  double best = 0;
  double mean = 0;

  for (guint seat = 0; seat < planner.state->heroes->len; seat++)
    {
      best = fmax (best, means->yields[seat]);
      mean += means->yields[seat] / planner.state->heroes->len;
    }
  return 1 / fmax (means->most > 0 ? best : mean + SHARE_OF_THE_BEST * (best - mean), 0.05);
}

/* Of two checks that are as near to hand, each hero takes the one that suits them. */
static void
combine_checks (SmPlanner planner, Means *self, const Means *other)
{
  if (fabs (price (planner, &self->needs) - price (planner, &other->needs)) > PLAIN_STEP)
    return;
  for (guint seat = 0; seat < planner.state->heroes->len; seat++)
    self->yields[seat] = fmax (self->yields[seat], other->yields[seat]);
  self->price = fmin (self->price, price_yields (planner, self));
}

static gboolean
find_means (SmPlanner planner, const SmEffect *effect, int direction, Means *means)
{
  const SmEntry *cause = sm_effect_find_cause (effect);
  const SmOption *option = sm_entry_is_option (cause) ? (const SmOption *) cause : NULL;
  int amount = direction * sm_state_guess (planner.state, effect->amount);
  gboolean is_once = option != NULL ? option->once || option->to != NULL
                                    : cause->shape != &sm_on_shape ||
                                          ((const SmTrigger *) cause)->occasion == SM_ON_REVEAL;

  if (amount <= 0 || (means->needs = need_cause (planner, cause)).fixed >= SM_IMPOSSIBLE)
    return FALSE;
  means->most = is_once ? amount : 0;
  for (guint seat = 0; seat < planner.state->heroes->len; seat++)
    means->yields[seat] = option != NULL && sm_option_is_check (option)
                              ? direction * find_yield (planner, option, seat, effect->subject)
                              : 0;
  if (option != NULL && sm_option_is_check (option))
    means->price = price_yields (planner, means);
  else if (option != NULL)
    means->price =
        (LEAST_CHORE +
         fmax (sm_price_of_effects (planner.prices, planner.state, &option->effects), 0)) /
        amount;
  else
    means->price =
        (cause->shape == &sm_on_shape && ((const SmTrigger *) cause)->occasion == SM_ON_ROUND
             ? sm_state_count_allowance (planner.state)
             : 1) /
        amount;
  return TRUE;
}

/* By the cheapest means that can be repeated, or else by as many of the others as it takes. */
static SmNeeds
need_counter (SmPlanner planner, const SmCounter *counter, int direction, int units)
{
  const GPtrArray *effects = planner.prices->book->effects;
  SmChore chore = { (guint8) sm_pack_counter_slot (planner.state->pack, counter),
                    (gint8) direction };
  Means best = { impossible };
  Means singles = { .most = 0 };
  const SmEntry *last = NULL;
  SmSections sites = 0;
  Means means;

  for (guint i = 0; i < effects->len; i++)
    if (((const SmEffect *) effects->pdata[i])->subject != counter ||
        !find_means (planner, effects->pdata[i], direction, &means))
      continue;
    else if (means.most == 0)
      {
        sites |= means.needs.sites;
        combine_checks (planner, &means, &best);
        if (price (planner, &means.needs) + units * means.price <
            price (planner, &best.needs) + units * best.price)
          best = means;
      }
    /* Several outcomes of one check may count. */
    else if (sm_effect_find_cause (effects->pdata[i]) != last)
      {
        last = sm_effect_find_cause (effects->pdata[i]);
        if (singles.most >= units && means.needs.n_errands == 0)
          continue;
        means.needs.fixed *= singles.most < units;
        sm_needs_add (&singles.needs, &means.needs, TRUE);
        singles.price = fmax (singles.price, means.price);
        singles.most += means.most;
      }
  best.needs.sites |= sites;
  if (singles.most >= units && price (planner, &singles.needs) + units * singles.price <
                                   price (planner, &best.needs) + units * best.price)
    best = singles;

  chore.goal = planner.state->counters[chore.slot] + direction * units;
  chore.price = (float) best.price;
  if (best.needs.fixed >= SM_IMPOSSIBLE || chore.goal < 0 || chore.goal > counter->max)
    return impossible;
  sm_needs_add_chore (&best.needs, chore);
  return best.needs;
}

static SmNeeds
need_change (SmPlanner planner, const SmName *name, int direction, int units)
{
  SmNeeds needs = { .fixed = UNKNOWN };

  if (name->kind == SM_NAME_COUNTER)
    return need_counter (planner, name->subject, direction, units);
  if (name->kind == SM_NAME_ROUND)
    return direction > 0 ? (SmNeeds){ .fixed = units * sm_state_count_allowance (planner.state) }
                         : impossible;
  if (name->kind == SM_NAME_HEROES)
    return impossible;
  if (name->kind == SM_NAME_HAS && direction > 0)
    return need_item (planner, name->subject);
  if (name->kind == SM_NAME_HEROES_AT && direction > 0 &&
      ((const SmEntry *) name->subject)->shape == &sm_section_shape)
    return need_section (planner, name->subject, TRUE);
  if (name->kind == SM_NAME_ENEMIES_AT && direction < 0)
    return sm_state_has_on_map (planner.state, name->subject)
               ? (SmNeeds){ .lairs = sm_section_bit (name->subject), .hunts = TRUE }
               : sm_need_defeats (planner, NULL);
  if (name->kind == SM_NAME_ENEMIES && direction > 0)
    return is_here (planner) ? impossible : (SmNeeds){ 0 };
  if (name->kind == SM_NAME_ENEMIES)
    {
      needs = need_any (planner, "dismiss", NULL);
      keep_cheaper (planner, &needs, sm_need_defeats (planner, name->subject));
    }
  return needs;
}

static SmNeeds
need_comparison (SmPlanner planner, SmClause clause)
{
  SmShortfall shortfall = sm_clause_find_shortfall (clause, planner.state, !is_here (planner));
  SmNeeds best = shortfall.holds ? (SmNeeds){ 0 } : impossible;

  for (const SmRemedy *remedy = shortfall.remedies;
       remedy < shortfall.remedies + shortfall.n_remedies; remedy++)
    keep_cheaper (planner, &best,
                  need_change (planner, &remedy->name, remedy->direction, remedy->units));
  return best;
}

static SmNeeds
need_clause (SmPlanner planner, SmClause clause)
{
  SmClause parts[2];
  SmJoin join = sm_clause_split (clause, parts);
  SmNeeds needs =
      join == SM_JOIN_NONE ? need_comparison (planner, clause) : need_clause (planner, parts[0]);
  SmNeeds other;

  if (join == SM_JOIN_NONE ||
      (join == SM_JOIN_BOTH ? needs.fixed >= SM_IMPOSSIBLE : is_ready (&needs)))
    return needs;
  other = need_clause (planner, parts[1]);
  if (join == SM_JOIN_BOTH)
    sm_needs_add (&needs, &other, TRUE);
  else
    keep_cheaper (planner, &needs, other);
  return needs;
}
