/* One hero's board. Its numbers start as the profession's, and any of them can be corrected. */
#pragma once

#include "sm-actor.h"

/* What a hero has left under one variant. A resource not kept by attribute uses column 0. */
typedef struct
{
  int left[SM_MAX_RESOURCES][SM_MAX_ATTRIBUTES];
} SmPools;

/* An ability that a hero has. */
typedef struct
{
  const SmAbility *ability;
  int left;        /* its uses, or SM_UNSET for no limit */
  int spare;       /* of a re-roll: the uses that may still go on the hero's last check */
  gboolean is_new; /* learnt in this mission */
} SmHeroAbility;

/* How far <raise> has moved one of a hero's numbers in this mission. */
typedef struct
{
  const SmEntry *trait;
  int by;
  gboolean was_untrained;
} SmRaise;

typedef struct
{
  SmActor actor;
  char *name; /* a GRefString, which copies share */
  const SmProfession *profession;
  int attributes[SM_MAX_ATTRIBUTES];

  int *ranks;     /* by skill; SM_UNSET if untrained */
  SmPools *pools; /* by variant */
  GPtrArray *items;
  GArray *abilities;    /* of SmHeroAbility, in the pack's order */
  GArray *raises;       /* of SmRaise */
  const SmItem *weapon; /* the last one used */
  int walks;            /* the free ones left in this round */
  gboolean acted;
  int boost; /* for the next attack or check */
  int dealt; /* all the health taken from enemies in this mission */
  int taken; /* and all that the hero has lost */
} SmHero;

/* One meter on a board: a resource, and the attribute that it is for, if any. */
typedef struct
{
  const SmResource *resource;
  const SmAttribute *attribute;
  int *left;
  int capacity;
} SmPool;

typedef struct
{
  guint len;
  SmPool at[SM_MAX_RESOURCES * SM_MAX_ATTRIBUTES];
} SmPoolList;

SmHero *sm_hero_new (const SmPack *pack, const char *name, const SmProfession *profession);
void sm_hero_rename (SmHero *self, const char *name);
SmHero *sm_hero_copy (const SmHero *self, const SmPack *pack);

/* Makes @self, of the same @pack, a copy of @source. */
void sm_hero_assign (SmHero *self, const SmHero *source, const SmPack *pack);
void sm_hero_free (SmHero *self);

/* @actor if that is a hero, else NULL. */
static inline SmHero *
sm_actor_as_hero (SmActor *actor)
{
  return actor != NULL && !actor->is_enemy ? (SmHero *) actor : NULL;
}

/* As at the start of a mission: full health, pools and uses, and no conditions. */
void sm_hero_restore (SmHero *self, const SmPack *pack);

void sm_hero_fill_pools (SmHero *self, const SmPack *pack);

/* Brings the pools back within range after a number has changed. */
void sm_hero_clamp_pools (SmHero *self, const SmPack *pack);

SmPoolList sm_hero_list_pools (const SmHero *self, const SmPack *pack, const SmVariant *variant);

/* "tokens", or "tracks.vision". */
char *sm_pool_id (const SmPool *self);

int sm_hero_attribute (const SmHero *self, const SmAttribute *attribute);

static inline SmHeroAbility *
sm_hero_ability (const SmHero *self, guint position)
{
  return &g_array_index (self->abilities, SmHeroAbility, position);
}

SmHeroAbility *sm_hero_find_ability (const SmHero *self, const SmAbility *ability);

/* Adds @ability with all its uses, unless the hero has it. */
SmHeroAbility *sm_hero_learn (SmHero *self, const SmAbility *ability);

/* Gives back what comes back each round, or each scene. */
void sm_hero_refresh (SmHero *self, SmPer per);

gboolean sm_hero_holds (const SmHero *self, const SmItem *item);
guint sm_hero_count_item (const SmHero *self, const SmItem *item);
void sm_hero_drop (SmHero *self, const SmItem *item);

/* Gives each kind of item held once, and then NULL. @cursor starts at 0. */
const SmItem *sm_hero_next_item (const SmHero *self, guint *cursor);

/* Whether the hero holds the item and has a skill for it. The refusal says what is lacking. */
gboolean sm_hero_can_use (const SmHero *self, const SmItem *item, GError **error);

/* The hero's rank in @skill, or what it gives the untrained. */
int sm_hero_skill_rank (const SmHero *self, const SmSkill *skill);

/* The best rank among the item's skills, 0 if it lists none, or SM_UNSET if the hero has none. */
int sm_hero_item_rank (const SmHero *self, const SmItem *item);

/* The best that the hero holds. */
int sm_hero_armour (const SmHero *self);

/* The weapon last used, else the first usable, else NULL. */
const SmItem *sm_hero_ready_weapon (const SmHero *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmHero, sm_hero_free)
