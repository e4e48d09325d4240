/* What the element in hand comes to: its card as it prints, its odds, or its mission's scenes.
 */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_PREVIEW (sm_preview_get_type ())
G_DECLARE_FINAL_TYPE (SmPreview, sm_preview, SM, PREVIEW, GtkBox)

/* Returns the variant that the element is or belongs to, which it makes the lab's, or NULL. */
const SmVariant *sm_preview_show (SmPreview *self, SmLab *lab);

gboolean sm_preview_has_diagram (SmPreview *self);
