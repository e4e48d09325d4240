#include "sm-value.h"

#include "sm-numbers.h"
#include "sm-text.h"
#include "sm-vocabulary.h"

#include <glib/gi18n.h>

typedef struct
{
  SmReader *reader;
  SmEntry *entry;
  const SmField *field;
} Slot;

static int
parse_number (const Slot *slot, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *what = g_strdup_printf (_("“%s”"), slot->field->name);
  int value = slot->field->min;

  if (!sm_text_to_int_in (text, what, slot->field->min, slot->field->max, &value, &error))
    sm_reader_blame (slot->reader, slot->entry, "%s", error->message);
  return value;
}

static int
parse_keyword (const Slot *slot, const char *text, const char *const *keywords)
{
  int value = sm_text_find (text, keywords);
  g_autofree char *remedy = NULL;

  if (value >= 0)
    return value;

  remedy = sm_text_suggest (text, keywords);
  sm_reader_blame (slot->reader, slot->entry, _("“%s” cannot be “%s”. %s"), slot->field->name,
                   text, remedy);
  return 0;
}

static void
blame_reference (const Slot *slot, const char *id)
{
  SmReader *reader = slot->reader;
  const SmField *field = slot->field;
  g_autoptr (GPtrArray) known = sm_reader_list_ids (reader, field->refers);
  g_autoptr (GString) elements = g_string_new (field->refers);
  g_autofree char *remedy = NULL;

  for (guint i = 0; field->keywords != NULL && field->keywords[i] != NULL; i++)
    g_ptr_array_add (known, (gpointer) field->keywords[i]);
  remedy = sm_text_suggest (id, (const char *const *) known->pdata);
  g_string_replace (elements, " ", ">, <", 0);

  if (reader->top->shape == &sm_mission_shape ||
      sm_kind_from_element (field->refers) < SM_N_KINDS || field->stand_ins == &sm_full_health)
    sm_reader_blame (reader, slot->entry, _("“%s” names “%s”, but no <%s> has that id. %s"),
                     field->name, id, elements->str, remedy);
  else if (field->keywords != NULL)
    sm_reader_blame (
        reader, slot->entry,
        _("“%s” names “%s”, but only a mission knows sections. Write “self” or “other”, or move this into the mission."),
        field->name, id);
  else
    sm_reader_blame (
        reader, slot->entry,
        _("<%s> works only inside a mission. Move a counter here, and let a <when> of the mission act on it."),
        slot->entry->shape->element);
}

static gconstpointer
parse_reference (const Slot *slot, const char *id)
{
  const SmField *field = slot->field;
  g_auto (GStrv) elements = g_strsplit (field->refers, " ", -1);
  int keyword = field->keywords != NULL ? sm_text_find (id, field->keywords) : -1;
  gconstpointer found = keyword >= 0 ? &field->stand_ins[keyword] : NULL;

  for (guint i = 0; found == NULL && elements[i] != NULL; i++)
    found = sm_reader_lookup (slot->reader, elements[i], id);
  if (found == NULL)
    blame_reference (slot, id);
  return found;
}

static const SmFormula *
parse_formula (const Slot *slot, const char *text)
{
  g_autoptr (GError) error = NULL;
  SmFormula *formula = sm_vocabulary_parse (slot->reader, slot->entry, text, &error);

  if (formula == NULL)
    sm_reader_blame (slot->reader, slot->entry, _("“%s” is no sound formula. %s"),
                     slot->field->name, error->message);
  else if (slot->field->max > 0 && sm_text_to_int (text, &(int){ 0 }))
    parse_number (slot, text);
  return sm_pack_take (slot->reader->pack, formula);
}

static SmList
parse_references (const Slot *slot, const char *text)
{
  g_auto (GStrv) ids = sm_text_split (text);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (guint i = 0; ids[i] != NULL; i++)
    g_ptr_array_add (found, (gpointer) parse_reference (slot, ids[i]));
  return sm_pack_keep_list (slot->reader->pack, found);
}

/* Reads numbers, or positions in @keywords if there are any. */
static SmNumbers
parse_list (const Slot *slot, GStrv words, const char *const *keywords)
{
  SmNumbers list = { .len = g_strv_length (words) };

  list.at = sm_pack_alloc (slot->reader->pack, list.len * sizeof (int));
  for (guint i = 0; i < list.len && !sm_problems_are_full (slot->reader->problems); i++)
    list.at[i] =
        keywords != NULL ? parse_keyword (slot, words[i], keywords) : parse_number (slot, words[i]);
  return list;
}

static SmNumbers
parse_numbers (const Slot *slot, const char *text)
{
  SmReader *reader = slot->reader;
  const SmList *per = &reader->pack->of[sm_kind_from_element (slot->field->refers)];
  g_autofree const char **ids = sm_list_ids (per);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = sm_numbers_split (text, ids, &error);
  SmNumbers list = parse_list (slot, words, NULL);

  list.per = per;
  if (error != NULL)
    sm_reader_blame (reader, slot->entry, "%s", error->message);
  if (error != NULL || list.len == per->len)
    return list;
  if (list.len == sm_inheritance_count_known (reader->inheritance, reader->top, list.per))
    for (guint i = list.len; i < list.per->len; i++)
      {
        const SmEntry *added = list.per->at[i];

        sm_inheritance_blame (
            reader->inheritance, SM_SEVERITY_ERROR, added, reader->top,
            _("Inherited entries have no number for the new <%s> “%s”. Replace them in this file, with one more number in each list."),
            added->shape->element, added->id);
        g_hash_table_add (reader->broken, slot->entry);
      }
  else
    {

      g_autofree char *order = g_strjoinv (", ", (GStrv) ids);

      sm_reader_blame (reader, slot->entry,
                       ngettext ("“%s” has %u number and needs %u: one for each <%s> (%s).",
                                 "“%s” has %u numbers and needs %u: one for each <%s> (%s).",
                                 list.len),
                       slot->field->name, list.len, list.per->len, slot->field->refers, order);
    }
  return list;
}

