/* What the Lab and the Design page share: the pack being edited, and what the designer has picked
 * in it. */
#pragma once

#include "sm-draft.h"
#include "sm-session.h"
#include "sm-survey.h"

#include <gtk/gtk.h>

typedef enum
{
  SM_VIEW_COMPARE,
  SM_VIEW_COMBAT,
  SM_VIEW_PLAYTEST,
  SM_VIEW_BALANCE
} SmView;

/* Each is a position in a list; "lab.pick" sets one. */
typedef enum
{
  SM_PICK_VIEW,
  SM_PICK_VARIANT,

  SM_PICK_OUTCOME, /* any success, then each outcome */
  SM_PICK_ROWS,    /* scores, then each profession */
  SM_PICK_CURVE,   /* the row of the maps that is drawn as a curve */
  SM_PICK_FIGHTER,
  SM_PICK_WEAPON, /* the profession's own, then each item */
  SM_PICK_ENEMY,
  SM_PICK_MISSION,
  SM_PICK_REACH, /* that mission alone, or on through the campaign */
  SM_PICK_HEROES,
  SM_PICK_ENEMY_MODE,
  SM_PICK_GAMES,
  SM_PICK_VARIABLE,
  SM_N_PICKS
} SmPick;

typedef struct
{
  GtkWindow *window; /* which owns the lab */
  SmSession *session;
  SmDraft *draft;
  char *origin;          /* of the game's pack when it was last looked at */
  GStrv files;           /* the draft's own, and those it extends */
  GPtrArray *monitors;   /* of those files */
  GHashTable *summaries; /* by revision */
  guint picks[SM_N_PICKS];

  SmPlace place;        /* that the Design page shows */
  gboolean has_moved;   /* so the page should place the focus */
  const SmField *field; /* that should have it, or NULL */

  GDestroyNotify commit; /* takes in what has been typed into the typist */
  GObject *typist;
  guint pause;

  GCancellable *examining; /* while a worker makes a validation */
  char *rescue;            /* the file of the unsaved text */
  GBytes *rescued;         /* what that holds, or NULL */
  guint rescuing;
} SmLab;

SmLab *sm_lab_new (GtkWindow *window, SmSession *session);
void sm_lab_free (SmLab *self);

/* Call before anything else. Moves on to the game's pack if that is another, unless edits would be
 * lost. */
void sm_lab_follow_game (SmLab *self);

/* Takes @draft, whatever becomes of the old one's edits. */
void sm_lab_switch_to (SmLab *self, SmDraft *draft);

static inline SmEdit *
sm_lab_view (const SmLab *self)
{
  return sm_draft_view (self->draft);
}

/* The last one that had no problems. */
static inline SmPack *
sm_lab_pack (const SmLab *self)
{
  return sm_draft_pack (self->draft);
}

/* The pick, brought within a list of @length. */
guint sm_lab_pick (SmLab *self, SmPick pick, guint length);
const SmVariant *sm_lab_variant (SmLab *self);
const SmSummary *sm_lab_summary (SmLab *self, const SmVariant *variant);

/* Applies @edit or, if the pack reader refuses it, says why. */
void sm_lab_commit (SmLab *self, SmEdit *edit);

/* Notes a change to sm_lab_view(), redraws, and says @what unless that is NULL. */
void sm_lab_record (SmLab *self, const char *what);

/* Calls @commit with @typist, a widget, before anything else reads the draft; @after_pause, also
 * when the typing stops. sm_lab_flush() does it now. */
void sm_lab_defer (SmLab *self, GDestroyNotify commit, gpointer typist, gboolean after_pause);
void sm_lab_flush (SmLab *self);

/* Whether the draft has no problems. If it has, says so. */
gboolean sm_lab_require_sound (SmLab *self);

/* Where the odds of the lab's variant stand, in a sentence. */
char *sm_lab_describe_odds (SmLab *self);

gboolean sm_lab_save (SmLab *self);

/* Gives up the unsaved text that is kept against a crash. */
void sm_lab_drop_recovery (SmLab *self);

void sm_lab_show_page (SmLab *self, const char *name);

/* Shows @place on the Design page, with the focus on its @field if that is not NULL. */
void sm_lab_go (SmLab *self, SmPlace place, const SmField *field);
char *sm_lab_describe_place (const SmLab *self, SmPlace place);

/* A place as the target of an action, of the type "au". */
GVariant *sm_place_to_variant (SmPlace place);
SmPlace sm_place_from_variant (GVariant *value);

/* Has a worker check the draft if that is due, and redraws when it is done. */
void sm_lab_start_validation (SmLab *self);
guint sm_lab_count_diagnostics (const SmLab *self, SmSeverity severity);

/* "2 problems, 1 warning" within @place, or "". */
char *sm_lab_tally_diagnostics (const SmLab *self, SmPlace place);

/* Those of one field, or with NULL of the element as a whole, a line each. */
char *sm_lab_list_diagnostics (const SmLab *self, SmPlace place, const SmField *field);
