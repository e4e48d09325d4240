/* Bringing enemies into play, correcting them, and their turn. */
#include "sm-resolve.h"
#include "sm-slot.h"
#include "sm-tactics.h"
#include "sm-text.h"
#include "sm-turns.h"
#include "sm-verb.h"
#include "sm-walking.h"

#include <glib/gi18n.h>

/* The numbers of a typed-in enemy. */
enum
{
  HEALTH,
  ATTACK,
  DAMAGE,
  DEFENCES
};

static gboolean
allow_newcomer (const SmMove *move, const SmState *state, GError **error)
{
  return (int) state->enemies->len + MAX (move->number, 1) <= SM_MAX_ENEMIES ||
         sm_refuse (error, _("The limit is %d enemies in play."), SM_MAX_ENEMIES);
}

static void
bring_in (SmChange *change, const SmMove *move, SmEnemy *enemy)
{
  g_autoptr (SmEnemy) unplaced = enemy;

  /* What a reveal brings about may take the map, or the last letter. */
  if (move->section != NULL && sm_state_is_hidden (change->state, move->section))
    sm_change_title (change, N_("{section} is revealed"), .what = move->section);
  if ((move->section == NULL || sm_change_reveal (change, move->section)) &&
      change->state->enemies->len < SM_MAX_ENEMIES)
    sm_change_bring_in (change, g_steal_pointer (&unplaced), move->section, TRUE);
}

static void
apply_add (SmChange *change, const SmMove *move)
{
  for (int i = 0; i < MAX (move->number, 1); i++)
    bring_in (change, move, sm_enemy_new (move->entry));
}

const SmVerb sm_verb_enemy_add = {
  { "enemy add", N_("KIND [COUNT] [at=SECTION]"), N_("Bring in enemies from the pack") },
  .min_args = 1,
  .max_args = 2,
  .slots = { { SM_SLOT_ENTRY, SM_KIND_ENEMY },
             { SM_SLOT_NUMBER, .name = N_("The number of enemies"), .min = 1,
               .max = SM_MAX_ENEMIES } },
  .flags = SM_VERB_PLACES,
  .allow = allow_newcomer,
  .apply = apply_add,
};

static gboolean
add_number (SmMove *move, const char *word, const char *name, int min, int max, GError **error)
{
  int value;

  if (!sm_text_to_int_in (word, name, min, max, &value, error))
    return FALSE;

  move->numbers[move->n_numbers++] = (gint16) value;
  return TRUE;
}

static gboolean
read_defences (SmMove *move, const SmList *defences, const char *const *words, GError **error)
{
  g_autofree char *text = g_strjoinv (" ", (GStrv) words);
  g_auto (GStrv) values = sm_text_split (text);

  if (g_strv_length (values) != defences->len)
    {
      g_autofree const char **ids = sm_list_ids (defences);
      g_autofree char *order = g_strjoinv (", ", (GStrv) ids);

      return sm_refuse (error, _("Give one number for each defence: %s."), order);
    }

  for (guint i = 0; i < defences->len; i++)
    if (!add_number (move, values[i], ((const SmEntry *) defences->at[i])->name, 0, SM_MAX_SCORE,
                     error))
      return FALSE;
  return TRUE;
}

static gboolean
read_numbers (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  move->against = sm_pack_find (state->pack, SM_KIND_DEFENCE, words[2], error);
  return move->against != NULL &&
         add_number (move, words[0], _("Health"), 1, SM_MAX_HEALTH, error) &&
         add_number (move, words[1], _("Attack"), 0, SM_MAX_SCORE, error) &&
         add_number (move, words[3], _("Damage"), 0, SM_MAX_HEALTH, error) &&
         read_defences (move, &state->pack->defences, words + 4, error);
}

static void
apply_new (SmChange *change, const SmMove *move)
{
  SmEnemy *enemy = sm_enemy_new (NULL);

  enemy->own_name = sm_text_trim (move->name);
  enemy->actor.health = enemy->actor.max_health = move->numbers[HEALTH];
  enemy->attack = move->numbers[ATTACK];
  enemy->against = move->against;
  enemy->damage = move->numbers[DAMAGE];
  for (guint i = DEFENCES; i < move->n_numbers; i++)
    enemy->actor.defences[i - DEFENCES] = move->numbers[i];
  bring_in (change, move, enemy);
}

