/* What is said aloud, which is not always what is shown. */
#pragma once

#include "sm-event.h"
#include "sm-selection.h"

/* What the step did and to whom, any new scene or recap, and then the open question or who is
 * next. With @in_full, the reason too. */
char *sm_speak_step (const SmState *state,
                     const SmEvent *event,
                     const SmSelection *selection,
                     gboolean in_full);

/* The round, the counters, and each hero's health, actions and conditions. */
char *sm_speak_party (const SmState *state);

/* Spells out the signs that a speech synthesizer would drop or misread. */
char *sm_text_pronounce (const char *text);
