#include "sm-option.h"

#include "sm-limits.h"

#include <glib/gi18n.h>

#define OPTION_FIELDS                                                                              \
  { SM_FIELD ("text", TEXT, SmOption, text), .label = N_("Text"), .required = TRUE },             \
      { SM_FIELD ("at", REFERENCE, SmOption, at), .label = N_("Only in the section"),             \
        .refers = "section" },                                                                     \
      { SM_FIELD ("needs", REFERENCE, SmOption, needs), .label = N_("Needs the item"),            \
        .refers = "item" },                                                                        \
      { SM_GUARD_FIELD (SmOption) },                                                               \
      { SM_FIELD ("hint", TEXT, SmOption, hint), .label = N_("Hint while it is closed") },        \
  {                                                                                                \
    SM_FIELD ("once", FLAG, SmOption, once), .label = N_("Only once")                             \
  }
#define BRANCH_FIELD(id, outcome, words)                                                           \
  SM_FIELD (id, REFERENCE, SmOption, branches[outcome]), .label = (words), .refers = "scene"
#define STAYS .absence = N_("Stay here")

static const SmField option_fields[] = {
  OPTION_FIELDS,
  { SM_FIELD ("to", REFERENCE, SmOption, to), .label = N_("Leads to"), .refers = "scene", STAYS },
  { SM_EFFECTS_FIELD (SmOption) },
  { NULL },
};

static char *
find_option_problem (gconstpointer entry)
{
  const SmOption *self = entry;

  return self->to == NULL && self->effects.len == 0
             ? g_strdup (
                   _("<option> needs “to”, or it would do nothing. Add to=\"…\", or an effect."))
             : NULL;
}

static const SmField check_fields[] = {
  OPTION_FIELDS,
  SM_CHECK_FIELDS (.required = TRUE),
  { BRANCH_FIELD ("critical-failure", SM_CRITICAL_FAILURE, N_("On a critical failure")),
    .absence = N_("As on a failure") },
  { BRANCH_FIELD ("failure", SM_FAILURE, N_("On a failure")), STAYS },
  { BRANCH_FIELD ("success", SM_SUCCESS, N_("On a success")), STAYS },
  { BRANCH_FIELD ("critical-success", SM_CRITICAL_SUCCESS, N_("On a critical success")),
    .absence = N_("As on a success") },
  { SM_ONS_FIELD (SmOption) },
  { NULL },
};

static char *
find_check_problem (gconstpointer entry)
{
  const SmOption *self = entry;
  gboolean leads_on = FALSE;

  for (int outcome = 0; outcome < SM_N_OUTCOMES; outcome++)
    leads_on |= self->branches[outcome] != NULL;

  if ((self->attribute == NULL) == (self->skill == NULL))
    return g_strdup (_("A check tests one thing. Give it either attribute=\"…\" or skill=\"…\"."));
  if (!leads_on && self->ons.len == 0)
    return g_strdup (_(
        "<check> needs “success”, or it would do nothing. Add success=\"…\", or effects in an <on>."));
  return NULL;
}

const SmShape sm_option_shape = { "option", N_("Option"), sizeof (SmOption), option_fields,
                                  .find_problem = find_option_problem };
const SmShape sm_check_shape = { "check", N_("Check"), sizeof (SmOption), check_fields,
                                 .find_problem = find_check_problem };

const SmEntry *
sm_option_trait (const SmOption *self)
{
  return self->skill != NULL ? &self->skill->entry : &self->attribute->entry;
}

const SmScene *
sm_option_follow (const SmOption *self, SmOutcome outcome)
{
  if (!sm_option_is_check (self))
    return self->to;
  if (self->branches[outcome] != NULL)
    return self->branches[outcome];
  return self->branches[sm_outcome_is_success (outcome) ? SM_SUCCESS : SM_FAILURE];
}
