/* Entering what real dice show. The roll is sent to the game as its last face arrives. */
#pragma once

#include "sm-session.h"

/* A face that was tapped. */
void sm_input_face (SmSession *session, int value);

/* A typed character. A face counts as soon as it can be no other, so "1" waits on a die that also
 * has "12" until the next key. Returns whether @key could be part of a face. */
gboolean sm_input_face_key (SmSession *session, gunichar key);

/* Ends the face being typed, and takes back the last one. */
void sm_input_finish_face (SmSession *session);
void sm_input_erase_face (SmSession *session);

