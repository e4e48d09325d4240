/* How each way of playing went, from the checks in force in one or more saved games. */
#pragma once

#include "sm-game.h"
#include "sm-sheet.h"

/* With fewer checks, the report says that there is too little to tell. */
enum
{
  SM_ENOUGH_CHECKS = 20
};

/* One variant, in one revision, resolved in one way. Figures that nothing supports are NAN. */
typedef struct
{
  char *variant, *name, *revision;
  SmResolver resolver;
  guint n_checks;
  double seconds_to_verdict, seconds_between; /* medians */
  guint seen[SM_N_OUTCOMES];
  double expected[SM_N_OUTCOMES];
  guint usual_low, usual_high; /* successes fall in this range at least 95 times in 100 */
  guint losing_streak;
  guint n_ratings;
  double speed, tension; /* means */
  GString *notes;
} SmPlaytest;

typedef struct SmReport SmReport;

SmReport *sm_report_new (void);
void sm_report_free (SmReport *self);

/* What @game shares with one that was added before, as a copy does, counts once. */
gboolean sm_report_add_game (SmReport *self, SmGame *game, GError **error);
gboolean sm_report_add_files (SmReport *self, GStrv paths, GError **error); /* or NULL, for none */

/* In the order they were first played; NULL past the last. */
const SmPlaytest *sm_report_get (const SmReport *self, guint position);

/* In sm-report-text.c. */
char *sm_playtest_title (const SmPlaytest *self);
char *sm_playtest_describe (const SmPlaytest *self);
SmSheet *sm_report_tabulate (const SmReport *self); /* the main figures, for people */
char *sm_report_format (const SmReport *self, SmFormat format);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmReport, sm_report_free)
