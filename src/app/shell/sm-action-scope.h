/* What the "win" actions act on. The window owns it, and so it lasts as long as they do. */
#pragma once

#include "sm-session.h"

#include <gtk/gtk.h>

typedef struct
{
  GtkWindow *window; /* a GActionMap, and the parent of any dialog */
  SmSession *session;
} SmActionScope;
