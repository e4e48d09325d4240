/* What can be changed about a variant without making it another: its numbers, and the mix of its
 * faces or cards. They come from its shape, so a pack's own mechanic has them too. */
#pragma once

#include "sm-draft.h"
#include "sm-strength.h"

enum
{
  SM_MAX_KNOBS = 12
};

typedef struct SmKnobs SmKnobs;

/* How far each knob is turned from the pack's own. */
typedef struct
{
  gint8 turns[SM_MAX_KNOBS];
} SmSetting;

/* @variant is of the @draft's pack. The @workload tells the better cards from the worse. */
SmKnobs *sm_knobs_new (const SmDraft *draft, const SmVariant *variant, const SmWorkload *workload);
void sm_knobs_free (SmKnobs *self);

/* Of SmSetting: the pack's own, each knob alone, and a sample of the pairs. */
GArray *sm_knobs_list_settings (const SmKnobs *self);

/* The square of how far apart two settings are, where a quarter of a knob's range is 1. */
double sm_knobs_measure (const SmKnobs *self, const SmSetting *a, const SmSetting *b);

/* A die or deck that anything else uses stays as it is, and the variant gets a copy. */
void sm_knobs_apply (const SmKnobs *self, const SmSetting *setting, SmEdit *edit);

/* Moves the variant's targets in @mission by so much more. */
void
sm_edit_shift_targets (SmEdit *edit, const SmMission *mission, const SmVariant *variant, int by);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmKnobs, sm_knobs_free)
