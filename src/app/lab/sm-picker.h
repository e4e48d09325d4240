/* A menu button that sets one of the lab's picks. It hides itself while it has nothing to offer. */
#pragma once

#include "sm-lab.h"

#include <adwaita.h>

#define SM_TYPE_PICKER (sm_picker_get_type ())
G_DECLARE_FINAL_TYPE (SmPicker, sm_picker, SM, PICKER, AdwBin)

/* Labels it by @format with the name picked. It offers the @first words, if any, and then the
 * names in @entries, if any. Returns the position picked. */
guint sm_picker_update (SmPicker *self,
                        SmLab *lab,
                        SmPick pick,
                        const char *format,
                        const char *const *first,
                        const SmList *entries);
