/* The widgets that the templates of dialogs and of the lab are made of. */
#pragma once

#include "sm-button.h"
#include "sm-check-button.h"
#include "sm-entry-row.h"
#include "sm-note.h"
#include "sm-paragraph.h"
#include "sm-section.h"
#include "sm-spin-row.h"
#include "sm-widgets.h"

/* Makes them known to GtkBuilder. */
void sm_form_ensure_types (void);
