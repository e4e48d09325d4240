/* A field that is picked and not typed: a keyword or a reference, or a list of either. Each word is
 * a button that offers what could stand there. */
#pragma once

#include "sm-lab.h"
#include "sm-wrap.h"

#define SM_TYPE_WORD_PICKER (sm_word_picker_get_type ())
G_DECLARE_FINAL_TYPE (SmWordPicker, sm_word_picker, SM, WORD_PICKER, SmWrap)

GtkWidget *sm_word_picker_new (SmLab *lab, SmPlace place, const SmField *field);

/* @name is what the field is heard as. */
void sm_word_picker_update (SmWordPicker *self, const char *name);
