/* One kind of card in the editor: its picture, its fields, and buttons to copy and remove it. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_CARD_EDITOR (sm_card_editor_get_type ())
G_DECLARE_FINAL_TYPE (SmCardEditor, sm_card_editor, SM, CARD_EDITOR, GtkBox)

/* @title begins the accessible names of its buttons. */
SmCardEditor *sm_card_editor_new (SmPlace place, const char *title);

/* The box for the editors of the card's fields. */
GtkWidget *sm_card_editor_get_fields (SmCardEditor *self);

/* Brings the picture up to date. */
void sm_card_editor_update (SmCardEditor *self, const SmPack *pack);
