/* What a key or a button means: each either adds to the selection or completes a command. */
#pragma once

#include "sm-session.h"

void sm_input_hero (SmSession *session, int seat);
void sm_input_next_hero (SmSession *session);
void sm_input_trait (SmSession *session, const SmEntry *trait);
void sm_input_next_skill (SmSession *session);
void sm_input_bonus (SmSession *session, int change);
void sm_input_target (SmSession *session, int target);
void sm_input_rest (SmSession *session);

/* The last check, attack or enemy turn once more. */
void sm_input_again (SmSession *session);

/* A section while the walks are shown; else an option of the scene, or a target. */
void sm_input_digit (SmSession *session, int digit);

/* Takes the open choice with that number from 1. */
void sm_input_choice (SmSession *session, int number);

/* What a front end is to open for a move that is no command. The name is NULL if there is none. */
typedef struct
{
  const char *name;
  guint actor; /* the id of whom it is about, a section's number, or 0 */
} SmIntent;

/* Starts a move of that @kind, which an enemy's letter or a hero's number completes. */
void sm_input_arm (SmSession *session, SmMoveKind kind);
SmIntent sm_input_armed_key (SmSession *session, char key);
void sm_input_aim (SmSession *session, guint enemy);
void sm_input_place (SmSession *session, guint actor);

/* Marks the attack on @enemy, or makes it if it has been marked so already. */
void sm_input_point_at (SmSession *session, const SmEnemy *enemy);

/* On a map. Without one, or without a hero, each tells the player so. */
gboolean sm_input_require_map (SmSession *session);
void sm_input_surroundings (SmSession *session);
void sm_input_sight (SmSession *session);

/* A section that was pressed: the answer to a question, or else a walk, or the way to one that is
 * far. */
void sm_input_section (SmSession *session, int number);

/* A number counts as soon as it can be no other. */
void sm_input_section_digit (SmSession *session, int digit);
void sm_input_figure (SmSession *session, int id);
void sm_input_put (SmSession *session, guint id, int number);

/* The enemies that have yet to attack do so. */
void sm_input_enemy_turn (SmSession *session);

/* Moves the highlight over the targets or the choices. */
void sm_input_highlight (SmSession *session, int by);

/* Takes the card at @position of the hand, if one is to be picked. */
void sm_input_card (SmSession *session, int position);

/* Moves the mark @by one move, or by one kind; or to a @kind, which is an SmMoveKind. */
void sm_input_mark (SmSession *session, int by);
void sm_input_step_kind (SmSession *session, int by);
void sm_input_kind (SmSession *session, int kind);
void sm_input_reroll (SmSession *session);

/* Takes what is marked or highlighted. */
SmIntent sm_input_confirm (SmSession *session);

/* Drops what has been half entered or, failing that, undoes an open choice. Returns FALSE if
 * there was nothing to cancel. */
gboolean sm_input_cancel (SmSession *session);

/* A key pressed while a choice is open. Returns whether it is one of the choice's keys. */
gboolean sm_input_choice_key (SmSession *session, gunichar key);

/* Real dice. The roll is sent to the game as its last face arrives. */
/* A face that was tapped. */
void sm_input_face (SmSession *session, int value);

/* A typed character. A face counts as soon as it can be no other, so "1" waits on a die that also
 * has "12" until the next key. Returns whether @key could be part of a face. */
gboolean sm_input_face_key (SmSession *session, gunichar key);

/* Ends the face being typed, and takes back the last one. */
void sm_input_finish_face (SmSession *session);
void sm_input_erase_face (SmSession *session);
