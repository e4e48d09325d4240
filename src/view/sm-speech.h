/* What is said aloud, which is not always what is shown. */
#pragma once

#include "sm-event.h"
#include "sm-selection.h"

enum
{
  SM_IN_FULL = -1
};

/* What the step did and to whom, any new scene or recap, and then the open question or who is
 * next. It leaves out the reason and the first @n_told lines, which an enemy turn that paused has
 * told already, unless that is SM_IN_FULL. */
char *sm_speak_step (const SmState *state,
                     const SmEvent *event,
                     const SmSelection *selection,
                     int n_told);

/* The same without what comes next, which names the window's keys. */
char *sm_speak_news (const SmState *state, const SmEvent *event, int n_told);

/* Two parts of that, for whoever tells several steps at once: what the step did, less any question
 * that it ends in; and the scene or the recap that it has led to. */
char *sm_speak_outcome (const SmState *state, const SmEvent *event, int n_told);
char *sm_speak_story (const SmState *state, const SmEvent *event);

/* The question of a command that waits for a letter or a number, with its answers. */
char *sm_speak_question (const SmState *state, const SmSelection *selection);

/* The round, the counters, and each hero's health, actions and conditions. */
char *sm_speak_party (const SmState *state);

/* Spells out the signs that a speech synthesizer would drop or misread. */
char *sm_text_pronounce (const char *text);
