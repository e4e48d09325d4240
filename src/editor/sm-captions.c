#include "sm-captions.h"

#include "sm-effect.h"
#include "sm-text.h"
#include "sm-uses.h"

#include <glib/gi18n.h>

enum
{
  LONGEST_SUMMARY = 110 /* in characters */
};

char *
sm_edit_title (const SmEdit *self, const xmlNode *element)
{
  const SmShape *shape = sm_element_shape (element);
  const SmField *field = sm_element_field (element);
  g_autofree char *name = sm_element_name (element);
  g_autoptr (GPtrArray) peers = NULL;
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
  if (field->refers != NULL)
    {
      g_autofree char *owner = sm_element_get (element, shape->fields->name);

      return sm_edit_describe_word (self, element, shape->fields, owner);
    }
  peers = sm_element_list (element->parent, field);
  g_ptr_array_find (peers, element, &position);
  /* "Damage 1" would read as an amount. */
  if (field->shapes == sm_effect_shapes)
    return g_strdup_printf ("%u. %s", position + 1, _(shape->label));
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
  GString *text = g_string_new (NULL);

  if (field->type == SM_FIELD_TEXT)
    return g_string_free (g_string_append (text, value), FALSE);
  if (field->type == SM_FIELD_FLAG)
    return g_string_free (g_string_append (text, sm_text_is_true (value) ? _(field->label) : ""),
                          FALSE);
  g_string_printf (text, "%s:", _(field->label));
  for (guint i = 0; words[i] != NULL; i++)
    sm_text_take (text,
                  i > 0 && field->type != SM_FIELD_FORMULA && field->type != SM_FIELD_FACES &&
                          field->type != SM_FIELD_NUMBERS
                      ? ", "
                      : " ",
                  sm_edit_describe_word (self, element, field, words[i]));
  return g_string_free (text, FALSE);
}

char *
sm_edit_summarize (const SmEdit *self, const xmlNode *element)
{
  g_autoptr (GString) summary = g_string_new (NULL);
  g_autofree char *start = NULL;

  if (sm_edit_owns (self, element) && sm_edit_inherits (self, element))
    g_string_append (summary, _("Changed in this mod"));
  for (const SmField *field = sm_element_shape (element)->fields; field->name != NULL; field++)
    {
      g_autofree char *value = sm_element_get (element, field->name);
      g_autofree char *part =
          *value != '\0' && field->label != NULL && !g_str_equal (field->name, "name")
              ? describe_value (self, element, field, value)
              : NULL;

      if (part != NULL && *part != '\0')
        sm_text_append (summary, "\u00A0· ", part);
    }
  if (g_utf8_strlen (summary->str, -1) <= LONGEST_SUMMARY)
    return g_strdup (summary->str);
  start = g_utf8_substring (summary->str, 0, LONGEST_SUMMARY);
  if (strrchr (start, ' ') != NULL)
    *strrchr (start, ' ') = '\0';
  return g_strconcat (start, "…", NULL);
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
