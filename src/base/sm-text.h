/* Reading words, numbers and lists as people type them. */
#pragma once

#include <glib.h>

/* A NULL-terminated list of the strings, valid to the end of the enclosing block; and a copy. */
#define SM_STRV(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define SM_STRV_NEW(...) g_strdupv ((GStrv) SM_STRV (__VA_ARGS__))

/* A copy without white space at either end, no-break spaces included. */
char *sm_text_trim (const char *text);

/* A name cut to what one line has room for at the largest text. Its end stays, which may be an
 * enemy's letter. */
char *sm_text_shorten (const char *name);

/* @words with a capital, and with a full stop unless they end in a mark of their own. */
char *sm_text_to_sentence (const char *words);

/* Whether @c steers a terminal or the direction of the text around it. */
gboolean sm_unichar_is_control (gunichar c);

/* A minus sign or any dash. */
gboolean sm_unichar_is_minus (gunichar c);

/* Whether nothing in @text would be seen. */
gboolean sm_text_is_blank (const char *text);

/* A form of @text in which letter case, outer spaces, the curl of quotes and the encoding of
 * accents do not count. */
char *sm_text_fold (const char *text);
gboolean sm_text_equal (const char *a, const char *b);

/* How well @text fits what was @typed to find it: 0 if it lacks that, and more if it begins with it
 * or is all of it. */
int sm_text_rank (const char *text, const char *typed);

/* The position of @word in the NULL-terminated @words, in any letter case, or -1. */
int sm_text_find (const char *word, const char *const *words);

/* The ways to write no and yes, in turns. NULL-terminated. */
extern const char *const sm_flag_words[];
gboolean sm_text_is_true (const char *text);

/* Splits at spaces, commas and semicolons. */
GStrv sm_text_split (const char *text);

/* Reads a whole number, which may have a plus or any dash as its sign. */
gboolean sm_text_to_int (const char *text, int *value);

/* The same, refusing anything outside @min to @max in a sentence about @what. */
gboolean sm_text_to_int_in (
    const char *text, const char *what, int min, int max, int *value, GError **error);

/* A remedy for the unknown @word: the nearest of @known if one is near, or else the list. */
char *sm_text_suggest (const char *word, const char *const *known);

/* Adds @item to @list, after @separator unless it is the first. */
void sm_text_append (GString *list, const char *separator, const char *item);
void sm_text_take (GString *list, const char *separator, char *item); /* and frees it */
void sm_text_append_printf (GString *list, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
