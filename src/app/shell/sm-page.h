/* One of the window's pages. Only the page in view is kept up to date. */
#pragma once

#include "sm-session.h"

#include <gtk/gtk.h>

#define SM_TYPE_PAGE (sm_page_get_type ())
G_DECLARE_INTERFACE (SmPage, sm_page, SM, PAGE, GtkWidget)

struct _SmPageInterface
{
  GTypeInterface parent_iface;

  void (*update) (SmPage *self, SmSession *session);

  /* The widget that takes the focus after a step, and whose name a screen reader then says. */
  GtkWidget *(*get_announcer) (SmPage *self);
};

void sm_page_update (SmPage *self, SmSession *session);
GtkWidget *sm_page_get_announcer (SmPage *self);
