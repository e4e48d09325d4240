#include "sm-captions.h"

#include "sm-effect.h"
#include "sm-face.h"
#include "sm-formula-names.h"
#include "sm-rules-text.h"
#include "sm-text.h"
#include "sm-uses.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_TITLE = 60, /* in characters */
  LONGEST_SUMMARY = 110,
  LONGEST_RULE = 240
};

/* Cuts @text between two words. */
static char *
abridge (const char *text, glong longest)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (text, -1) <= longest)
    return g_strdelimit (g_strdup (text), "\n", ' ');
  start = g_strdelimit (g_utf8_substring (text, 0, longest), "\n", ' ');
  if (strrchr (start, ' ') != NULL)
    *strrchr (start, ' ') = '\0';
  return g_strconcat (start, "…", NULL);
}

/* A nameless element is known by its first field, if it needs that. NULL if it is still empty. */
static char *
title_by_first_field (const SmEdit *self, const xmlNode *element, const SmShape *shape)
{
  const SmField *field = shape->fields;
  g_autofree char *value = sm_element_get (element, field->name);
  g_autofree char *named = NULL;

  if (*value == '\0' || !field->required)
    return NULL;
  if (field->type == SM_FIELD_KEYWORD || field->type == SM_FIELD_REFERENCE)
    return sm_edit_describe_word (self, element, field, value);
  if (field->type != SM_FIELD_FORMULA)
    return field->type == SM_FIELD_TEXT ? abridge (value, LONGEST_TITLE) : NULL;
  named = sm_formula_to_names (self, element, value);
  return g_strdup_printf (_("As soon as %s"), named);
}

char *
sm_edit_title (const SmEdit *self, const xmlNode *element)
{
  const SmShape *shape = sm_element_shape (element);
  const SmField *field = sm_element_field (element);
  g_autofree char *name = sm_element_name (element);
  g_autoptr (GPtrArray) peers = NULL;
  char *title;
  guint position = 0;

  if (*name != '\0' || field == NULL)
    return *name != '\0' ? g_steal_pointer (&name) : g_strdup (_(shape->label));
  if (shape == &sm_link_shape && xmlHasProp (element, (const xmlChar *) "from") != NULL)
    {
      g_autofree char *from = sm_element_get (element, "from");
      g_autofree char *to = sm_element_get (element, "to");
      g_autofree char *first = sm_edit_describe_word (self, element, shape->fields, from);
      g_autofree char *second = sm_edit_describe_word (self, element, shape->fields, to);

      return g_strjoin (" – ", first, second, NULL);
    }
  title = field->shapes != sm_effect_shapes ? title_by_first_field (self, element, shape) : NULL;
  if (title != NULL || (field->shapes != NULL && shape != &sm_face_shape))
    return title != NULL ? title : g_strdup (_(shape->label));

  peers = sm_element_list (element->parent, field);
  g_ptr_array_find (peers, element, &position);
  return g_strdup_printf ("%s %u", field->shapes == NULL ? _("Card") : _(shape->label),
                          position + 1);
}

char *
sm_edit_describe_word (const SmEdit *self,
                       const xmlNode *element,
                       const SmField *field,
                       const char *word)
{
  int keyword = field->keywords != NULL ? sm_text_find (word, field->keywords) : -1;
  const xmlNode *entry = field->type == SM_FIELD_REFERENCE || field->type == SM_FIELD_REFERENCES
                             ? sm_edit_resolve (self, element, field->refers, word)
                             : NULL;

  if (keyword >= 0 && field->meanings != NULL)
    return g_strdup (_(field->meanings[keyword]));
  return entry != NULL ? sm_element_name (entry) : g_strdup (word);
}

static char *
describe_value (const SmEdit *self, const xmlNode *element, const SmField *field, const char *value)
{
  g_auto (GStrv) words = sm_text_split (value);
  g_auto (GStrv) numbers =
      field->type == SM_FIELD_NUMBERS ? sm_edit_get_numbers (self, element, field) : NULL;
  GString *text = g_string_new (NULL);

  if (field->type == SM_FIELD_TEXT)
    return g_string_free (g_string_append (text, value), FALSE);
  if (field->type == SM_FIELD_FLAG)
    return g_string_free (g_string_append (text, sm_text_is_true (value) ? _(field->label) : ""),
                          FALSE);
  g_string_printf (text, "%s:", _(field->label));
  if (field->type == SM_FIELD_FORMULA)
    sm_text_take (text, " ", sm_formula_to_names (self, element, value));
  for (guint i = 0; numbers != NULL && numbers[i] != NULL; i++)
    {
      g_autofree char *owner =
          sm_element_name (sm_edit_list (self, sm_kind_from_element (field->refers))->pdata[i]);

      g_string_append_printf (i == 0 ? g_string_truncate (text, 0) : g_string_append (text, ", "),
                              "%s\u00A0%s", owner, numbers[i]);
    }
  for (guint i = 0; field->type != SM_FIELD_FORMULA && numbers == NULL && words[i] != NULL; i++)
    sm_text_take (text,
                  i > 0 && field->type != SM_FIELD_FACES && field->type != SM_FIELD_NUMBERS ? ", "
                                                                                            : " ",
                  sm_edit_describe_word (self, element, field, words[i]));
  return g_string_free (text, FALSE);
}