static SmNumbers
parse_keywords (const Slot *slot, const char *text)
{
  g_auto (GStrv) words = sm_text_split (text);
  guint count = g_strv_length (words);

  if (count == 0 || count > SM_MAX_SCORE)
    sm_reader_blame (slot->reader, slot->entry, _("“%s” must list from 1 to %d words, not %u."),
                     slot->field->name, SM_MAX_SCORE, count);
  return parse_list (slot, words, slot->field->keywords);
}

static SmList
parse_words (const Slot *slot, const char *text)
{
  g_autofree char *folded = sm_text_fold (text);
  g_auto (GStrv) words = sm_text_split (folded);
  g_autoptr (GPtrArray) interned = g_ptr_array_new ();

  if (g_strv_length (words) > SM_MAX_SCORE)
    sm_reader_blame (slot->reader, slot->entry, _("“%s” must list from 1 to %d words, not %u."),
                     slot->field->name, SM_MAX_SCORE, g_strv_length (words));
  for (guint i = 0; i < SM_MAX_SCORE && words[i] != NULL; i++)
    g_ptr_array_add (interned, (gpointer) g_intern_string (words[i]));
  return sm_pack_keep_list (slot->reader->pack, interned);
}

static SmTemplate
parse_template (const Slot *slot, const char *text)
{
  g_autoptr (GPtrArray) formulas = g_ptr_array_new ();

  for (const char *open = strchr (text, '{'); open != NULL; open = strchr (open + 1, '{'))
    {
      gsize length = strcspn (open + 1, "{}");
      g_autofree char *formula = g_strndup (open + 1, length);

      if (open[1 + length] != '}')
        {
          sm_reader_blame (slot->reader, slot->entry,
                           _("A { in “%s” begins a formula. End that with }."), slot->field->name);
          break;
        }
      g_ptr_array_add (formulas, (gpointer) parse_formula (slot, formula));
    }
  return (
      SmTemplate){ sm_pack_keep (slot->reader->pack, text),
                   (const SmFormula *const *) sm_pack_keep_list (slot->reader->pack, formulas).at };
}

static SmFaces
parse_faces (const Slot *slot, const char *text)
{
  g_auto (GStrv) words = sm_text_split (text);
  guint count = g_strv_length (words);
  guint n_words = 0;
  SmFaces faces = { 0 };

  if (count == 0 || count > SM_MAX_FACES)
    {
      sm_reader_blame (slot->reader, slot->entry, _("A die must have from 1 to %d faces, not %u."),
                       SM_MAX_FACES, count);
      return faces;
    }

  /* Going by the majority blames the one mistyped face, not all the others. */
  for (guint i = 0; i < count; i++)
    n_words += g_unichar_isalpha (g_utf8_get_char (words[i])) != FALSE;
  faces.symbolic = 2 * n_words > count;
  faces.values = parse_list (slot, words, faces.symbolic ? sm_symbol_ids : NULL);
  return faces;
}

void
sm_value_parse (SmReader *reader, SmEntry *entry, const SmField *field, const char *text)
{

  const Slot slot = { reader, entry, field };
  gpointer value = sm_field_address (field, entry);

  switch (field->type)
    {
    case SM_FIELD_NUMBER:
      *(int *) value = parse_number (&slot, text);
      break;
    case SM_FIELD_FLAG:
      *(gboolean *) value = parse_keyword (&slot, text, sm_flag_words) % 2;
      break;
    case SM_FIELD_KEYWORD:
      *(int *) value = parse_keyword (&slot, text, field->keywords);
      break;
    case SM_FIELD_TEXT:
      if (field->is_template)
        *(SmTemplate *) value = parse_template (&slot, text);
      else
        *(const char **) value = sm_pack_keep (reader->pack, text);
      break;
    case SM_FIELD_FORMULA:
      *(const SmFormula **) value = parse_formula (&slot, text);
      break;
    case SM_FIELD_REFERENCE:
      *(gconstpointer *) value = parse_reference (&slot, text);
      break;
    case SM_FIELD_REFERENCES:
      *(SmList *) value = parse_references (&slot, text);
      break;
    case SM_FIELD_NUMBERS:
      *(SmNumbers *) value = parse_numbers (&slot, text);
      break;
    case SM_FIELD_KEYWORDS:
      *(SmNumbers *) value = parse_keywords (&slot, text);
      break;
    case SM_FIELD_WORDS:
      *(SmList *) value = parse_words (&slot, text);
      break;
    case SM_FIELD_FACES:
      *(SmFaces *) value = parse_faces (&slot, text);
      break;
    case SM_FIELD_CHILDREN:
      g_return_if_reached ();
    }
}
