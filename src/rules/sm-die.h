/* A die, whose faces are all numbers, all symbols, or all <face>s with values and marks. */
#pragma once

#include "sm-entry.h"
#include "sm-limits.h"
#include "sm-piece.h"
#include "sm-random.h"

typedef enum
{
  SM_SYMBOL_BLANK,
  SM_SYMBOL_OPEN,
  SM_SYMBOL_FILLED
} SmSymbol;

enum
{
  SM_N_SYMBOLS = 3
};

/* The spellings for files and scripts, NULL-terminated. */
extern const char *const sm_symbol_ids[SM_N_SYMBOLS + 1];

typedef struct
{
  SmNumbers values;
  gboolean symbolic;   /* the values are SmSymbol */
  gboolean are_places; /* the values are positions in the die's sides */
} SmFaces;

typedef struct
{
  SmEntry entry;
  SmFaces faces;
  SmList sides; /* SmFace */
  int places[SM_MAX_FACES];
} SmDie;

extern const SmShape sm_die_shape;

int sm_die_roll (const SmDie *self, SmRandom *random);

/* How many faces show a value from @low to @high. */
int sm_die_count (const SmDie *self, int low, int high);

/* Each value once, rising, as ints. */
GArray *sm_die_list_values (const SmDie *self);

/* The face as a person says or types it. */
char *sm_die_name_face (const SmDie *self, int value);

/* The same for a script, in any language. */
char *sm_die_spell_face (const SmDie *self, int value);

/* Reads a face. The refusal names the faces that the die has. */
gboolean sm_die_parse_face (const SmDie *self, const char *text, int *value, GError **error);

SmPiece *sm_die_to_piece (const SmDie *self, int value, SmPieceShape shape);

/* For a method's find_problem: NULL if the die has the kind of faces that it needs. */
char *sm_die_require (const SmDie *self, gboolean symbolic);
