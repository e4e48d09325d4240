/* A panel with a title over text, which Tab stops at and a screen reader reads whole. */
#pragma once

#include "sm-passage.h"

#define SM_TYPE_NOTE (sm_note_get_type ())
G_DECLARE_FINAL_TYPE (SmNote, sm_note, SM, NOTE, SmPassage)

GtkWidget *sm_note_new (void);
void sm_note_set (SmNote *self, const char *title, const char *text);

/* A widget, such as a bar, between the title and the text. */
void sm_note_set_figure (SmNote *self, GtkWidget *figure);
GtkWidget *sm_note_get_figure (SmNote *self);
