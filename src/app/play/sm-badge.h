/* Who somebody is at a glance: a hero's emblem in a circle, or an enemy's letter in an octagon. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_BADGE (sm_badge_get_type ())
G_DECLARE_FINAL_TYPE (SmBadge, sm_badge, SM, BADGE, SmContainer)

/* Without an @emblem, it shows the first character of @name. */
void sm_badge_set (SmBadge *self, gboolean is_enemy, const char *emblem, const char *name);
