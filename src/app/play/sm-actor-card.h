/* A hero's board or an enemy's card, in as much detail as there is room for. */
#pragma once

#include "sm-selection.h"

#include <gtk/gtk.h>

typedef enum
{
  SM_CARD_FULL,
  SM_CARD_BRIEF, /* without the buttons under it */
  SM_CARD_SLIM,  /* a line, and under it a map's section and the enemy's next move */
  SM_CARD_ONE_LINE
} SmCardForm;

#define SM_TYPE_ACTOR_CARD (sm_actor_card_get_type ())
G_DECLARE_FINAL_TYPE (SmActorCard, sm_actor_card, SM, ACTOR_CARD, GtkBox)

GtkWidget *sm_actor_card_new (void);
void sm_actor_card_show (SmActorCard *self,
                         const SmState *state,
                         const SmSelection *selection,
                         const SmActor *actor,
                         SmCardForm form);
