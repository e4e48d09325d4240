/* The next input: the targets with their chances, the open choices, or the faces of a real die. */
#pragma once

#include "sm-request.h"
#include "sm-session.h"

#include <gtk/gtk.h>

#define SM_TYPE_PAD (sm_pad_get_type ())
G_DECLARE_FINAL_TYPE (SmPad, sm_pad, SM, PAD, GtkBox)

void sm_pad_update (SmPad *self, SmSession *session);
