/* The whole game at one moment. Once it is set up, only moves change it. */
#pragma once

#include "sm-attempt.h"
#include "sm-enemy.h"
#include "sm-hero.h"

typedef enum
{
  SM_ENEMIES_DEFEND,
  SM_ENEMIES_ACT,
  SM_ENEMIES_AUTO_HIT
} SmEnemyMode;

/* Who decides a check: the generator, real dice that are typed in, or the table on its own. */
typedef enum
{
  SM_RESOLVER_APP,
  SM_RESOLVER_DICE,
  SM_RESOLVER_TABLE
} SmResolver;

typedef enum
{
  SM_ACTION_NONE,
  SM_ACTION_CHECK,
  SM_ACTION_ATTACK,
  SM_ACTION_DEFEND,
  SM_ACTION_REST
} SmActionKind;

/* The spellings for commands and files, and the untranslated names. NULL-terminated. */
extern const char *const sm_enemy_mode_ids[];
extern const char *const sm_enemy_mode_names[];
extern const char *const sm_resolver_ids[];
extern const char *const sm_resolver_names[];
extern const char *const sm_action_ids[];

/* What a hero sets out to do. */
typedef struct
{
  SmActionKind kind;
  guint seat;
  int bonus;
  const SmEntry *trait; /* the attribute or skill of a check or a bare attack */
  int target;
  int dc;                 /* or SM_UNSET */
  const SmOption *option; /* if the check is the scene's, or a link's */
  guint enemy;            /* its id */
  char label;             /* its letter */
  const SmItem *weapon;
  const SmDefence *against;
  gboolean whole_turn; /* a defence within "enemies attack" */
  guint only;          /* the letters that it names, with A as bit 0; or 0 for all */
} SmAction;

/* The check that a re-roll would make again. */
typedef struct
{
  SmAction action; /* SM_ACTION_NONE if there is none */
  guint steps;     /* how far back the state before it lies */
} SmRetry;

typedef struct
{
  SmPack *pack;
  GPtrArray *heroes;  /* by seat */
  GPtrArray *enemies; /* by label */
  GPtrArray *done;    /* the scenes, options and <when>s that have had their once */
  SmPile *piles;      /* by the slots of the decks in force */

  /* From here to the attempt, a copy is made byte for byte. */
  SmRandom random;
  const SmVariant *variant;
  SmEnemyMode enemy_mode;
  SmResolver resolver;
  int round;
  gboolean enemies_acted; /* this round */
  guint last_id;          /* the latest that an actor was given */
  const SmMission *mission;
  const SmScene *scene;
  gboolean wiped_out; /* the mission was lost because nobody stood */
  SmSections hidden;  /* of the scene's map */
  SmSections
      glimpsed; /* those that only a supposed move has revealed, so that nothing in them is known */
  guint8 closed[SM_MAX_LINKS / 8]; /* a bit for each of its links */
  SmRetry retry;
  SmAction last; /* what "again" repeats */
  SmAction open; /* what waits for an answer */

  int counters[SM_MAX_COUNTERS]; /* by slot */
  int brought[SM_MAX_COUNTERS];  /* the pack's own counters as the mission began */

  SmAttempt attempt; /* how far the open action has come */
} SmState;

/* An empty table with shuffled decks. */
SmState *sm_state_new (SmPack *pack, guint64 seed);

/* A new game with the heroes of @party, rested, and its settings. */
SmState *sm_state_new_with_party (const SmState *party, guint64 seed);
SmState *sm_state_copy (const SmState *self);

/* The same into *@copy, whose room is used again. It is NULL, or of the same pack. */
void sm_state_assign (SmState **copy, const SmState *source);
void sm_state_free (SmState *self);

static inline gboolean
sm_state_is_waiting (const SmState *self)
{
  return self->open.kind != SM_ACTION_NONE;
}

/* Whether a mission has ended. The party stays in its last scene until another begins. */
static inline gboolean
sm_state_mission_is_over (const SmState *self)
{
  return self->scene != NULL && (self->scene->ends || self->wiped_out);
}

static inline gboolean
sm_state_mission_is_under_way (const SmState *self)
{
  return self->scene != NULL && !sm_state_mission_is_over (self);
}

