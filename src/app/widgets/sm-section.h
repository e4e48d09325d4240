/* A part of a form: its "title" as a heading, and its children under that. */
#pragma once

#include <gtk/gtk.h>

#define SM_TYPE_SECTION (sm_section_get_type ())
G_DECLARE_FINAL_TYPE (SmSection, sm_section, SM, SECTION, GtkBox)

void sm_section_set_title (SmSection *self, const char *title);
