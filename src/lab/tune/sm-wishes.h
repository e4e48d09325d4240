/* The chances that a designer wants a variant to have. */
#pragma once

#include "sm-pack.h"

typedef struct
{
  int score, target;
  double success;
  double critical; /* the share of all checks, or NAN */
} SmWish;

/* Reads "3v2=0.65", "3v2=65%" or "3v2=0.65/0.2" into @wishes, an array of SmWish. */
gboolean sm_wishes_parse (GArray *wishes, const char *text, GError **error);

/* Wishes that @tuned had the chances of success of @model, over scores and targets 1 to 5. Where
 * professions decide and not scores, they cover the professions' scores and targets up to 8. */
gboolean sm_wishes_add_like (GArray *wishes,
                             const SmPack *pack,
                             const SmVariant *tuned,
                             const SmVariant *model,
                             gboolean with_criticals,
                             GError **error);
