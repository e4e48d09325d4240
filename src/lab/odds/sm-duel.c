#include "sm-duel.h"

#include "sm-forecast.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_THROWS = 99 /* more weapons that are used up count as one that is not */
};

/* The attacks to expect after one that hurts, times the chance of that. */
static double
follow_hits (const double *from,
             int health,
             const SmOdds *odds,
             const SmAction *attack,
             const SmState *state)
{
  double sum = 0;

  for (SmOutcome hit = SM_SUCCESS; hit <= SM_CRITICAL_SUCCESS; hit++)
    {
      int damage = sm_action_damage (attack, state, state->enemies->pdata[0], hit);

      if (odds->of[hit] > 0 && damage > 0)
        sum += odds->of[hit] * from[MAX (health - damage, 0)];
    }
  return sum;
}

/* Fills in, for each health, the attacks that it takes from there, beginning with @attack. */
static void
expect_attacks (double *from, SmState *state, SmAction attack, guint n_thrown)
{
  const SmEnemy *foe = state->enemies->pdata[0];
  SmOdds odds = sm_action_forecast (&attack, state).odds;
  double miss = sm_odds_failure (&odds);
  double hurt = 0;

  /* Armour may let only a critical through. */
  for (SmOutcome hit = SM_SUCCESS; hit <= SM_CRITICAL_SUCCESS; hit++)
    *(sm_action_damage (&attack, state, foe, hit) > 0 ? &hurt : &miss) += odds.of[hit];

  if (attack.weapon == NULL || !attack.weapon->consumable || n_thrown == MOST_THROWS)
    {
      for (int left = 1; left <= foe->actor.health; left++)
        from[left] =
            hurt > 0 ? (1 + follow_hits (from, left, &odds, &attack, state)) / hurt : INFINITY;
      return;
    }
  sm_hero_drop (sm_state_hero (state, 0), attack.weapon);
  expect_attacks (from, state, sm_action_attack (state, 0, foe), n_thrown + 1);
  for (int left = foe->actor.health; left > 0; left--)
    from[left] =
        1 + (miss > 0 ? miss * from[left] : 0) + follow_hits (from, left, &odds, &attack, state);
}

gboolean
sm_duel_fight (SmDuel *self,
               SmPack *pack,
               const SmVariant *variant,
               const SmProfession *profession,
               const SmItem *weapon,
               const SmEnemyKind *enemy,
               GError **error)
{
  g_autoptr (SmState) state = sm_state_new (pack, 0);
  SmHero *hero = sm_state_add_hero (state, profession->entry.name, profession);
  const SmEnemy *foe = sm_state_add_enemy (state, sm_enemy_new (enemy));
  SmAction defence = sm_action_defend (0, foe);
  SmAction attack;
  SmForecast forecast;
  double from[SM_MAX_HEALTH + 1] = { 0 };

  state->variant = variant;

  attack = sm_action_attack (state, 0, foe);
  if (weapon != NULL)
    {
      if (!sm_hero_holds (hero, weapon))
        g_ptr_array_add (hero->items, (gpointer) weapon);
      attack.weapon = weapon;
    }
  if (!sm_action_validate (&attack, state, error))
    return FALSE;

  self->means = sm_action_means (&attack);
  self->attack = sm_action_forecast (&attack, state);
  expect_attacks (from, state, attack, 0);
  self->expected_attacks = from[enemy->health];
  forecast = sm_action_forecast (&defence, state);
  self->defence = forecast.odds;
  self->defence_cost = forecast.cost;
  return sm_odds_require (&self->attack.odds, error) && sm_odds_require (&self->defence, error);
}

SmSheet *
sm_duel_sheet_new (void)
{
  return sm_sheet_new_with_header (SM_STRV (_("Variant"), _("Chance to hit"), _("A hit costs"),
                                            _("Attacks to defeat it"), _("Chance to defend"),
                                            _("A defence costs")));
}

static void
add_chance (SmSheet *sheet, const SmOdds *odds, int cost)
{
  sm_sheet_take_text (sheet, sm_odds_to_percent (odds));
  sm_sheet_add_bar (sheet, 0, sm_odds_success (odds));
  sm_sheet_add_text (sheet, cost != SM_UNSET ? SM_NUMBER (cost) : NULL);
}

void
sm_duel_sheet_add (SmSheet *sheet,
                   const SmVariant *variant,
                   const SmDuel *duel,
                   const GError *problem)
{
  sm_sheet_add_text (sheet, variant->entry.name);
  sm_sheet_take_detail (sheet, g_strdup (problem != NULL ? problem->message : duel->means->name));
  for (guint i = 1; problem != NULL && i < sm_sheet_count_columns (sheet); i++)
    sm_sheet_add_text (sheet, NULL);
  if (problem != NULL)
    return;

  add_chance (sheet, &duel->attack.odds, duel->attack.cost);
  sm_sheet_take_text (sheet, isinf (duel->expected_attacks)
                                 ? g_strdup (_("never"))
                                 : g_strdup_printf ("%.1f", duel->expected_attacks));
  add_chance (sheet, &duel->defence, duel->defence_cost);
}
