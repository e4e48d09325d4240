#include "sm-state-fields.h"

#include "sm-state.h"

#include <glib/gi18n.h>

#define GAME(member, type) #member, offsetof(SmState, member), SM_OF_GAME, SM_STATE_##type
#define HERO(member, type) #member, offsetof(SmHero, member), SM_OF_HERO, SM_STATE_##type
#define ENEMY(member, type) #member, offsetof(SmEnemy, member), SM_OF_ENEMY, SM_STATE_##type
#define BOTH(member, type)                                                                         \
#member, offsetof(SmActor, member), SM_OF_HERO | SM_OF_ENEMY, SM_STATE_##type

#define ON_THE_BOARD (SM_STATE_REQUIRED | SM_STATE_CORRECTABLE)

/* Corrections are listed in this order. Of two with one id the first wins, so a name that a pack
 * may already have for itself comes after the lists. */
static const SmStateField fields[] = {
  { GAME (variant, ENTRY), .flags = SM_STATE_REQUIRED, .kind = SM_KIND_VARIANT },
  { GAME (enemy_mode, KEYWORD), .flags = SM_STATE_REQUIRED, .keywords = sm_enemy_mode_ids },
  { GAME (resolver, KEYWORD), .flags = SM_STATE_REQUIRED, .keywords = sm_resolver_ids },
  { GAME (round, NUMBER), NULL, 1, G_MAXINT, 1, SM_RESETS_EACH_MISSION, SM_STATE_REQUIRED },
  { GAME (enemies_acted, FLAG), .resets = SM_RESETS_EACH_ROUND },
  { GAME (last_id, NUMBER), .max = G_MAXINT / 2 },
  { GAME (wiped_out, FLAG), .flags = SM_STATE_SPARSE },
  { "generator", offsetof (SmState, random), SM_OF_GAME, SM_STATE_GENERATOR,
    .flags = SM_STATE_REQUIRED | SM_STATE_SECRET },

  { BOTH (id, NUMBER), .min = 1, .max = G_MAXINT },
  { BOTH (health, NUMBER), N_("Health"), 0, SM_MAX_HEALTH, .flags = ON_THE_BOARD },
  { BOTH (max_health, NUMBER), N_("Full health"), 1, SM_MAX_HEALTH, .flags = ON_THE_BOARD },
  { BOTH (cut_health, NUMBER), NULL, 1, SM_MAX_HEALTH, 0, SM_RESETS_EACH_MISSION, SM_STATE_SPARSE },
  { ENEMY (attack, NUMBER), N_("Attack"), 0, SM_MAX_SCORE, .flags = ON_THE_BOARD },
  { ENEMY (against, ENTRY), .flags = SM_STATE_REQUIRED, .kind = SM_KIND_DEFENCE },
  { ENEMY (damage, NUMBER), N_("Damage"), 0, SM_MAX_HEALTH, .flags = ON_THE_BOARD },
  { ENEMY (prey, NUMBER), NULL, 0, SM_MAX_HEROES, SM_NOBODY, .flags = SM_STATE_NULLABLE },
  { ENEMY (aim, NUMBER), NULL, SM_NOBODY, G_MAXINT, .flags = SM_STATE_SPARSE },
  { ENEMY (acted, FLAG), .resets = SM_RESETS_EACH_ROUND },
  { ENEMY (passed, FLAG), .resets = SM_RESETS_EACH_ROUND, .flags = SM_STATE_SPARSE },
  { ENEMY (waits, FLAG), .resets = SM_RESETS_EACH_ROUND, .flags = SM_STATE_SPARSE },
  { HERO (attributes, NUMBERS), .max = SM_MAX_SCORE, .flags = ON_THE_BOARD,
    .kind = SM_KIND_ATTRIBUTE },
  { BOTH (defences, NUMBERS), .max = SM_MAX_SCORE, .flags = ON_THE_BOARD, .kind = SM_KIND_DEFENCE },
  { "skills", offsetof (SmHero, ranks), SM_OF_HERO, SM_STATE_RANKS, NULL, -SM_MAX_SCORE,
    SM_MAX_SCORE, .flags = ON_THE_BOARD, .kind = SM_KIND_SKILL },
  { BOTH (actions, NUMBER), N_("Actions"), -SM_MAX_ACTIONS, SM_MAX_ACTIONS, 0,
    SM_RESETS_EACH_MISSION, SM_STATE_CORRECTABLE | SM_STATE_IN_TURNS },
  { HERO (walks, NUMBER), N_("Free walks"), 0, SM_MAX_ACTIONS,
    .flags = SM_STATE_CORRECTABLE | SM_STATE_ON_A_MAP },
  { HERO (weapon, ENTRY), .kind = SM_KIND_ITEM },
  { HERO (acted, FLAG), .resets = SM_RESETS_EACH_ROUND, .flags = SM_STATE_REQUIRED },
  { HERO (boost, NUMBER), N_("Boost"), -SM_MAX_SCORE, SM_MAX_SCORE, 0, SM_RESETS_EACH_MISSION,
    SM_STATE_CORRECTABLE, .wording = N_("%s on the next check") },
  { HERO (dealt, NUMBER), .max = SM_MAX_VALUE, .resets = SM_RESETS_EACH_MISSION },
  { HERO (taken, NUMBER), .max = SM_MAX_VALUE, .resets = SM_RESETS_EACH_MISSION },
};

const SmStateField *
sm_state_fields_next (const SmStateField *field, SmHolder holder)
{
  for (field = field != NULL ? field + 1 : fields; field < fields + G_N_ELEMENTS (fields); field++)
    if ((field->holders & holder) != 0)
      return field;
  return NULL;
}

gpointer
sm_state_field_address (const SmStateField *self, gconstpointer owner)
{
  gpointer member = (char *) owner + self->offset;

  return self->type == SM_STATE_RANKS ? *(int **) member : member;
}

void
sm_state_fields_reset (gpointer owner, SmHolder holder, SmResets when)
{
  SM_FOR_EACH_STATE_FIELD (field, holder)
    if (when == SM_RESETS_NEVER ? field->type <= SM_STATE_FLAG : (field->resets & when) != 0)
      *(int *) sm_state_field_address (field, owner) = field->start;
}