const SmVerb sm_verb_enemy_new = {
  { "enemy new", N_("NAME HEALTH ATTACK DEFENCE DAMAGE DEFENCES… [at=SECTION]"),
    N_("Bring in an enemy by its numbers") },
  .min_args = 6,
  .max_args = G_MAXUINT,
  .slots = { { SM_SLOT_NAME }, { SM_SLOT_NUMBERS, .read = read_numbers } },
  .flags = SM_VERB_PLACES,
  .allow = allow_newcomer,
  .apply = apply_new,
};

static void
apply_remove (SmChange *change, const SmMove *move)
{
  SmEnemy *enemy = sm_state_actor (change->state, move->other);

  sm_change_title (change, N_("{enemy} leaves play"), &enemy->actor);
  sm_change_remove_enemy (change, enemy);
}

const SmVerb sm_verb_enemy_remove = {
  { "enemy remove", N_("LETTER"), N_("Take an enemy out of play") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_ENEMY } },
  .apply = apply_remove,
};

/* A hero who is called Nobody comes first. */
static gboolean
read_prey (SmMove *move, const SmState *state, const char *const *words, GError **error)
{
  return (sm_text_equal (words[0], "nobody") &&
          sm_state_find_seat (state, words[0], NULL) == SM_NOBODY) ||
         sm_slot_read (&(SmSlot){ .type = SM_SLOT_HERO }, move, state, words, error);
}

static void
apply_aim (SmChange *change, const SmMove *move)
{
  SmEnemy *enemy = sm_state_actor (change->state, move->other);
  const SmActor *hero = sm_state_actor (change->state, move->hero);

  enemy->aim = hero != NULL ? (int) hero->id : SM_NOBODY;
  enemy->prey = hero != NULL ? (int) sm_state_seat (change->state, hero->id) : SM_NOBODY;
  sm_change_title (change,
                   hero != NULL ? N_("{enemy} is aimed at {hero}") : N_("{enemy} sits out"),
                   &enemy->actor, hero);
}

const SmVerb sm_verb_enemy_aim = {
  { "enemy aim", N_("LETTER HERO|nobody"), N_("Say whom an enemy attacks from now on") },
  .min_args = 2,
  .max_args = 2,
  .slots = { { SM_SLOT_ENEMY }, { SM_SLOT_HERO, .read = read_prey } },
  .flags = SM_VERB_BY_PHONE,
  .apply = apply_aim,
};

static gboolean
allow_turn (const SmMove *move, const SmState *state, GError **error)
{
  if (sm_state_is_in_turns (state))
    return move->number == 0 ||
           sm_refuse (error, _("In this mission the enemies all attack as the round ends."));
  if (state->heroes->len == 0)
    return sm_refuse (error, _("There is no hero to attack. Add a hero first."));
  for (guint i = 0; i < state->enemies->len; i++)
    if (sm_enemy_takes_part (state->enemies->pdata[i], (guint) move->number))
      return TRUE;
  return sm_refuse (error, "%s",
                    state->enemies->len == 0
                        ? _("There are no enemies in play.")
                        : _("Those enemies are aimed at nobody, or wait for the next round."));
}

static void
apply_turn (SmChange *change, const SmMove *move)
{
  if (sm_state_is_in_turns (change->state))
    {
      sm_verb_round.apply (change, move);
      return;
    }

  sm_change_title (change, N_("The enemies attack"));
  change->state->enemies_acted |= move->number == 0;
  sm_resolve_enemy_turn (change, (guint) move->number);
}

const SmVerb sm_verb_enemies_attack = {
  { "enemies attack", N_("[LETTER…]"),
    N_("Play the enemy turn, or only those enemies' attacks") },
  .max_args = SM_MAX_ENEMIES,
  .slots = { { SM_SLOT_LETTERS } },
  .flags = SM_VERB_BY_PHONE,
  .label = N_("Enemies attack"),
  .allow = allow_turn,
  .apply = apply_turn,
};

static void
apply_mode (SmChange *change, const SmMove *move)
{
  SmState *state = change->state;

  state->enemy_mode = (SmEnemyMode) move->number;
  sm_change_title (change, sm_enemy_mode_names[move->number]);
  if (state->enemy_mode == SM_ENEMIES_ACT && sm_variant_method (state->variant)->needs_hero)
    sm_change_tell (change, N_("Under {variant} only a hero can roll, so heroes go on defending."),
                    .what = state->variant);
}

const SmVerb sm_verb_enemies = {
  { "enemies", "defend|enemy-acts|auto-hit", N_("Choose how enemies attack") },
  .min_args = 1,
  .max_args = 1,
  .slots = { { SM_SLOT_KEYWORD, .keywords = sm_enemy_mode_ids } },
  .apply = apply_mode,
};
