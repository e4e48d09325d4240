/* The next input: the targets with their chances, the open choices, or the faces of a real die. */
#pragma once

#include "sm-session.h"

#include <gtk/gtk.h>

#define SM_TYPE_PAD (sm_pad_get_type ())
G_DECLARE_FINAL_TYPE (SmPad, sm_pad, SM, PAD, GtkBox)

/* How many targets or choices are shown at a time. */
enum
{
  SM_PAD_PAGE = 6
};

void sm_pad_update (SmPad *self, SmSession *session);
