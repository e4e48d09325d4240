/* Settles the careful player's style by games of its own: how much it minds wounds, and which way
 * it takes at each fork. A change is kept only if it wins clearly more of the same games. */
#pragma once

#include "sm-rulebook.h"

enum
{
  SM_REHEARSAL_BATCH = 16
};

/* Plays SM_REHEARSAL_BATCH games from number @first on, and returns a bit for each that was won. */
typedef guint (*SmRehearseFunc) (const SmStyle *style, guint first, gpointer data);

/* For @mission and, with @follows_campaign, those that it leads to. */
SmStyle sm_rehearse (const SmMission *mission,
                     gboolean follows_campaign,
                     SmRehearseFunc play,
                     gpointer data);
