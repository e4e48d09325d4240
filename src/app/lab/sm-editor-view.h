/* The numbers, dice and cards of a variant, a profession or an enemy, beside the odds they move. */
#pragma once

#include "sm-lab-view.h"

#define SM_TYPE_EDITOR_VIEW (sm_editor_view_get_type ())
G_DECLARE_FINAL_TYPE (SmEditorView, sm_editor_view, SM, EDITOR_VIEW, SmLabView)
