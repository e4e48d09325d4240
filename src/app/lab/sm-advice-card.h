/* The lab's answer, in large letters, beside what can be done about it. */
#pragma once

#include "sm-wrap.h"

#define SM_TYPE_ADVICE_CARD (sm_advice_card_get_type ())
G_DECLARE_FINAL_TYPE (SmAdviceCard, sm_advice_card, SM, ADVICE_CARD, SmWrap)

typedef struct
{
  const char *text, *icon, *action;
  gboolean is_offered;
} SmAdviceButton;

/* The @caption and the @reason may be NULL. */
void sm_advice_card_set (SmAdviceCard *self,
                         const char *caption,
                         const char *headline,
                         const char *reason);

/* The first that is offered stands out. */
void sm_advice_card_offer (SmAdviceCard *self, const SmAdviceButton *buttons, guint count);

/* Gives the focus to its text, and brings that into view. */
void sm_advice_card_focus (SmAdviceCard *self);
