#include "sm-trigger.h"

#include <glib/gi18n.h>

const char *const sm_occasion_ids[] = {
  "critical-failure", "failure", "success", "critical-success", "hit", "hurt", "defeated", "round",
  "reveal",           "enter",   NULL
};

const char *const sm_occasion_names[] = {
  N_("On a critical failure"), N_("On a failure"), N_("On a success"),
  N_("On a critical success"), N_("When it hits"), N_("When it is hurt"),
  N_("When it is defeated"),   N_("Each round"),   N_("When it is revealed"),
  N_("When a hero walks in"),
};

static const SmField on_fields[] = {
  { SM_FIELD ("event", KEYWORD, SmTrigger, occasion), .label = N_("Happens"), .required = TRUE,
    .keywords = sm_occasion_ids, .meanings = sm_occasion_names },
  { SM_GUARD_FIELD (SmTrigger) },
  { SM_EFFECTS_FIELD (SmTrigger) },
  { NULL },
};

static const SmField when_fields[] = {
  { SM_GUARD_FIELD (SmTrigger), .required = TRUE },
  { SM_EFFECTS_FIELD (SmTrigger) },
  { NULL },
};

const SmShape sm_on_shape = { "on", N_("Event"), sizeof (SmTrigger), .fields = on_fields };
const SmShape sm_when_shape = { "when", N_("Trigger"), sizeof (SmTrigger), .fields = when_fields };
const SmShape *const sm_on_shapes[] = { &sm_on_shape, NULL };
const SmShape *const sm_when_shapes[] = { &sm_when_shape, NULL };

gboolean
sm_occasion_fits (int occasion, const char *holder)
{
  static const struct
  {
    const char *holder;
    int first, last;
  } spans[] = {
    { "check", SM_CRITICAL_FAILURE, SM_CRITICAL_SUCCESS },
    { "item", SM_CRITICAL_FAILURE, SM_CRITICAL_SUCCESS },
    { "link", SM_CRITICAL_FAILURE, SM_CRITICAL_SUCCESS },
    { "enemy", SM_ON_HIT, SM_ON_ROUND },
    { "tactic", SM_ON_HIT, SM_ON_HIT },
    { "section", SM_ON_REVEAL, SM_ON_ENTER },
  };

  for (guint i = 0; i < G_N_ELEMENTS (spans); i++)
    if (g_str_equal (holder, spans[i].holder))
      return occasion >= spans[i].first && occasion <= spans[i].last;
  return occasion == SM_ON_ROUND;
}

int
sm_triggers_match_outcome (const SmList *ons, SmOutcome outcome)
{
  for (guint i = 0; i < ons->len; i++)
    if (((const SmTrigger *) ons->at[i])->occasion == (int) outcome)
      return (int) outcome;
  return sm_outcome_is_success (outcome) ? SM_SUCCESS : SM_FAILURE;
}
