/* Makes the variants of a pack equally hard. One thread runs it while any other looks on. */
#pragma once

#include "sm-balance.h"
#include "sm-leveller.h"
#include "sm-sheet.h"

typedef struct
{
  SmBalancePlan plan; /* its pack, party, variants, games, threads and aim */
  guint n_missions;
  const SmMission *missions[SM_MAX_LEVELLED];
  const SmVariant *like; /* or NULL, for the plan's aim */
  gboolean plays_before; /* to tell what each variant won as it was designed */
} SmLevelPlan;

typedef struct SmLevelling SmLevelling;

/* Takes @draft, which is of the plan's pack and gets the changes. Refuses a plan that cannot be
 * played. */
SmLevelling *sm_levelling_new (const SmLevelPlan *plan, SmDraft *draft, GError **error);
void sm_levelling_free (SmLevelling *self);

/* Calls @progress, if given, after each variant. Fails if it is cancelled. */
gboolean sm_levelling_run (SmLevelling *self,
                           GCancellable *cancellable,
                           void (*progress) (double fraction),
                           GError **error);

/* Any thread may ask these three: how far it has come, the variant in hand or NULL, and the
 * SmBalanceRow of each of the plan's that is done, on the first mission. It keeps those. */
double sm_levelling_get_progress (SmLevelling *self);
const SmVariant *sm_levelling_get_variant (SmLevelling *self);
GPtrArray *sm_levelling_list_rows (SmLevelling *self);

/* These are for after the run. */
const SmDraft *sm_levelling_get_draft (const SmLevelling *self);
GBytes *sm_levelling_get_text_for (const SmLevelling *self,
                                   const SmVariant *variant); /* with its changes alone */
char *sm_levelling_format (const SmLevelling *self, SmFormat format);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmLevelling, sm_levelling_free)
