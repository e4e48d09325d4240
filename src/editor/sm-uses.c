#include "sm-uses.h"

#include "sm-effect.h"
#include "sm-mechanic.h"
#include "sm-text.h"
#include "sm-vocabulary.h"

typedef struct
{
  const char *element; /* as fields refer to it */
  char *id;
  GRegex *in_formula, *in_template; /* NULL if formulas cannot name it */
  GArray *uses;
} Search;

/* A mission's sections and links stand within its maps. */
static void
add_within (GPtrArray *found, const xmlNode *parent, const char *name)
{
  g_autoptr (GPtrArray) children = sm_element_list (parent, NULL);

  for (guint i = 0; i < children->len; i++)
    if (g_str_equal (sm_xml_name (children->pdata[i]), name))
      g_ptr_array_add (found, children->pdata[i]);
    else if (g_str_equal (sm_xml_name (children->pdata[i]), sm_map_shape.element))
      add_within (found, children->pdata[i], name);
}

static void
add_locals (GPtrArray *found, const xmlNode *user, const char *name)
{
  if (sm_element_kind (user) < SM_N_KINDS)
    add_within (found, sm_element_top (user), name);
}

GPtrArray *
sm_edit_list_choices (const SmEdit *self, const xmlNode *user, const char *name)
{
  GPtrArray *choices = g_ptr_array_new ();
  g_auto (GStrv) elements = g_strsplit (name, " ", -1);

  for (guint i = 0; elements[i] != NULL; i++)
    {
      SmKind kind = sm_kind_from_element (elements[i]);

      add_locals (choices, user, elements[i]);
      if (kind < SM_N_KINDS)
        g_ptr_array_extend (choices, (GPtrArray *) sm_edit_list (self, kind), NULL, NULL);
    }
  return choices;
}

xmlNode *
sm_edit_resolve (const SmEdit *self, const xmlNode *user, const char *name, const char *word)
{
  SmKind kind = sm_kind_from_element (name);
  xmlNode *found = kind < SM_N_KINDS ? sm_edit_lookup (self, kind, word) : NULL;
  g_autoptr (GPtrArray) choices = found == NULL ? sm_edit_list_choices (self, user, name) : NULL;

  for (guint i = 0; found == NULL && i < choices->len; i++)
    if (sm_element_has_id (choices->pdata[i], word))
      found = choices->pdata[i];
  for (guint i = 0; found == NULL && i < choices->len; i++)
    {
      g_autofree char *own = sm_element_name (choices->pdata[i]);

      if (*own != '\0' && sm_text_equal (own, word))
        found = choices->pdata[i];
    }
  return found;
}

static void
add_marks (xmlNode *element, const SmShape *shape, gpointer marks)
{
  g_autofree char *text = sm_element_get (element, "marks");
  g_auto (GStrv) words = sm_text_split (text);

  for (guint i = 0; words[i] != NULL; i++)
    if (!g_ptr_array_find_with_equal_func (marks, words[i], g_str_equal, NULL))
      g_ptr_array_add (marks, g_strdup (words[i]));
}

static void
add_readings (const SmEdit *self, GString *words, const xmlNode *pool)
{
  g_autofree char *id = sm_xml_id (pool);
  g_autofree char *die = sm_element_get (pool, "die");
  g_autofree char *deck = sm_element_get (pool, "deck");
  xmlNode *source = *die != '\0' ? sm_edit_lookup (self, SM_KIND_DIE, die)
                                 : sm_edit_lookup (self, SM_KIND_DECK, deck);
  g_autoptr (GPtrArray) marks = g_ptr_array_new_with_free_func (g_free);

  if (id == NULL)
    return;
  sm_text_append_printf (words, ", ", "%s, %s.high, %s.low", id, id, id);
  if (xmlHasProp (pool, (const xmlChar *) "hit") != NULL)
    g_string_append_printf (words, ", %s.hits", id);
  if (source != NULL)
    sm_element_walk (source, add_marks, marks);
  for (guint i = 0; i < marks->len; i++)
    g_string_append_printf (words, ", %s.%s", id, (const char *) marks->pdata[i]);
}

