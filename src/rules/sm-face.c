#include "sm-face.h"

#include "sm-formula.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  LARGEST_VALUE = 999
};

int
sm_face_count_mark (const SmFace *self, const char *mark)
{
  int count = 0;

  for (guint i = 0; i < self->marks.len; i++)
    count += self->marks.at[i] == mark;
  return count;
}

gboolean
sm_faces_are_signed (const SmList *faces)
{
  for (guint i = 0; i < faces->len; i++)
    if (((const SmFace *) faces->at[i])->value < 0)
      return TRUE;
  return FALSE;
}

GPtrArray *
sm_faces_list_marks (const SmList *faces)
{
  GPtrArray *kinds = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < faces->len; i++)
    {
      const SmList *marks = &((const SmFace *) faces->at[i])->marks;

      for (guint j = 0; j < marks->len && kinds->len <= SM_MAX_MARKS; j++)
        if (!g_ptr_array_find (kinds, marks->at[j], NULL))
          g_ptr_array_add (kinds, (gpointer) marks->at[j]);
    }
  return kinds;
}

char *
sm_faces_find_problem (const SmList *faces)
{
  g_autoptr (GPtrArray) marks = sm_faces_list_marks (faces);

  if (marks->len <= SM_MAX_MARKS)
    return NULL;
  return g_strdup_printf (
      _("The limit is %d kinds of mark on a die or a deck, and “%s” is one more. Merge some."),
      SM_MAX_MARKS, (const char *) marks->pdata[SM_MAX_MARKS]);
}

void
sm_face_describe (const SmFace *self, gboolean is_signed, SmPiece *piece)
{
  GString *note = g_string_new (self->name);
  GString *spoken = g_string_new (NULL);

  for (guint i = 0; i < self->marks.len; i++)
    if (self->name == NULL || self->marks.len > 1 || !sm_text_equal (self->name, self->marks.at[i]))
      sm_text_append (note, ", ", self->marks.at[i]);
  if (self->again)
    sm_text_append (note, ", ", _("again"));

  piece->face = g_strdup (self->value == 0 && note->len > 0 ? ""
                          : is_signed && self->value != 0   ? SM_SIGNED (self->value)
                                                            : SM_NUMBER (self->value));
  if (self->card.reshuffles)
    sm_text_append (note, ", ", _("shuffle"));
  g_string_append (spoken, piece->face);
  if (note->len > 0)
    sm_text_append (spoken, ", ", note->str);
  piece->note = g_string_free (note, FALSE);
  piece->spoken = g_string_free (spoken, FALSE);
}

static void
describe_card (gconstpointer card, const SmCheck *check, SmPiece *piece)
{
  const SmDeck *deck = (const SmDeck *) ((const SmEntry *) card)->parent;

  sm_face_describe (card, sm_faces_are_signed (&deck->cards), piece);
}

const char *const sm_pool_words[] = { "high", "low", "hits", NULL };

static char *
find_problem (gconstpointer entry)
{
  const SmFace *self = entry;

  for (guint i = 0; i < self->marks.len; i++)
    if (!sm_formula_can_spell (self->marks.at[i]) ||
        g_strv_contains (sm_pool_words, self->marks.at[i]))
      return g_strdup_printf (
          _("A formula could not read the mark “%s”. Use a word of letters, digits and _, and none of high, low, hits, and, or, not, min and max."),
          (const char *) self->marks.at[i]);
  return NULL;
}

/* clang-format off */
#define FACE_FIELDS \
  { SM_FIELD ("name", TEXT, SmFace, name), .label = N_("Name") }, \
  { SM_FIELD ("value", NUMBER, SmFace, value), .label = N_("Value"), .min = -LARGEST_VALUE, .max = LARGEST_VALUE }, \
  { SM_FIELD ("marks", WORDS, SmFace, marks), .label = N_("Marks") }, \
  { SM_FIELD ("again", FLAG, SmFace, again), .label = N_("Adds one more") }, \
  SM_CARD_COPIES_FIELD
/* clang-format on */

static const SmField face_fields[] = { FACE_FIELDS, { NULL } };
static const SmField card_fields[] = {
  FACE_FIELDS,
  { SM_FIELD ("reshuffle", FLAG, SmCard, reshuffles), .label = N_("Shuffles the deck") },
  { NULL },
};

const SmShape sm_face_shape = { "face", N_("Face"), sizeof (SmFace), face_fields,
                                .find_problem = find_problem };

const SmCardType sm_face_card_type = {
  .shape = { "card", N_("Card"), sizeof (SmFace), card_fields, .find_problem = find_problem },
  .describe = describe_card,
};
