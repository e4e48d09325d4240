/* The few numbers of an enemy, an item or a condition that is typed in at the table. */
#pragma once

#include "sm-pack.h"

#include <gtk/gtk.h>

/* Fills the empty @box with the fields of that @kind. */
void sm_entry_form_fill (GtkWidget *box, const SmPack *pack, SmKind kind);

/* Adds what they hold to @words, as "improvise" takes it. */
void sm_entry_form_read (GtkWidget *box, GStrvBuilder *words);
