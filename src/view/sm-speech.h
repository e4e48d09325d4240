/* What is said aloud, which is not always what is shown. */
#pragma once

#include "sm-event.h"
#include "sm-selection.h"

/* What the step did and to whom, any new scene or recap, and then the open question or who is
 * next. Unless it is told @in_full, that is without the reason, and without what an enemy turn has
 * told before it paused. */
char *sm_speak_step (const SmState *state,
                     const SmEvent *event,
                     const SmSelection *selection,
                     gboolean in_full);

/* The same without what comes next, which names the window's keys. */
char *sm_speak_news (const SmState *state, const SmEvent *event, gboolean in_full);

/* Two parts of that, for whoever tells several steps at once: what the step did, less any question
 * that it ends in; and the scene or the recap that it has led to. */
char *sm_speak_outcome (const SmState *state, const SmEvent *event, gboolean in_full);
char *sm_speak_story (const SmState *state, const SmEvent *event);

/* The question of a command that waits for a letter or a number, with its answers. */
char *sm_speak_question (const SmState *state, const SmSelection *selection);

/* The round, the counters, and each hero's health, actions and conditions. */
char *sm_speak_party (const SmState *state);

/* Spells out the signs that a speech synthesizer would drop or misread. */
char *sm_text_pronounce (const char *text);
