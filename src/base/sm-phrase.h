/* A sentence that is saved as an id and arguments, and translated when it is shown.
 *
 * The id is the English wording, with {names} for its arguments in the order they are passed. So
 * an old game's log stays readable whatever later releases reword, and nothing that comes from a
 * user or a file is ever a printf format. */
#pragma once

#include <glib.h>

/* Marks an id that has a plural. Its {count} argument picks the form. */
#define NP_(one, many) one SM_PLURAL_SEPARATOR many
#define SM_PLURAL_SEPARATOR "\x1f"

/* @number as an argument, valid to the end of the enclosing block. */
#define SM_NUMBER(number) sm_phrase_number ((char[SM_NUMBER_SIZE]){ 0 }, (number))
/* The same with the minus of a keyboard, for files that people edit. */
#define SM_ASCII_NUMBER(number)                                                                    \
  g_ascii_dtostr ((char[SM_NUMBER_SIZE]){ 0 }, SM_NUMBER_SIZE, (number))
/* As SM_NUMBER(), with a plus in front, unless it is below 0. */
#define SM_SIGNED(number) sm_phrase_signed ((char[SM_NUMBER_SIZE]){ 0 }, (number))
enum
{
  SM_NUMBER_SIZE = 16
};

typedef struct
{
  char *id;
  GStrv args;
} SmPhrase;

SmPhrase *sm_phrase_new (const char *id, ...) G_GNUC_NULL_TERMINATED;
SmPhrase *sm_phrase_new_from_strv (const char *id, const char *const *args);
SmPhrase *sm_phrase_copy (const SmPhrase *self);
void sm_phrase_free (SmPhrase *self);

/* The sentence in the user's language. */
char *sm_phrase_format (const SmPhrase *self);

const char *sm_phrase_number (char buffer[SM_NUMBER_SIZE], int number);
const char *sm_phrase_signed (char buffer[SM_NUMBER_SIZE], int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SmPhrase, sm_phrase_free)
