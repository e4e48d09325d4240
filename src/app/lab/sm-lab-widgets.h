/* The pieces that several of the lab's views are made of. */
#pragma once

#include "sm-lab.h"

/* A menu button for @pick, labelled by @format with the name picked. It offers the @first words,
 * if any, and then the names in @entries, if any. Returns the position picked. */
GtkWidget *sm_picker_new (void);
guint sm_picker_update (GtkWidget *picker,
                        SmLab *lab,
                        SmPick pick,
                        const char *format,
                        const char *const *first,
                        const SmList *entries);

/* A framed column. */
GtkWidget *sm_panel_new (void);

/* A panel with a title over text, which Tab stops at and a screen reader reads whole. */
GtkWidget *sm_note_new (void);
void sm_note_update (GtkWidget *note, const char *title, const char *text);

/* Adds a widget, such as a bar, between a note's title and its text. */
void sm_note_insert (GtkWidget *note, GtkWidget *child);
GtkWidget *sm_note_get_inserted (GtkWidget *note);

/* A variant's name, its heat map with any change from the saved pack, and its tension. */
GtkWidget *sm_variant_card_new (void);
void sm_variant_card_update (GtkWidget *card,
                             SmLab *lab,
                             const SmVariant *variant,
                             const SmProfession *profession,
                             int outcome);
