/* A verb is a kind of move: its words, when it is allowed, and what it does. */
#pragma once

#include "sm-change.h"
#include "sm-command.h"
#include "sm-error.h"

/* Which member of the move a word stands for. */
typedef enum
{
  SM_SLOT_END,
  SM_SLOT_HERO,      /* hero */
  SM_SLOT_COLLEAGUE, /* other */
  SM_SLOT_ENEMY,     /* other */
  SM_SLOT_ENTRY,     /* entry, of the slot's kind */
  SM_SLOT_TRAIT,     /* entry: an attribute or a skill */
  SM_SLOT_SECTION,   /* section */
  SM_SLOT_DECK,      /* deck */
  SM_SLOT_KEYWORD,   /* number, a position in the slot's keywords */
  SM_SLOT_NUMBER,    /* number, from the slot's min to its max */
  SM_SLOT_NUMBERS,   /* numbers; needs a reader of its own */
  SM_SLOT_LETTERS,   /* number, with a bit for each enemy named */
  SM_SLOT_NAME,      /* words */
} SmSlotType;

typedef struct
{
  SmSlotType type;
  SmKind kind;
  const char *const *keywords;
  const char *name; /* of a number, untranslated */
  int min, max;

  /* Optional: reads the slot's word, the first of @words, and any after the last slot. It is
   * called even if there is none. */
  gboolean (*read) (SmMove *move, const SmState *state, const char *const *words, GError **error);
} SmSlot;

typedef enum
{
  SM_VERB_ANSWERS = 1 << 0,  /* allowed only while a check waits; all others only while none does */
  SM_VERB_ROLLS = 1 << 1,    /* takes a bonus and a DC */
  SM_VERB_DRAWS = 1 << 2,    /* takes a deck */
  SM_VERB_BY_PHONE = 1 << 3, /* a player may make it from a phone; all others are the host's */
  /* Each screen offers it to a hero, once for each colleague or enemy if its second slot is one. */
  SM_VERB_OFFERED = 1 << 4,
  SM_VERB_PLACES = 1 << 5, /* takes a section as at=… */
} SmVerbFlags;

struct SmVerb
{
  SmVerbHelp help;
  guint min_args, max_args;
  SmSlot slots[4];
  SmVerbFlags flags;
  const char *label; /* untranslated, for a button; without one, it goes by its line of help */

  /* Optional: whether the rules allow the move. Listing the moves asks this of each. */
  gboolean (*allow) (const SmMove *move, const SmState *state, GError **error);
  void (*apply) (SmChange *change, const SmMove *move);

  /* Only for a move that sets a hero to do something. */
  SmAction (*plan) (const SmMove *move, const SmState *state);
};

/* In the order of the help. */
/* clang-format off */
#define SM_EACH_VERB(X) \
  X (check) X (attack) X (defend) X (rest) X (ability) X (walk) X (again) \
  X (choose) X (spend) X (roll) \
  X (hero_add) X (hero_rename) X (hero_remove) X (hero_set) X (hero_place) X (condition) \
  X (give) X (pass) X (use) X (drop) \
  X (enemy_add) X (enemy_new) X (enemy_set) X (enemy_place) X (enemy_condition) \
  X (enemy_remove) X (enemy_aim) X (enemies_attack) X (enemies) \
  X (draw) X (deck_look) X (deck_reorder) X (deck_return) X (deck_shuffle) \
  X (mission) X (option) X (continue) X (replay) X (counter) X (link) X (leave) \
  X (round) X (restore) X (variant) X (resolver) X (adopt) X (improvise)

#define SM_DECLARE_VERB(name) extern const SmVerb sm_verb_##name;
SM_EACH_VERB (SM_DECLARE_VERB)
/* clang-format on */

extern const SmVerb *const sm_verbs[]; /* NULL-terminated */

/* The number of a move that corrects a condition. */
enum
{
  SM_CONDITION_ADD,
  SM_CONDITION_REMOVE
};

/* Refuses an answer while no check waits, and anything else while one does. */
gboolean sm_verb_fits_moment (const SmVerb *self, const SmState *state, GError **error);
