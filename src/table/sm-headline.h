/* Makes the headline true of the whole step, and not only of its roll. Private to the table. */
#pragma once

#include "sm-event.h"

/* For a round's end, with an enemy turn if it @has_attacks: how the party has fared. */
void sm_event_head_with_party (SmEvent *self, gboolean has_attacks);

/* For a single attack: what has become of its @target by the end of the step. @damage is what the
 * attack itself dealt, which left @health. */
void sm_event_mend_attack (SmEvent *self, const SmImpact *target, int damage, int health);

/* For any verdict: good news gives way to a hero's fall. */
void sm_event_mend_verdict (SmEvent *self, gboolean is_won);
