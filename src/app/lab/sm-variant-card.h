/* A variant's name, its heat map with any change from the saved pack. */
#pragma once

#include "sm-lab.h"

#define SM_TYPE_VARIANT_CARD (sm_variant_card_get_type ())
G_DECLARE_FINAL_TYPE (SmVariantCard, sm_variant_card, SM, VARIANT_CARD, GtkBox)

GtkWidget *sm_variant_card_new (void);

/* The rows are scores, or the attributes of a @profession. @outcome is SM_UNSET for any success. */
void sm_variant_card_update (SmVariantCard *self,
                             SmLab *lab,
                             const SmVariant *variant,
                             const SmProfession *profession,
                             int outcome);
