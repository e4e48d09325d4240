/* The latest step as it is shown and said: by whom it touched, and not blow by blow. */
#pragma once

#include "sm-event.h"
#include "sm-selection.h"

typedef enum
{
  SM_LINE_MAIN,  /* what the step came to for one hero or enemy */
  SM_LINE_OTHER, /* anything else that it brought about */
  SM_LINE_PROSE, /* the pack's story, or a recap */
} SmLineKind;

typedef struct
{
  SmLineKind kind;
  char *text;
  guint lead; /* how many bytes of it are the name and the number */
} SmNewsLine;

/* Any text but the headline may be NULL. */
typedef struct
{
  char *caption; /* what was tried */
  char *headline;
  GArray *lines;           /* of SmNewsLine */
  guint n_walks;           /* of those, the first, which tell of enemies that have walked */
  char *reason;            /* why the roll came out so */
  int tone;                /* an SmOutcome if the headline is a verdict, else SM_UNSET */
  const GPtrArray *pieces; /* the event's, or NULL */
} SmNews;

SmNews *sm_view_news (const SmState *state, const SmEvent *event, gint64 step);

/* Whether the game is so new that it offers a choice of the cardboard and the campaign. */
gboolean sm_view_invites_setup (const SmState *state, gint64 step);

/* The question of a command that waits for a letter or a number. NULL if none does. */
SmNews *sm_view_question (const SmState *state, const SmSelection *selection);
void sm_news_free (SmNews *self);

static inline const SmNewsLine *
sm_news_line (const SmNews *self, guint position)
{
  return &g_array_index (self->lines, SmNewsLine, position);
}

/* The lines from @first to @last in the order of SmLineKind, with @separator between them. */
char *sm_news_join (const SmNews *self, SmLineKind first, SmLineKind last, const char *separator);

/* Whether the impacts stand in for the event's details, as they do after an enemy turn. */
gboolean sm_event_is_summed_up (const SmEvent *self);

/* All that the step led to, with the dice of each attack in an enemy turn. */
char *sm_view_lines (const SmEvent *event);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmNews, sm_news_free)