const SmEntry *
sm_edit_find_entry (const SmEdit *self, const SmPack *pack, const xmlNode *element)
{
  const SmField *field = sm_element_field (element);
  const SmEntry *parent = field != NULL ? sm_edit_find_entry (self, pack, element->parent) : NULL;
  g_autoptr (GPtrArray) peers = parent != NULL ? sm_element_list (element->parent, field) : NULL;
  SmKind kind = sm_element_kind (element);
  const SmList *entries = parent != NULL ? sm_field_address (field, parent)
                          : field == NULL && pack != NULL && kind < SM_N_KINDS ? &pack->of[kind]
                                                                               : NULL;
  guint position = field == NULL ? sm_edit_place (self, element).index : 0;

  if (peers != NULL)
    g_ptr_array_find (peers, element, &position);
  /* What a field is short for comes first, and has no element. */
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    if (((const SmEntry *) entries->at[i])->ordinal != 0 && position-- == 0)
      return ((const SmEntry *) entries->at[i])->shape == sm_element_shape (element)
                 ? entries->at[i]
                 : NULL;
  return NULL;
}

static void
add_values (GString *summary, const SmEdit *self, const xmlNode *element, const char *title)
{
  g_autoptr (GPtrArray) children = sm_element_list (element, NULL);

  for (const SmField *field = sm_element_shape (element)->fields; field->name != NULL; field++)
    {
      g_autofree char *value = sm_element_get (element, field->name);
      gboolean is_told = *value != '\0' && field->label != NULL && field->keywords != sm_emblem_ids;
      g_autofree char *part = is_told ? describe_value (self, element, field, value) : NULL;

      if (part != NULL && *part != '\0' && !g_str_has_suffix (part, title))
        sm_text_append (summary, "\u00A0· ", part);
    }
  for (guint i = 0; i < children->len; i++)
    if (sm_element_field (children->pdata[i])->shapes == sm_effect_shapes)
      sm_text_append (summary, "\u00A0· ", _(sm_element_shape (children->pdata[i])->label));
}

/* NULL for an entry that is told by its values. */
static char *
describe_entry (const SmEntry *entry)
{
  if (sm_entry_is_effect (entry))
    return sm_describe_effect ((const SmEffect *) entry);
  if (entry->shape == &sm_on_shape || entry->shape == &sm_when_shape)
    return sm_describe_trigger ((const SmTrigger *) entry);
  if (entry->shape == &sm_tactic_shape)
    return sm_describe_tactic ((const SmTactic *) entry);
  return entry->shape != &sm_enemy_shape ? sm_describe_rules (entry) : NULL;
}

char *
sm_edit_summarize (const SmEdit *self, const SmPack *pack, const xmlNode *element)
{
  const SmEntry *entry = sm_edit_find_entry (self, pack, element);
  g_autofree char *words = entry != NULL ? describe_entry (entry) : NULL;
  g_autofree char *title = sm_edit_title (self, element);
  g_autoptr (GString) summary = g_string_new (NULL);

  if (sm_edit_owns (self, element) && sm_edit_inherits (self, element))
    g_string_append (summary, _("Changed in this mod"));
  if (words != NULL && *words != '\0')
    sm_text_take (summary, "\u00A0· ", sm_text_to_sentence (words));
  else
    add_values (summary, self, element, title);
  return abridge (summary->str, words != NULL && *words != '\0' ? LONGEST_RULE : LONGEST_SUMMARY);
}

char *
sm_edit_trace (const SmEdit *self, const xmlNode *element)
{
  g_autofree char *outer =
      sm_element_field (element) != NULL ? sm_edit_trace (self, element->parent) : NULL;
  g_autofree char *title = sm_edit_title (self, element);

  return outer != NULL ? g_strjoin (" › ", outer, title, NULL) : g_steal_pointer (&title);
}

static const SmShape *
find_shape_in (const SmShape *shape, const char *element)
{
  const SmShape *found = shape != NULL && g_str_equal (shape->element, element) ? shape : NULL;

  for (const SmField *field = shape != NULL ? shape->fields : NULL;
       field != NULL && field->name != NULL; field++)
    {
      g_autoptr (GPtrArray) inner = g_ptr_array_new ();

      if (field->type == SM_FIELD_CHILDREN)
        sm_field_list_shapes (field, inner);
      for (guint i = 0; found == NULL && i < inner->len; i++)
        found = find_shape_in (inner->pdata[i], element);
    }
  return found;
}

static const char *
label_element (const char *element)
{
  const SmShape *found = find_shape_in (&sm_variants_shape, element);

  for (SmKind kind = 0; found == NULL && kind < SM_N_KINDS; kind++)
    found = find_shape_in (sm_kind_shape (kind), element);
  for (guint i = 0; found == NULL && sm_methods[i] != NULL; i++)
    found = find_shape_in (&sm_methods[i]->shape, element);
  return found != NULL ? found->label : NULL;
}

static gboolean
reword (const GMatchInfo *match, GString *out, gpointer shape)
{
  g_autofree char *whole = g_match_info_fetch (match, 0);
  g_autofree char *name = g_match_info_fetch (match, 1);
  const SmField *field = *whole != '<' ? sm_shape_find_field (shape, name) : NULL;
  const char *label = field != NULL ? field->label : *whole == '<' ? label_element (name) : NULL;

  if (label != NULL)
    g_string_append_printf (out, _("“%s”"), _(label));
  else
    g_string_append (out, whole);
  return FALSE;
}

char *
sm_problem_reword (const char *text, const SmShape *shape)
{
  g_autoptr (GRegex) markup =
      g_regex_new ("(?|<([a-z][\\w-]*)/?>|([\\w-]+)=\"(?:…|true)\"|[“„]([\\w-]+)[”“])", 0, 0, NULL);

  return g_regex_replace_eval (markup, text, -1, 0, 0, reword, (gpointer) shape, NULL);
}
