#include "sm-page.h"

G_DEFINE_INTERFACE (SmPage, sm_page, GTK_TYPE_WIDGET)

static void
sm_page_default_init (SmPageInterface *iface)
{
}

void
sm_page_update (SmPage *self, SmSession *session)
{
  SM_PAGE_GET_IFACE (self)->update (self, session);
}

GtkWidget *
sm_page_get_announcer (SmPage *self)
{
  return SM_PAGE_GET_IFACE (self)->get_announcer (self);
}
