#include "sm-duel.h"

#include "sm-forecast.h"

#include <glib/gi18n.h>
#include <math.h>

/* From each health, one attack either misses and changes nothing, or leads to a lower health. */
static double
expect_attacks (const SmOdds *odds, int damage, int health)
{
  double from[SM_MAX_HEALTH + 1] = { 0 };

  if (damage == 0 || sm_odds_success (odds) == 0)
    return INFINITY;

  for (int left = 1; left <= health; left++)
    from[left] = (1 + odds->of[SM_SUCCESS] * from[MAX (left - damage, 0)] +
                  odds->of[SM_CRITICAL_SUCCESS] * from[MAX (left - 2 * damage, 0)]) /
                 sm_odds_success (odds);
  return from[health];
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

  state->variant = variant;

  attack = sm_action_attack (state, 0, foe);
  if (weapon != NULL)
    {
      g_ptr_array_add (hero->items, (gpointer) weapon);
      attack.weapon = weapon;
    }
  if (!sm_action_validate (&attack, state, error))
    return FALSE;

  self->means = attack.weapon != NULL ? &attack.weapon->entry : attack.trait;
  self->attack = sm_action_forecast (&attack, state);
  self->expected_attacks = expect_attacks (
      &self->attack.odds, attack.weapon != NULL ? attack.weapon->damage : pack->bare_damage,
      enemy->health);
  forecast = sm_action_forecast (&defence, state);
  self->defence = forecast.odds;
  self->defence_cost = forecast.cost;
  return sm_odds_require (&self->attack.odds, error) && sm_odds_require (&self->defence, error);
}

static char *
describe_chance (const SmForecast *forecast)
{
  g_autofree char *chance = sm_odds_to_percent (&forecast->odds);
  g_autofree char *cost = forecast->cost != SM_UNSET ? sm_forecast_to_string (forecast) : NULL;

  return g_strjoin (", ", chance, cost, NULL);
}

char *
sm_duel_describe (const SmDuel *self)
{
  g_autofree char *hit = describe_chance (&self->attack);
  g_autofree char *safe = describe_chance (&(SmForecast){ self->defence, self->defence_cost });

  if (isinf (self->expected_attacks))
    return g_strdup_printf (
        _("Chance to hit: %s. The enemy is never defeated. Chance to defend: %s."), hit, safe);
  return g_strdup_printf (
      _("Chance to hit: %s. Attacks to defeat it: %.1f. Chance to defend: %s."), hit,
      self->expected_attacks, safe);
}
