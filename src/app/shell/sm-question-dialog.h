/* Asks for one of several answers. Among many, typing narrows them down and Enter takes the best
 * match.
 */
#pragma once

#include "sm-dialog.h"

#define SM_TYPE_QUESTION_DIALOG (sm_question_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmQuestionDialog, sm_question_dialog, SM, QUESTION_DIALOG, SmDialog)

typedef void (*SmAnsweredFunc) (gpointer data, guint position);

typedef struct
{
  const char *title;
  const char *text;           /* lines to read first, or NULL */
  const char *const *answers; /* NULL-terminated */
  SmAnsweredFunc answered;    /* called once the dialog has closed, unless it was cancelled */
  gpointer data;
  GDestroyNotify destroy; /* may be NULL */
  const char *retreat;    /* if given, it stands first in place of Cancel, so Enter is harmless */
  const char *standing;   /* the answer that holds now, or NULL */
  const char *const *synonyms; /* another word that finds each answer, or NULL */
  gboolean is_searched;        /* even if the answers are few */
} SmQuestion;

/* @owner is any widget of the window. */
void sm_ask (gpointer owner, SmSession *session, SmQuestion question);

/* Asks for a name, starting from @usual. @named is called with one that is not blank, unless the
 * dialog is cancelled. */
typedef void (*SmNamedFunc) (gpointer data, const char *name);
void sm_ask_name (gpointer owner,
                  SmSession *session,
                  const char *title,
                  const char *usual,
                  SmNamedFunc named,
                  gpointer data,
                  GDestroyNotify destroy);

/* Has @confirmed called at once if no mission is under way, and else once the player has pressed
 * the button that says @yes. It takes @data either way, unless @destroy is NULL. */
void sm_confirm_leaving (GtkWindow *parent,
                         SmSession *session,
                         const char *yes,
                         SmAnsweredFunc confirmed,
                         gpointer data,
                         GDestroyNotify destroy);
