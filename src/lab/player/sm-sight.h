/* What the careful player sees in a state: a list of signs, such as the enemies' health or a
 * counter, and a key that tells it from other states.
 *
 * Neither takes anything from the generator, the order of a deck, or a counter that is a secret. */
#pragma once

#include "sm-state.h"

enum
{
  SM_MAX_SIGNS = 384, /* kinds of sign. In a larger pack some share a place */
  SM_MAX_SEEN = 128   /* in one state */
};

typedef struct
{
  guint64 key;
  guint64 standing; /* the same, but blind to the actions and the uses that are left */
  guint len;
  guint16 signs[SM_MAX_SEEN];
  float amounts[SM_MAX_SEEN];
} SmSight;

/* What a player gathers from reading a mission's rules, before any game of it. */
typedef struct SmLore SmLore;

/* A first guess at what one more of a sign adds to the log odds of winning, and how far off it may
 * be. */
typedef struct
{
  float worth, doubt;
} SmHunch;

SmLore *sm_lore_new (const SmPack *pack, const SmMission *mission);
void sm_lore_free (SmLore *self);
const SmHunch *sm_lore_hunches (const SmLore *self);

/* How far the scene lies from the start, as a share of the farthest. */
double sm_lore_depth (const SmLore *self, const SmScene *scene);

gboolean sm_lore_reads_round (const SmLore *self);

/* Whether a die may have set a hidden counter. If none can, a player who remembers knows them all.
 */
gboolean sm_lore_has_secrets (const SmLore *self);

/* The first sign is always the scene's. */
void sm_sight_take (SmSight *self, const SmLore *lore, const SmState *state);

static inline guint64
sm_key_mix (guint64 key, guint64 value)
{
  key = (key ^ value) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  return key ^ key >> 29;
}