char *
sm_edit_list_words (const SmEdit *self, const xmlNode *user)
{
  const SmShape *shape = sm_element_shape (user);
  gboolean is_effect = sm_shape_is_effect (shape);
  gboolean is_in_mechanic = sm_element_shape (sm_element_top (user))->fields == sm_mechanic_fields;
  g_autoptr (GPtrArray) pools = sm_edit_list_choices (self, user, sm_piece_pool_shape.element);
  g_autoptr (GPtrArray) counters = sm_edit_list_choices (self, user, sm_counter_shape.element);
  GString *words = g_string_new (is_in_mechanic ? "score, modifier, target" : "");

  for (guint i = 0; shape != &sm_piece_pool_shape && i < pools->len; i++)
    add_readings (self, words, pools->pdata[i]);
  if (is_in_mechanic && !is_effect)
    return g_string_free (words, FALSE);
  for (guint i = 0; i < counters->len; i++)
    sm_text_take (words, ", ", sm_element_name (counters->pdata[i]));
  sm_text_take (words, ", ", sm_vocabulary_list (is_effect));
  return g_string_free (words, FALSE);
}

/* A bare id is no part of a longer name, and is not what the brackets of a word like has() hold. */
static GRegex *
make_pattern (const char *word, const char *id, const char *context)
{
  g_autofree char *escaped = g_regex_escape_string (id, -1);
  g_autofree char *pattern =
      word != NULL
          ? g_strdup_printf ("(?<![\\w.])(?:%s)\\s*\\(\\s*\\K%s(?=\\s*\\))%s", word, escaped,
                             context)
          : g_strdup_printf (
                "(?<![\\w.])(?:(?!(?:min|max|not|and|or)\\b)\\w+\\s*\\([^)]*\\)(*SKIP)(*F)|%s(?!\\w)%s)",
                escaped, context);

  return g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
}