static inline gboolean
sm_state_is_in_turns (const SmState *self)
{
  return self->mission != NULL && self->mission->actions != SM_UNSET &&
         !sm_state_mission_is_over (self);
}

static inline const SmMap *
sm_state_map (const SmState *self)
{
  return self->scene != NULL ? self->scene->map : NULL;
}

/* What the mission adds to its targets under the variant in play. */
static inline int
sm_state_shift (const SmState *self)
{
  return sm_state_mission_is_under_way (self) ? sm_mission_shift (self->mission, self->variant) : 0;
}

/* A defence as it counts in a check. */
int sm_state_defence (const SmState *self, const SmActor *actor, const SmDefence *defence);

/* The SmEnding that the mission has come to, or SM_UNSET. */
static inline int
sm_state_result (const SmState *self)
{
  return self->wiped_out ? SM_ENDING_LOST : self->scene != NULL ? self->scene->ending : SM_UNSET;
}

static inline gboolean
sm_state_has_done (const SmState *self, gconstpointer entry)
{
  return g_ptr_array_find (self->done, entry, NULL);
}

/* Notes that @entry has had its once, and returns whether this is that once. */
gboolean sm_state_mark_done (SmState *self, gconstpointer entry);

void sm_state_leave_mission (SmState *self);

/* The value of a counter that is in force. */
static inline int *
sm_state_counter (const SmState *self, const SmCounter *counter)
{
  return (int *) &self->counters[sm_pack_counter_slot (self->pack, counter)];
}

/* The counters in force, the pack's and then the mission's, and NULL past the last. */
const SmCounter *sm_state_nth_counter (const SmState *self, guint position);
void sm_state_reset_counters (SmState *self, const SmList *counters);

static inline SmHero *
sm_state_hero (const SmState *self, guint seat)
{
  return g_ptr_array_index (self->heroes, seat);
}

/* The hero whose last check may be made again, or NULL. */
static inline SmHero *
sm_state_retrier (const SmState *self)
{
  return self->retry.action.kind != SM_ACTION_NONE ? sm_state_hero (self, self->retry.action.seat)
                                                   : NULL;
}

guint sm_state_count_standing (const SmState *self);

/* Whether there are heroes, and all of them are down. */
static inline gboolean
sm_state_is_party_down (const SmState *self)
{
  return self->heroes->len > 0 && sm_state_count_standing (self) == 0;
}

/* The heroes by seat and then the enemies by letter, and NULL past the last. */
SmActor *sm_state_nth_actor (const SmState *self, guint position);

/* The actions that a round gives @actor now. Enemies get none once their turn has passed. */
int sm_state_allowance (const SmState *self, const SmActor *actor);

/* The decks in force, the pack's and then the mission's, and NULL past the last. */
const SmDeck *sm_state_nth_deck (const SmState *self, guint position);
const SmDeck *sm_state_find_deck (const SmState *self, const char *word, GError **error);

static inline SmPile *
sm_state_deck_pile (const SmState *self, const SmDeck *deck)
{
  return &self->piles[sm_pack_deck_slot (self->pack, deck)];
}

/* The pile of the variant in play, or NULL if it draws no cards. */
SmPile *sm_state_pile (const SmState *self);

/* The seat of the hero of that name in any letter case, or SM_NOBODY with a suggestion. */
int sm_state_find_seat (const SmState *self, const char *name, GError **error);

SmEnemy *sm_state_enemy (const SmState *self, char label);
SmEnemy *sm_state_find_enemy (const SmState *self, const char *label, GError **error);

/* The hero or enemy with that id, or NULL. */
gpointer sm_state_actor (const SmState *self, guint id);

/* The seat of the hero with that id, who must be at the table. */
guint sm_state_seat (const SmState *self, guint id);

/* What a new hero without a name goes by: the profession's, with a number if that is taken. */
char *sm_state_name_hero (const SmState *self, const SmProfession *profession);

/* These need a free place. A NULL @name is the one above. An enemy, which the state takes, gets the
 * first free letter. Either starts in the first section of any map. */
SmHero *sm_state_add_hero (SmState *self, const char *name, const SmProfession *profession);
SmEnemy *sm_state_add_enemy (SmState *self, SmEnemy *enemy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmState, sm_state_free)
