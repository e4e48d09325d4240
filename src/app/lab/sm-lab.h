/* What the lab's views share: the pack being edited, and what the designer has picked in it. */
#pragma once

#include "sm-draft.h"
#include "sm-session.h"
#include "sm-survey.h"

#include <gtk/gtk.h>

/* Each is a position in a list; "lab.pick" sets one. */
typedef enum
{
  SM_PICK_VIEW,
  SM_PICK_VARIANT,
  SM_PICK_SUBJECT, /* of the editor: the variants, then the professions, then the enemies */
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
  SmSession *session;
  SmDraft *draft;
  char *origin;          /* of the game's pack when the draft was made */
  GStrv files;           /* the draft's own, and those it extends */
  GPtrArray *monitors;   /* of those files */
  GHashTable *summaries; /* by revision */
  guint picks[SM_N_PICKS];
} SmLab;

SmLab *sm_lab_new (SmSession *session);
void sm_lab_free (SmLab *self);

/* Moves on to the game's pack if that is another, unless edits would be lost. */
void sm_lab_follow_game (SmLab *self);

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

/* Redraws after the draft has changed, and says @what happened and where the odds now stand. */
void sm_lab_publish (SmLab *self, const char *what);
gboolean sm_lab_save (SmLab *self);
