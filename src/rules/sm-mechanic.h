/* A pack's own way to resolve: pools of dice or cards, and results that read them.
 * docs/mechanics.md describes it. */
#pragma once

#include "sm-face.h"
#include "sm-formula.h"
#include "sm-method.h"

/* The kind of an SmName in a mechanic's formula. Its index is the pool's. */
typedef enum
{
  SM_READ_SCORE = 100, /* clear of the game's own names */
  SM_READ_MODIFIER,
  SM_READ_TARGET,
  SM_READ_SUM,
  SM_READ_HIGH,
  SM_READ_LOW,
  SM_READ_HITS,
  SM_READ_MARK, /* its subject */
} SmReading;

typedef struct
{
  SmEntry entry;
  const SmDie *die;
  const SmDeck *deck;
  const SmFormula *count, *highest, *lowest, *hit;
  gboolean is_obstacle;
  gboolean can_grow; /* one of its pieces has "again" */
} SmPiecePool;

struct SmResult
{
  SmEntry entry;
  int outcome;
  const SmFormula *guard;
  const char *name;
  SmTemplate reason;
  SmList effects;
};

typedef struct
{
  SmVariant variant;
  const char *description; /* or NULL */
  SmList pools, results;
} SmMechanic;

extern const SmShape sm_piece_pool_shape, sm_result_shape;
extern const SmField sm_mechanic_fields[];

/* NULL if the variant's method is built in. */
const SmMechanic *sm_variant_as_mechanic (const SmVariant *variant);

void sm_mechanic_finish (gpointer entry);
char *sm_mechanic_find_problem (gconstpointer entry);

/* Whether formulas could name a pool by @id. */
gboolean sm_piece_pool_can_be_called (const char *id);

/* Of SmFace. NULL for a die of plain numbers, or a source that a pool cannot use. */
const SmList *sm_piece_pool_faces (const SmPiecePool *self);

/* The same for a sound pool, with the variant's own deck, which the tuner may have swapped. */
static inline const SmList *
sm_mechanic_faces (const SmMechanic *self, const SmPiecePool *pool)
{
  return pool->deck != NULL         ? &self->variant.deck->cards
         : pool->die->sides.len > 0 ? &pool->die->sides
                                    : NULL;
}

/* The SmValueFunc for the score, the modifier and the target of an SmCheck. */
int sm_check_read (const SmName *name, gconstpointer check);

int sm_piece_pool_count (const SmPiecePool *self, const SmCheck *check);

/* How many pieces it keeps at most. */
int sm_piece_pool_keep (const SmPiecePool *self, const SmCheck *check);

/* The first result whose "if" holds. */
const SmResult *sm_mechanic_decide (const SmMechanic *self, SmValueFunc read, gconstpointer data);

/* Adds the names in the result's "if" to @names, an array of SmName, each once. */
void sm_result_list_names (const SmResult *self, GArray *names);

/* What a formula can ask of the check, in the order of SmReading. */
extern const char *const sm_check_words[];
