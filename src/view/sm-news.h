/* The latest step as the verdict's panel shows it. */
#pragma once

#include "sm-event.h"

/* Any text but the headline may be NULL. */
typedef struct
{
  char *caption; /* the step's number, and what was tried */
  char *headline;
  char *consequence;
  char *body;              /* the reason and what followed, a new scene, or the recap */
  int tone;                /* an SmOutcome if the headline is a verdict, else SM_UNSET */
  const GPtrArray *pieces; /* the event's */
} SmNews;

SmNews *sm_view_news (const SmState *state, const SmEvent *event, gint64 step);
void sm_news_free (SmNews *self);

/* All that the step led to, with the dice of each attack in an enemy turn. */
char *sm_view_lines (const SmEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmNews, sm_news_free)
