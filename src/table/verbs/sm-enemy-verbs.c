/* Bringing enemies into play, correcting them, and their turn. */
#include "sm-figure.h"
#include "sm-resolve.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  NAME,
  HEALTH,
  ATTACK,
  AGAINST,
  DAMAGE,
  DEFENCES
};

static gboolean
bring_in (SmChange *change, SmEnemy *newcomer, GError **error)
{
  const SmEnemy *enemy = sm_state_add_enemy (change->state, newcomer, error);
  g_autofree char *title = NULL;

  if (enemy == NULL)
    return FALSE;

  title = sm_enemy_title (enemy);
  change->event->label = enemy->label[0];
  sm_change_title (change, N_("{enemy} appears"), title);
  return TRUE;
}

static gboolean
run_add (SmChange *change, GError **error)
{
  const SmEnemyKind *kind = sm_change_entry (change, 0, SM_KIND_ENEMY, error);

  return kind != NULL && bring_in (change, sm_enemy_new (kind), error);
}

static gboolean
read_defences (const SmChange *change, SmEnemy *enemy, GError **error)
{
  const SmList *defences = &change->state->pack->defences;
  g_autofree char *text = g_strjoinv (" ", (GStrv) change->args + DEFENCES);
  g_auto (GStrv) values = sm_text_split (text);

  if (g_strv_length (values) != defences->len)
    {
      g_autofree const char **ids = sm_list_ids (defences);
      g_autofree char *order = g_strjoinv (", ", (GStrv) ids);

      return sm_refuse (error, _("Give one number for each defence: %s."), order);
    }
  for (guint i = 0; i < defences->len; i++)
    if (!sm_text_to_int_in (values[i], ((const SmEntry *) defences->at[i])->name, 0, SM_MAX_SCORE,
                            &enemy->defences[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
run_new (SmChange *change, GError **error)
{
  g_autoptr (SmEnemy) enemy = sm_enemy_new (NULL);
  const char *const *args = change->args;

  enemy->own_name = sm_change_name (change, NAME, error);
  if (enemy->own_name != NULL)
    enemy->against = sm_change_entry (change, AGAINST, SM_KIND_DEFENCE, error);
  if (enemy->against == NULL ||
      !sm_text_to_int_in (args[HEALTH], _("Health"), 1, SM_MAX_HEALTH, &enemy->health, error) ||
      !sm_text_to_int_in (args[ATTACK], _("Attack"), 0, SM_MAX_SCORE, &enemy->attack, error) ||
      !sm_text_to_int_in (args[DAMAGE], _("Damage"), 0, SM_MAX_HEALTH, &enemy->damage, error) ||
      !read_defences (change, enemy, error))
    return FALSE;

  enemy->max_health = enemy->health;
  return bring_in (change, g_steal_pointer (&enemy), error);
}

static gboolean
run_remove (SmChange *change, GError **error)
{
  SmEnemy *enemy = sm_state_find_enemy (change->state, change->args[0], error);
  g_autofree char *title = NULL;

  if (enemy == NULL)
    return FALSE;

  title = sm_enemy_title (enemy);
  sm_change_title (change, N_("{enemy} leaves play"), title);
  g_ptr_array_remove (change->state->enemies, enemy);
  return TRUE;
}

static gboolean
run_set (SmChange *change, GError **error)
{
  SmEnemy *enemy = sm_state_find_enemy (change->state, change->args[0], error);
  g_autoptr (GArray) figures = enemy != NULL ? sm_enemy_list_figures (enemy, change->state) : NULL;
  const SmFigure *figure =
      enemy != NULL ? sm_figures_set (figures, change->args[1], change->args[2], error) : NULL;
  g_autofree char *title = NULL;

  if (figure == NULL)
    return FALSE;
  if (enemy->health == 0)
    return run_remove (change, error);

  enemy->health = MIN (enemy->health, enemy->max_health);
  title = sm_enemy_title (enemy);
  sm_change_title (change, N_("{name}: {figure} is now {value}"), title, figure->name,
                   SM_NUMBER (*figure->value));
  return TRUE;
}

static gboolean
run_mode (SmChange *change, GError **error)
{
  int mode = sm_change_keyword (change, 0, sm_enemy_mode_ids, error);

  if (mode < 0)
    return FALSE;

  change->state->enemy_mode = (SmEnemyMode) mode;
  sm_change_title (change, sm_enemy_mode_names[mode]);
  if (mode == SM_ENEMIES_ACT && sm_variant_method (change->state->variant)->needs_hero)
    sm_change_tell (change, N_("Under {variant} only a hero can roll, so heroes go on defending."),
                    change->state->variant->entry.name);
  return TRUE;
}

const SmVerb sm_enemy_verbs[] = {
  { { "enemy add", N_("KIND"), N_("Bring in an enemy from the pack") }, 1, 1, .run = run_add },
  { { "enemy new", N_("NAME HEALTH ATTACK DEFENCE DAMAGE DEFENCES…"),
      N_("Bring in an enemy by its numbers") },
    DEFENCES + 1,
    G_MAXUINT,
    .run = run_new },
  { { "enemy set", N_("LETTER NUMBER VALUE"),
      N_("Correct an enemy's health, attack, damage or defence") },
    3,
    3,
    .run = run_set },
  { { "enemy remove", N_("LETTER"), N_("Take an enemy out of play") }, 1, 1, .run = run_remove },
  { { "enemies attack", NULL, N_("Play the whole enemy turn") },
    0,
    0,
    .run = sm_resolve_enemy_turn },
  { { "enemies", "defend|enemy-acts|auto-hit", N_("Choose how enemies attack") },
    1,
    1,
    .run = run_mode },
  { .run = NULL },
};
