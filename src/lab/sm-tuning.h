/* Finds the faces of a die, or the cards of a deck, whose odds come closest to those wanted. */
#pragma once

#include "sm-draft.h"

#include <gio/gio.h>

typedef struct
{
  int score, target;
  double success;
  double critical; /* the share of all checks, or NAN */
} SmWish;

/* Reads "3v2=0.65", "3v2=65%" or "3v2=0.65/0.2" into @wishes, an array of SmWish. */
gboolean sm_wishes_parse (GArray *wishes, const char *text, GError **error);

/* Wishes for @model's chances of success over scores and targets 1 to 5. */
void sm_wishes_add_like (GArray *wishes, const SmPack *pack, const SmVariant *model);

typedef struct SmTuning SmTuning;

/* How many cards or faces a tunable variant has now. */
int sm_tuning_present_size (const SmVariant *variant);

/* Takes its own copy of what it needs, so it may run on another thread. A @size of 0 keeps the
 * number of cards or faces. */
SmTuning *sm_tuning_new (
    const SmDraft *draft, const SmVariant *variant, const GArray *wishes, int size, GError **error);
void sm_tuning_free (SmTuning *self);

/* Calls @progress, if given, at the start, about every thousand mixes, and at the end. */
void sm_tuning_run (SmTuning *self, GCancellable *cancellable, void (*progress) (double fraction));

/* How far the run has come, from 0 to 1. Any thread may ask. */
double sm_tuning_get_progress (const SmTuning *self);

typedef struct
{
  double error_before, error_after; /* mean squared */
  gboolean is_proved_best;
} SmTuningResult;

SmTuningResult sm_tuning_get_result (const SmTuning *self);

/* The mix and the chances, before and after, and the error left, a line each. */
char *sm_tuning_describe (SmTuning *self);

/* Writes the result into the draft that the tuning came from, as one edit. */
gboolean sm_tuning_apply (SmTuning *self, SmDraft *draft, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmTuning, sm_tuning_free)
