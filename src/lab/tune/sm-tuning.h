/* Finds the faces of a die, or the cards of a deck, whose odds come closest to those wanted. */
#pragma once

#include "sm-draft.h"
#include "sm-wishes.h"

#include <gio/gio.h>

typedef struct SmTuning SmTuning;

/* How many cards or faces a tunable variant has now. */
int sm_tuning_present_size (const SmVariant *variant);

/* Takes its own copy of what it needs, so it may run on another thread. A @size of 0 keeps the
 * number of cards or faces. */
SmTuning *sm_tuning_new (
    SmDraft *draft, const SmVariant *variant, const GArray *wishes, int size, GError **error);
void sm_tuning_free (SmTuning *self);

/* Calls @progress, if given, at the start, about every thousand mixes, and at the end. */
void sm_tuning_run (SmTuning *self, GCancellable *cancellable, void (*progress) (double fraction));

/* How far the run has come, from 0 to 1. Any thread may ask. */
double sm_tuning_get_progress (const SmTuning *self);

typedef struct
{
  double error_before, error_after; /* mean squared */
  gboolean is_proved_best;
  int better_size; /* of a die that would come close where this one cannot, or 0 */
} SmTuningResult;

SmTuningResult sm_tuning_get_result (const SmTuning *self);

/* The mix and the chances, before and after, and the error left, a line each. */
char *sm_tuning_describe (SmTuning *self);

/* Writes the result into the draft that the tuning came from, as one edit. */
gboolean sm_tuning_apply (SmTuning *self, SmDraft *draft, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmTuning, sm_tuning_free)
