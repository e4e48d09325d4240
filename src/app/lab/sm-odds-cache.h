/* Counts odds on other threads, as a large deck's can take seconds, and keeps them.
 *
 * Each getter returns NULL until its answer is in, and then "counted" is emitted. */
#pragma once

#include "sm-duel.h"
#include "sm-profile.h"

#define SM_TYPE_ODDS_CACHE (sm_odds_cache_get_type ())
G_DECLARE_FINAL_TYPE (SmOddsCache, sm_odds_cache, SM, ODDS_CACHE, GObject)

/* The entries are the pack's. Those that an answer does not depend on are NULL. */
typedef struct
{
  SmPack *pack;
  const SmVariant *variant;
  const SmProfession *profession;
  const SmItem *weapon;
  const SmEnemyKind *enemy;
} SmOddsQuery;

typedef struct
{
  SmDuel duel;
  GError *problem; /* in place of that */
} SmFight;

SmOddsCache *sm_odds_cache_new (void);

const SmProfile *sm_odds_cache_get_profile (SmOddsCache *self, SmOddsQuery query);
const SmSummary *sm_odds_cache_get_summary (SmOddsCache *self, SmOddsQuery query);
const SmFight *sm_odds_cache_get_fight (SmOddsCache *self, SmOddsQuery query);

/* Drops what is of any pack but these, whether it is counted yet or not. */
void sm_odds_cache_keep (SmOddsCache *self, const SmPack *first, const SmPack *second);
gboolean sm_odds_cache_is_counting (SmOddsCache *self);
