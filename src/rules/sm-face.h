/* A face of a die, or a card, that a pack's own mechanic reads: a value and some marks. */
#pragma once

#include "sm-deck.h"

typedef struct
{
  SmCard card;
  int value;
  SmList marks; /* interned strings, in lower case */
  gboolean again;
  const char *name; /* or NULL */
} SmFace;

extern const SmShape sm_face_shape;
extern const SmCardType sm_face_card_type;

int sm_face_count_mark (const SmFace *self, const char *mark);

/* Fills in the piece's face, note and spoken words. With @is_signed, a value above 0 has a plus. */
void sm_face_describe (const SmFace *self, gboolean is_signed, SmPiece *piece);

/* Whether one of the @faces is worth less than 0. */
gboolean sm_faces_are_signed (const SmList *faces);

/* Each kind of mark once, as interned strings, up to one more than the limit. */
GPtrArray *sm_faces_list_marks (const SmList *faces);

/* For the find_problem of what holds the @faces. */
char *sm_faces_find_problem (const SmList *faces);

/* What a formula can ask of a pool besides its marks, in the order of SmReading. */
extern const char *const sm_pool_words[];
