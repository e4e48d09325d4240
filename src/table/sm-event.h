/* What one step did: the words and pieces to show, and the facts for the playtest report. */
#pragma once

#include "sm-impact.h"
#include "sm-state.h"

#include <glib/gi18n.h>

/* One check, as the playtest report needs it. Times are microseconds since 1970. */
typedef struct
{
  char *variant;
  char *revision;
  SmResolver resolver;
  gboolean by_enemy; /* the outcome and the odds are the roller's */
  SmOdds odds;
  int outcome;    /* SmOutcome, or SM_UNSET while the check waits */
  gboolean timed; /* FALSE if it passed within an enemy turn without anybody's doing */
  gint64 declared;
  gint64 decided;
} SmCheckRecord;

/* Lines that a screen sets apart. A saved line is known only by its wording. */
/* It has the number of the second section too, as a fourth argument. */
#define SM_WALK_WORDING N_("{letters}: {section} to {other}.")
#define SM_SEEN_CARD_WORDING N_("Card {number}: {card}.")
#define SM_STORY_WORDING "{card}: {text}"

/* What a long step is summed up by. */
typedef enum
{
  SM_TALLY_TAKEN,
  SM_TALLY_HEALED,
  SM_TALLY_DOWN,
  SM_TALLY_DEALT,
  SM_TALLY_DEFEATED,
  SM_TALLY_ARRIVED,
  SM_N_TALLIES
} SmTally;

typedef struct
{
  gint64 time;
  SmPhrase *title;       /* what was done */
  SmPhrase *headline;    /* the verdict or the question, if there is one */
  SmPhrase *consequence; /* of an attack */
  SmPhrase *news;        /* a check's verdict for the ear, which must say whose it is */
  GPtrArray *dice;       /* by line, in an enemy turn: what that attack rolled; may be shorter */
  GPtrArray *lines;      /* SmPhrase: the reason, then all that followed */
  GByteArray *details;   /* by line: whether the impacts can stand in for it; may be shorter */
  GPtrArray *pieces;
  GPtrArray *records;
  GPtrArray *impacts; /* on each whom the step has touched, in that order */
  int tone;           /* the SmOutcome as the heroes feel it, or SM_UNSET */
  guint author;       /* the id of the hero whose step it is, or 0 */
  int reason;         /* which line explains the roll, or SM_UNSET */
  int n_before_scene; /* how many lines come before the text of the scene entered */
  int tallies[SM_N_TALLIES];
  gboolean continues; /* undone and redone together with the step before */
  gboolean is_shared; /* not all of those steps are its author's */
  gboolean begins_mission, enters_scene, ends_mission;

  /* For the step's first telling, and not saved. */
  char label;   /* of an enemy that was added */
  guint n_told; /* the lines that were shown with an earlier question */
} SmEvent;

SmEvent *sm_event_new (gint64 time);
void sm_event_free (SmEvent *self);

/* These take the phrase. */
void sm_event_set_headline (SmEvent *self, SmOutcome tone, SmPhrase *headline);
void sm_event_add_line (SmEvent *self, SmPhrase *line);

/* Whether the step has left a check waiting for an answer. */
static inline gboolean
sm_event_is_question (const SmEvent *self)
{
  return self->headline != NULL && self->tone == SM_UNSET;
}

static inline gboolean
sm_event_is_walk (const SmEvent *self, guint line)
{
  return g_str_equal (((const SmPhrase *) self->lines->pdata[line])->id, SM_WALK_WORDING);
}

gboolean sm_event_is_detail (const SmEvent *self, guint line);
void sm_event_mark_detail (SmEvent *self, guint line); /* after any marked before */

/* NULL for a line that has none. */
const char *sm_event_get_dice (const SmEvent *self, guint line);
void sm_event_set_dice (SmEvent *self, guint line, const char *dice);

/* The last check that the event touched, or NULL. */
SmCheckRecord *sm_event_last_record (const SmEvent *self);

/* "Hit: Scout −1, 5 left", or NULL if there is no headline. */
char *sm_event_format_verdict (const SmEvent *self);
char *sm_event_format_lines (const SmEvent *self, const char *separator);

/* What the lines of a long step come to, or NULL. */
char *sm_event_format_gist (const SmEvent *self);

/* The verdict first, or else the title, and then the lines: what is said aloud. */
char *sm_event_format (const SmEvent *self);

/* The title and the verdict: one line for the log, and for undo. */
char *sm_event_summarize (const SmEvent *self);

SmCheckRecord *sm_check_record_copy (const SmCheckRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmEvent, sm_event_free)
