/* Asks what to print and on which paper, and writes the PDF. */
#pragma once

#include "sm-dialog.h"
#include "sm-lab.h"

#define SM_TYPE_PRINT_DIALOG (sm_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (SmPrintDialog, sm_print_dialog, SM, PRINT_DIALOG, SmDialog)

void sm_print_dialog_show (SmLab *lab);

/* The same for the pieces of @variant, from a @pack that need not be the lab's yet. */
void sm_print_dialog_show_variant (SmLab *lab, SmPack *pack, const SmVariant *variant);
