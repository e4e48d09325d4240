/* A column of things to read that Tab stops at as a whole. GtkBox and AdwBin only pass the focus
 * on. */
#pragma once

#include "sm-container.h"

#define SM_TYPE_PASSAGE (sm_passage_get_type ())
G_DECLARE_DERIVABLE_TYPE (SmPassage, sm_passage, SM, PASSAGE, SmContainer)

struct _SmPassageClass
{
  SmContainerClass parent_class;
};

/* A "text" that Tab stops at, so that a screen reader can be walked through it. It hides itself
 * while it is empty. */
#define SM_TYPE_PARAGRAPH (sm_paragraph_get_type ())
G_DECLARE_FINAL_TYPE (SmParagraph, sm_paragraph, SM, PARAGRAPH, SmPassage)

GtkWidget *sm_paragraph_new (const char *text);
void sm_paragraph_set_text (SmParagraph *self, const char *text);

/* A panel with a title over text, which Tab stops at and a screen reader reads whole. */
#define SM_TYPE_NOTE (sm_note_get_type ())
G_DECLARE_FINAL_TYPE (SmNote, sm_note, SM, NOTE, SmPassage)

GtkWidget *sm_note_new (void);
void sm_note_set (SmNote *self, const char *title, const char *text);

