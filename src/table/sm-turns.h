/* Who may do what, and when. Nothing here changes the game. */
#pragma once

#include "sm-state.h"

/* Whether the hero stands, and has something left to do this round. */
gboolean sm_hero_is_due (const SmHero *hero, const SmState *state);

/* The hero who is waited for, else the first who is due, else the first standing, else the first.
 * The search goes round the table from the seat @from. NULL at an empty table. */
const SmHero *sm_state_next_hero (const SmState *state, guint from);

/* In turns, a hero must stand, and must have an action for what is not free. */
gboolean
sm_hero_may_act (const SmHero *hero, const SmState *state, gboolean is_free, GError **error);

/* Whether crossing @link would cost the hero an action, and not a free walk. */
gboolean sm_hero_pays_for_walk (const SmHero *hero, const SmLink *link, const SmState *state);

/* Whether the hero has a free walk left, and some link to take it on. */
gboolean sm_hero_can_walk_freely (const SmHero *hero, const SmState *state);

/* Whether the scene lets @hero, who may be NULL, take @option, whoever's turn it is. */
gboolean sm_option_is_open (const SmOption *option,
                            const SmState *state,
                            const SmHero *hero,
                            GError **error);

/* Whether the table is shown the option: some hero may take it, or it says what is lacking. */
gboolean sm_option_is_shown (const SmOption *option, const SmState *state);

/* Whether the "if" of @option holds for some hero, or for nobody at an empty table. */
gboolean sm_option_is_unlocked (const SmOption *option, const SmState *state);

static inline guint
sm_enemy_bit (const SmEnemy *enemy)
{
  return 1U << (enemy->label[0] - 'A');
}

/* Whether @enemy acts in an enemy turn of @only those letters, or of all if that is 0. */
static inline gboolean
sm_enemy_takes_part (const SmEnemy *enemy, guint only)
{
  return enemy->aim != SM_NOBODY && !enemy->waits &&
         (only == 0 || (only & sm_enemy_bit (enemy)) != 0);
}

/* The letters of the enemies that have yet to attack in this round. */
guint sm_state_find_ready_enemies (const SmState *state);

/* Whether the enemies have yet to take a turn that is not part of the round's end. */
gboolean sm_state_awaits_enemies (const SmState *state);

/* What an open check is waiting for. */

/* The roll that the table must make with real dice, or NULL. */
const SmPrompt *sm_state_awaited_roll (const SmState *self);

/* The pick or the amount that the method asks for, or NULL. */
const SmPrompt *sm_state_awaited_choice (const SmState *self);

/* How many answers "choose" can give: the method's, or the outcomes if the table resolves. */
guint sm_state_count_choices (const SmState *self);

/* The id of the answer at @position, an offer's or an outcome's, or NULL. */
const char *sm_state_choice_id (const SmState *self, guint position);

/* The position of the suggested answer, or SM_UNSET. */
int sm_state_suggested_choice (const SmState *self);
