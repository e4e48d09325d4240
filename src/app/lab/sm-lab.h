/* What the Lab and the Design page share: the pack being edited, and what the designer has picked
 * in it. */
#pragma once

#include "sm-editor.h"
#include "sm-odds-cache.h"
#include "sm-question-dialog.h"
#include "sm-session.h"

#include <gtk/gtk.h>

/* The check by which a variant's odds are told in one number. */
enum
{
  SM_USUAL_SCORE = 3,
  SM_USUAL_TARGET = 2
};

typedef enum
{
  SM_VIEW_ODDS,
  SM_VIEW_COMBAT,
  SM_VIEW_BALANCE,
  SM_VIEW_PLAYTEST
} SmView;

/* Each is a position in a list; "lab.pick" sets one. */
typedef enum
{
  SM_PICK_VIEW,
  SM_PICK_VARIANT, /* that is compared, tuned or edited */
  SM_PICK_DETAIL,  /* the variant that a balance run looks at closely */
  SM_PICK_VARIED,  /* the one under which a number is varied */
  SM_PICK_PRINTED, /* and the one to print */
  SM_PICK_EXCERPT, /* all missions, then each, to print */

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
  SM_PICK_AIM, /* of levelling */
  SM_PICK_VARIABLE,
  SM_N_PICKS
} SmPick;

/* As the pick of a variant: whichever the pack starts its games with. */
#define SM_PACKS_OWN G_MAXUINT

typedef struct
{
  GtkWindow *window;  /* which owns the lab */
  SmSession *session; /* for dialogs, and for taking the pack to the table */
  SmEditor *editor;
  SmOddsCache *odds;
  guint picks[SM_N_PICKS];

  SmPlace place;        /* that the Design page shows */
  SmPlace last_place;   /* that it showed before */
  gboolean has_moved;   /* so the page should place the focus */
  const SmField *field; /* that should have it, or NULL */

  GHashTable *matches;         /* the column that each heading of a spreadsheet was last read as */
  const char *const *encoding; /* that was last picked for one, or NULL */

  GDestroyNotify commit; /* takes in what has been typed into that widget */
  GObject *typed;
  guint pause;
} SmLab;

SmLab *sm_lab_new (GtkWindow *window, SmSession *session);
void sm_lab_free (SmLab *self);

/* Call before anything else. Moves on to the game's pack if that is another, unless edits would be
 * lost. */
void sm_lab_follow_game (SmLab *self);

/* Has the pack that is open now come back at the next launch, unless it has no file. */
void sm_lab_remember_pack (SmLab *self);

/* Shows @draft from its top. See sm_editor_open(). */
void sm_lab_switch_to (SmLab *self, SmDraft *draft, const char *recovery);

static inline SmDraft *
sm_lab_draft (const SmLab *self)
{
  return sm_editor_get_draft (self->editor);
}

static inline SmEdit *
sm_lab_edit (const SmLab *self)
{
  return sm_draft_view (sm_lab_draft (self));
}

/* The last one that had no problems. */
static inline SmPack *
sm_lab_pack (const SmLab *self)
{
  return sm_draft_pack (sm_lab_draft (self));
}

/* The same, or NULL while the draft has problems. */
static inline SmPack *
sm_lab_sound_pack (const SmLab *self)
{
  return sm_draft_count_diagnostics (sm_lab_draft (self), SM_SEVERITY_ERROR) == 0
             ? sm_lab_pack (self)
             : NULL;
}

/* The pick, brought within a list of @length. */
guint sm_lab_pick (SmLab *self, SmPick pick, guint length);
const SmVariant *sm_lab_variant (SmLab *self);

/* Of a variant of the lab's pack, or NULL while that is being counted. */
const SmProfile *
sm_lab_profile (SmLab *self, const SmVariant *variant, const SmProfession *profession);

/* Asks what a new element of @shape, or a copy of @original, is to be called, as its id will be
 * made from that. If the shape has no name, @named is called at once with NULL. */
void sm_lab_name_new (SmLab *self,
                      const SmShape *shape,
                      const xmlNode *original,
                      SmNamedFunc named,
                      gpointer data,
                      GDestroyNotify destroy);

/* Notes a change to sm_lab_edit(), redraws, and says @what unless that is NULL. */
void sm_lab_record (SmLab *self, const char *what);

/* Calls @commit with the @widget before anything else reads the draft; @after_pause, also
 * when the typing stops. sm_lab_flush() does it now. */
void sm_lab_defer (SmLab *self, GDestroyNotify commit, gpointer widget, gboolean after_pause);
void sm_lab_flush (SmLab *self);

/* Whether the draft has no problems. If it has, says so. */
gboolean sm_lab_require_sound (SmLab *self);

void sm_lab_show_page (SmLab *self, const char *name);

/* Shows @place on the Design page, with the focus on its @field if that is not NULL. */
void sm_lab_go (SmLab *self, SmPlace place, const SmField *field);
char *sm_lab_describe_place (const SmLab *self, SmPlace place);

/* A place as the target of an action, of the type "au". */
GVariant *sm_place_to_variant (SmPlace place);
SmPlace sm_place_from_variant (GVariant *value);
