/* From what a hero sets out to do to the check that decides it. Nothing here changes the game. */
#pragma once

#include "sm-state.h"

/* What the players can know before they act. */
typedef struct
{
  SmOdds odds; /* the roller's */
  int cost;    /* of a success, or SM_UNSET if nothing is spent */
} SmForecast;

/* What a scene's check asks of @hero, who may be NULL. */
int sm_option_target (const SmOption *option, const SmState *state, const SmHero *hero);

SmAction sm_action_check (guint seat, const SmEntry *trait, int target);
SmAction sm_action_option (const SmState *state, guint seat, const SmOption *option);

SmAction sm_action_armed_attack (guint seat, const SmEnemy *enemy, const SmItem *weapon);

/* With the hero's ready weapon, or bare with the best attribute if there is none. */
SmAction sm_action_attack (const SmState *state, guint seat, const SmEnemy *enemy);

/* Against the defence paired with the attribute or skill. */
SmAction sm_action_bare_attack (const SmState *state,
                                guint seat,
                                const SmEnemy *enemy,
                                const SmEntry *trait);
SmAction sm_action_defend (guint seat, const SmEnemy *enemy);

/* Whether the action can be taken in @state. All that follows assumes that it can. */
gboolean sm_action_validate (const SmAction *self, const SmState *state, GError **error);

gboolean sm_action_needs_check (const SmAction *self, const SmState *state);
gboolean sm_action_is_rolled_by_enemy (const SmAction *self, const SmState *state);
/* An attack's weapon or else its attribute or skill, the defence it meets, and its damage after the
 * armour. */
const SmEntry *sm_action_means (const SmAction *self);
const SmDefence *sm_action_against (const SmAction *self);
int sm_action_damage (const SmAction *self,
                      const SmState *state,
                      const SmEnemy *enemy,
                      SmOutcome outcome);

/* The link whose check this is, or NULL. */
const SmLink *sm_action_link (const SmAction *self);

SmCheck sm_action_to_check (const SmAction *self, const SmState *state);
SmForecast sm_action_forecast (const SmAction *self, const SmState *state);
