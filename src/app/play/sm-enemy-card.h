/* One enemy: its letter, health and defences, and the buttons that attack it or defend against it.
 */
#pragma once

#include "sm-selection.h"

#include <gtk/gtk.h>

#define SM_TYPE_ENEMY_CARD (sm_enemy_card_get_type ())
G_DECLARE_FINAL_TYPE (SmEnemyCard, sm_enemy_card, SM, ENEMY_CARD, GtkBox)

GtkWidget *sm_enemy_card_new (void);
void sm_enemy_card_update (SmEnemyCard *self,
                           const SmState *state,
                           const SmSelection *selection,
                           const SmEnemy *enemy);
