/* Makes a whole deck of profession cards, in which each profession's column has the chances that
 * are wished for its score in that attribute. */
#pragma once

#include "sm-entries.h"
#include "sm-wishes.h"

typedef struct SmDeal SmDeal;

/* @pack must outlive it. A column that no wish is about keeps its chances. */
SmDeal *sm_deal_new (const SmPack *pack,
                     const SmVariant *variant,
                     const GArray *wishes,
                     guint n_cards,
                     GError **error);
void sm_deal_free (SmDeal *self);

/* The mean squared error of the pack's deck, or with @is_after of the new one. */
double sm_deal_get_error (const SmDeal *self, gboolean is_after);

/* Adds a line on the deck, and one for each profession. */
void sm_deal_describe (const SmDeal *self, GString *text);

/* Replaces the cards of the variant's deck. */
void sm_deal_write (const SmDeal *self, SmEdit *edit);
