#include "sm-formula-names.h"

#include "sm-text.h"
#include "sm-uses.h"
#include "sm-vocabulary.h"

typedef struct
{
  const SmEdit *edit;
  const xmlNode *user;
  char *(*spell) (const xmlNode *element);
} Swap;

/* Adds @word as the element of that kind is to be spelt, or else as it is. */
static void
append_word (const Swap *self, GString *out, const char *kind, const char *word)
{
  g_autofree char *trimmed = sm_text_trim (word);
  const xmlNode *element =
      kind != NULL ? sm_edit_resolve (self->edit, self->user, kind, trimmed) : NULL;
  g_autofree char *spelt = element != NULL ? self->spell (element) : NULL;

  g_string_append (out, spelt != NULL ? spelt : word);
}

static gboolean
swap_match (const GMatchInfo *match, GString *out, gpointer self)
{
  g_autofree char *function = g_match_info_fetch (match, 1);
  g_autofree char *argument = g_match_info_fetch (match, 2);
  g_autofree char *whole = g_match_info_fetch (match, 0);

  if (function == NULL || *function == '\0')
    {
      append_word (self, out, sm_counter_shape.element, whole);
      return FALSE;
    }
  g_string_append_printf (out, "%s(", function);
  append_word (self, out, sm_vocabulary_find_argument (function), argument);
  g_string_append_c (out, ')');
  return FALSE;
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (int) strlen (*(const char *const *) b) - (int) strlen (*(const char *const *) a);
}

/* A counter stands bare, so it is found by its own words, the longest first. */
static char *
swap (const Swap *self, const char *formula, char *(*read) (const xmlNode *element))
{
  g_autoptr (GPtrArray) counters =
      sm_edit_list_choices (self->edit, self->user, sm_counter_shape.element);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) pattern =
      g_string_new ("(?<![\\w.])(?:(?!(?:min|max|not|and|or)\\b)(\\w+)\\s*\\(([^)]*)\\)");
  g_autoptr (GRegex) regex = NULL;

  for (guint i = 0; i < counters->len; i++)
    {
      g_autofree char *word = read (counters->pdata[i]);

      if (word != NULL && g_unichar_isalpha (g_utf8_get_char (word)) && !sm_vocabulary_has (word))
        g_ptr_array_add (words, g_regex_escape_string (word, -1));
    }
  g_ptr_array_sort (words, compare_lengths);
  for (guint i = 0; i < words->len; i++)
    g_string_append_printf (pattern, "|%s(?![\\w.])", (const char *) words->pdata[i]);
  regex = g_regex_new (g_string_append_c (pattern, ')')->str, G_REGEX_CASELESS, 0, NULL);
  return regex != NULL
             ? g_regex_replace_eval (regex, formula, -1, 0, 0, swap_match, (gpointer) self, NULL)
             : g_strdup (formula);
}

char *
sm_formula_to_ids (const SmEdit *edit, const xmlNode *user, const char *formula)
{
  return swap (&(Swap){ edit, user, sm_xml_id }, formula, sm_element_name);
}

/* Names may clash with each other or with the formula's own words. Then it keeps its ids. */
char *
sm_formula_to_names (const SmEdit *edit, const xmlNode *user, const char *formula)
{
  g_autofree char *named = swap (&(Swap){ edit, user, sm_element_name }, formula, sm_xml_id);
  g_autofree char *back = sm_formula_to_ids (edit, user, named);

  return sm_text_equal (back, formula) ? g_steal_pointer (&named) : g_strdup (formula);
}
