/* What src/view shows, as JSON for the page, which holds no rule. ui/web/types.d.ts has the
 * members.
 */
#pragma once

#include "sm-journal.h"

/* What one page looks at. It says so as it opens its stream, and opens another to change it. */
typedef struct
{
  guint hero; /* the id, or 0 */
  int bonus;
  char list[32]; /* the name of one that is sent only on request, padded with NULs */
} SmPhoneQuery;

/* What every page is sent after each step. @taken has the ids of the heroes who have a phone. */
char *sm_phone_view_table (const SmGame *game, const SmJournal *journal, GHashTable *taken);

/* What the pages with that @query are sent as well. */
char *sm_phone_view_own (SmGame *game,
                         const SmJournal *journal,
                         const SmPhoneQuery *query,
                         gboolean hides_odds);
