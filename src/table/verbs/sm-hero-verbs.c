/* Seating heroes and correcting their boards. */
#include "sm-change.h"
#include "sm-figure.h"

#include <glib/gi18n.h>

/* The name in the argument at @position, if no hero but @owner has it. */
static char *
claim_name (const SmChange *change, guint position, const SmHero *owner, GError **error)
{
  g_autofree char *name = sm_change_name (change, position, error);
  const SmHero *namesake = name != NULL ? sm_change_hero (change, position, NULL) : NULL;

  if (namesake == NULL || namesake == owner)
    return g_steal_pointer (&name);
  sm_refuse (error, _("There is already a hero called “%s”."), namesake->name);
  return NULL;
}

static gboolean
run_add (SmChange *change, GError **error)
{
  g_autofree char *name = claim_name (change, 0, NULL, error);
  const SmProfession *profession =
      name != NULL ? sm_change_entry (change, 1, SM_KIND_PROFESSION, error) : NULL;

  if (profession == NULL)
    return FALSE;
  if (change->state->heroes->len == SM_MAX_HEROES)
    return sm_refuse (error, _("The limit is %d heroes."), SM_MAX_HEROES);

  g_ptr_array_add (change->state->heroes, sm_hero_new (change->state->pack, name, profession));
  sm_change_title (change,
                   g_str_equal (name, profession->entry.name) ? N_("{hero} joins the party")
                                                              : N_("{hero} joins as {profession}"),
                   name, profession->entry.name);
  return TRUE;
}

static gboolean
run_rename (SmChange *change, GError **error)
{
  SmHero *hero = sm_change_hero (change, 0, error);
  char *name = hero != NULL ? claim_name (change, 1, hero, error) : NULL;

  if (name == NULL)
    return FALSE;

  sm_change_title (change, N_("{hero} is now called {name}"), hero->name, name);
  g_free (hero->name);
  hero->name = name;
  return TRUE;
}

static gboolean
run_remove (SmChange *change, GError **error)
{
  SmState *state = change->state;
  int seat = sm_state_find_seat (state, change->args[0], error);

  if (seat == SM_NOBODY)
    return FALSE;

  sm_change_title (change, N_("{hero} leaves the table"),
                   sm_state_hero (state, (guint) seat)->name);
  g_ptr_array_remove_index (state->heroes, (guint) seat);
  state->last = (SmAction){ SM_ACTION_NONE };
  for (guint i = 0; i < state->enemies->len; i++)
    {
      SmEnemy *enemy = state->enemies->pdata[i];

      enemy->prey = enemy->prey == seat ? SM_NOBODY : enemy->prey - (enemy->prey > seat);
    }
  return TRUE;
}

static gboolean
run_set (SmChange *change, GError **error)
{
  SmHero *hero = sm_change_hero (change, 0, error);
  g_autoptr (GArray) figures = hero != NULL ? sm_hero_list_figures (hero, change->state) : NULL;
  const SmFigure *figure =
      hero != NULL ? sm_figures_set (figures, change->args[1], change->args[2], error) : NULL;

  if (figure == NULL)
    return FALSE;

  sm_hero_clamp (hero, change->state->pack);
  if (*figure->value == SM_UNSET)
    sm_change_title (change, N_("{hero} is untrained in {skill}"), hero->name, figure->name);
  else
    sm_change_title (change, N_("{name}: {figure} is now {value}"), hero->name, figure->name,
                     SM_NUMBER (*figure->value));
  return TRUE;
}

static gboolean
run_condition (SmChange *change, GError **error)
{
  static const char *const ways[] = { "add", "remove", NULL };
  SmHero *hero = sm_change_hero (change, 0, error);
  int way = hero != NULL ? sm_change_keyword (change, 1, ways, error) : -1;
  const SmEntry *condition =
      way >= 0 ? sm_change_entry (change, 2, SM_KIND_CONDITION, error) : NULL;
  gboolean adding = way == 0;

  if (condition == NULL)
    return FALSE;
  if (g_ptr_array_find (hero->conditions, condition, NULL) == adding)
    return sm_refuse (error, adding ? _("%s is already %s.") : _("%s is not %s."), hero->name,
                      condition->name);

  if (adding)
    g_ptr_array_add (hero->conditions, (gpointer) condition);
  else
    g_ptr_array_remove (hero->conditions, (gpointer) condition);
  sm_change_title (
      change, adding ? N_("{hero} is now {condition}") : N_("{hero} is no longer {condition}"),
      hero->name, condition->name);
  return TRUE;
}

const SmVerb sm_hero_verbs[] = {
  { { "hero add", N_("NAME PROFESSION"), N_("Seat a hero") }, 2, 2, .run = run_add },
  { { "hero rename", N_("HERO NAME"), N_("Rename a hero") }, 2, 2, .run = run_rename },
  { { "hero remove", N_("HERO"), N_("Take a hero off the table") }, 1, 1, .run = run_remove },
  { { "hero set", N_("HERO NUMBER VALUE"),
      N_("Correct health, an attribute, a defence, a skill or a pool") },
    3,
    3,
    .run = run_set },
  { { "condition", N_("HERO add|remove CONDITION"), N_("Add or remove a condition") },
    3,
    3,
    .run = run_condition },
  { .run = NULL },
};
