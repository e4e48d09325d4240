/* Makes the variants of a pack equally hard. One thread runs it while any other looks on. */
#pragma once

#include "sm-balance.h"
#include "sm-leveller.h"
#include "sm-sheet.h"

typedef struct
{
  SmPlan plan; /* its pack, party, variants, games, threads and aim */
  guint n_missions;
  const SmMission *missions[SM_MAX_LEVELLED];
  const SmVariant *like; /* or NULL, for the plan's aim */
} SmLevelPlan;

typedef struct
{
  const SmVariant *variant;
  double won_before, won_after; /* the second from games that the search has not seen */
  gboolean is_reached;
  char *changes;    /* may be empty */
  const char *snag; /* why it has not got there, or NULL */
} SmLevelRow;

typedef struct SmLevelling SmLevelling;

/* Refuses a plan that cannot be played. */
SmLevelling *sm_levelling_new (const SmLevelPlan *plan, GError **error);
void sm_levelling_free (SmLevelling *self);

/* Calls @progress, if given, after each variant. Fails if it is cancelled. */
gboolean sm_levelling_run (SmLevelling *self,
                           GCancellable *cancellable,
                           void (*progress) (double fraction),
                           GError **error);

/* Any thread may ask. */
double sm_levelling_get_progress (const SmLevelling *self);

/* These are for after the run. */
const GArray *sm_levelling_get_rows (const SmLevelling *self);
const SmDraft *sm_levelling_get_draft (const SmLevelling *self);
char *sm_levelling_format (const SmLevelling *self, SmFormat format);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmLevelling, sm_levelling_free)
