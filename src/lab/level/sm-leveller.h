/* The search for one variant's numbers.
 *
 * Every setting of its knobs, with every shift of the targets, has a strength that costs no games.
 * A curve of wins against strength, corrected by the nearest settings that have been played, says
 * which to play next: of those that should reach the aim, the one with the fewest foregone checks.
 * Each gets a few games at first, and more for as long as it stays the best. */
#pragma once

#include "sm-knobs.h"
#include "sm-trial.h"

enum
{
  SM_MAX_LEVELLED = 16 /* missions */
};

/* The entries are of the draft's pack. */
typedef struct
{
  const SmDraft *draft;
  SmSetup setup; /* but for its mission */
  guint n_missions;
  const SmMission *missions[SM_MAX_LEVELLED];
  double aims[SM_MAX_LEVELLED];
  SmThreadPool *pool;
  GCancellable *cancellable;
} SmLevelTask;

typedef enum
{
  SM_SNAG_NONE,
  SM_SNAG_NO_CHECK,  /* the missions make none */
  SM_SNAG_NO_EFFECT, /* the numbers that were tried made no difference */
} SmSnag;

/* Writes what it finds into each of the NULL-terminated @edits, which are of the task's draft. */
SmSnag sm_level_variant (const SmLevelTask *task, SmEdit *const *edits);

