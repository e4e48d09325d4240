/* One number of a pack, which a run may vary: "warden.health", "air.start", "scout.vision". */
#pragma once

#include "sm-draft.h"

typedef struct
{
  const SmEntry *entry;
  const SmField *field;
  const SmEntry
      *part; /* the attribute or defence, if the field lists a number for each; else NULL */
} SmVariable;

/* Of SmVariable: the @mission's own, its enemies', the professions' and the @variant's. */
GArray *sm_variables_list (const SmPack *pack, const SmMission *mission, const SmVariant *variant);

/* Reads "ID.FIELD" or "ELEMENT.ID.FIELD". The refusal suggests a near miss. */
gboolean sm_variable_find (SmVariable *self,
                           const SmPack *pack,
                           const SmMission *mission,
                           const char *text,
                           GError **error);

char *sm_variable_id (const SmVariable *self);
char *sm_variable_name (const SmVariable *self);

/* SM_UNSET if the pack leaves it out. */
int sm_variable_get (const SmVariable *self);

/* @edit is of the variable's pack, or of a copy. */
void sm_variable_set (const SmVariable *self, SmEdit *edit, int value);