static void
search_clear (Search *self)
{
  g_free (self->id);
  g_clear_pointer (&self->in_formula, g_regex_unref);
  g_clear_pointer (&self->in_template, g_regex_unref);
  g_clear_pointer (&self->uses, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

/* The pattern that finds the target in @field, if that has formulas in which it may stand. */
static GRegex *
find_pattern (const Search *self, const xmlNode *element, const SmField *field)
{
  GRegex *pattern = field->is_template                ? self->in_template
                    : field->type == SM_FIELD_FORMULA ? self->in_formula
                                                      : NULL;
  g_autoptr (GPtrArray) pools = g_ptr_array_new ();

  if (pattern != NULL && g_str_equal (self->element, sm_counter_shape.element))
    add_locals (pools, element, sm_piece_pool_shape.element);
  for (guint i = 0; i < pools->len; i++)
    if (sm_element_has_id (pools->pdata[i], self->id))
      return NULL;
  return pattern;
}

static void
note_uses (xmlNode *element, const SmShape *shape, gpointer data)
{
  Search *self = data;

  for (const SmField *field = shape->fields; field->name != NULL; field++)
    {
      gboolean refers = (field->type == SM_FIELD_REFERENCE || field->type == SM_FIELD_REFERENCES) &&
                        sm_field_refers_to (field, self->element);
      GRegex *pattern = find_pattern (self, element, field);
      g_autofree char *text =
          refers || pattern != NULL ? sm_xml_attribute (element, field->name) : NULL;
      g_auto (GStrv) words = refers && text != NULL ? sm_text_split (text) : NULL;

      if (words != NULL ? sm_text_find (self->id, (const char *const *) words) >= 0
                        : text != NULL && g_regex_match (pattern, text, 0, NULL))
        g_array_append_vals (self->uses, &(SmUse){ element, field }, 1);
    }
}

/* Of two entries with one id, the references mean the one that is left. */
static gboolean
has_twin (const SmEdit *edit, const xmlNode *target, const char *element, const char *id)
{
  g_autoptr (GPtrArray) peers = sm_edit_list_choices (edit, target, element);
  guint count = 0;

  for (guint i = 0; i < peers->len; i++)
    count += sm_element_has_id (peers->pdata[i], id) != FALSE;
  return count > 1;
}

static void
search (Search *self, const SmEdit *edit, const xmlNode *target, gboolean despite_twin)
{
  gboolean is_local = sm_element_field (target) != NULL;
  g_autofree char *word = NULL;

  self->element = is_local ? sm_xml_name (target) : sm_kind_element (sm_element_kind (target));
  self->id = sm_element_shape (target)->named ? sm_xml_id (target) : NULL;
  self->uses = g_array_new (FALSE, FALSE, sizeof (SmUse));
  if (self->id == NULL || *self->id == '\0' ||
      (!despite_twin && has_twin (edit, target, self->element, self->id)))
    return;
  if (sm_vocabulary_names (self->element, &word))
    {
      self->in_formula = make_pattern (word, self->id, "");
      self->in_template = make_pattern (word, self->id, "(?=[^{}]*\\})");
    }
  sm_element_walk (is_local ? sm_element_top (target) : sm_edit_root (edit), note_uses, self);
}

GArray *
sm_edit_list_uses (const SmEdit *self, const xmlNode *target)
{
  g_auto (Search) found = { NULL };

  search (&found, self, target, FALSE);

  /* A section's links go with it. */
  for (guint i = found.uses->len; i-- > 0;)
    if (sm_element_shape (g_array_index (found.uses, SmUse, i).element) == &sm_link_shape &&
        sm_field_refers_to (g_array_index (found.uses, SmUse, i).field, "section"))
      g_array_remove_index (found.uses, i);
  return g_steal_pointer (&found.uses);
}

static gboolean
is_within (const xmlNode *element, const xmlNode *scope)
{
  while (element != NULL && element != scope)
    element = element->parent;
  return element != NULL;
}

void
sm_edit_rename (SmEdit *self, xmlNode *target, const xmlNode *scope, const char *id)
{
  g_auto (Search) found = { NULL };

  search (&found, self, target, TRUE);
  for (guint i = 0; i < found.uses->len; i++)
    {
      const SmUse *use = &g_array_index (found.uses, SmUse, i);
      g_autofree char *text = sm_xml_attribute (use->element, use->field->name);
      g_autofree char *renamed =
          use->field->type == SM_FIELD_FORMULA
              ? g_regex_replace_literal (found.in_formula, text, -1, 0, id, 0, NULL)
              : g_strdup (id);

      if (is_within (use->element, scope))
        sm_element_set (use->element, use->field->name, renamed);
    }
  sm_element_set (target, "id", id);
}

static void
strike_from_list (const SmUse *use, const char *id)
{
  g_autofree char *text = sm_xml_attribute (use->element, use->field->name);
  g_auto (GStrv) words = sm_text_split (text);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; words[i] != NULL; i++)
    if (!sm_text_equal (words[i], id))
      sm_text_append (list, " ", words[i]);
  sm_element_set (use->element, use->field->name, list->str);
}

void
sm_edit_forget (SmEdit *self, const xmlNode *target)
{
  g_autoptr (GArray) uses = sm_edit_list_uses (self, target);
  g_autofree char *id = sm_xml_id (target);

  for (guint i = 0; i < uses->len; i++)
    {
      const SmUse *use = &g_array_index (uses, SmUse, i);
      const SmField *holder = sm_element_field (use->element);

      if (holder != NULL && holder->refers != NULL)
        sm_element_remove (use->element);
      else if (use->field->type == SM_FIELD_REFERENCES || use->field == sm_variants_shape.fields)
        strike_from_list (use, id);
    }
}
