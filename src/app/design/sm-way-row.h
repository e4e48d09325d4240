/* A row that leads to a place in the pack, and tells of the problems there. */
#pragma once

#include "sm-lab.h"

typedef struct
{
  SmPlace place;
  const char *icon; /* may be NULL, like the next two */
  const char *note, *figure;
  const char *title;
} SmWay;

GtkWidget *sm_way_row_new (void);
void sm_way_row_show (GtkWidget *row, SmLab *lab, SmWay way);

/* Where @widget leads. Returns FALSE unless it is such a row. */
gboolean sm_way_row_get_place (GtkWidget *widget, SmPlace *place);
