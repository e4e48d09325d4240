#include "sm-entry.h"

#include "sm-die.h"
#include "sm-effect.h"
#include "sm-formula.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

const SmField sm_name_field = { SM_FIELD ("name", TEXT, SmEntry, name), .label = N_("Name") };

const SmField *
sm_shape_find_field (const SmShape *self, const char *name)
{
  if (self->named && g_str_equal (name, sm_name_field.name))
    return &sm_name_field;
  for (const SmField *field = self->fields; field->name != NULL; field++)
    if (field->type != SM_FIELD_CHILDREN && g_str_equal (field->name, name))
      return field;
  return NULL;
}

gboolean
sm_field_refers_to (const SmField *field, const char *element)
{
  g_auto (GStrv) elements = g_strsplit (field->refers != NULL ? field->refers : "", " ", -1);

  return g_strv_contains ((const char *const *) elements, element);
}

gconstpointer
sm_list_find (const SmList *entries, const char *id)
{
  for (guint i = 0; i < entries->len; i++)
    if (((const SmEntry *) entries->at[i])->id != NULL &&
        sm_text_equal (((const SmEntry *) entries->at[i])->id, id))
      return entries->at[i];
  return NULL;
}

static char *
join_numbers (const SmNumbers *numbers, const char *const *keywords)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < numbers->len; i++)
    if (keywords != NULL)
      sm_text_append (text, " ", keywords[numbers->at[i]]);
    else
      sm_text_append_printf (text, " ", "%d", numbers->at[i]);
  return g_string_free (text, FALSE);
}

static char *
join_ids (const SmList *entries)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    sm_text_append (text, " ", ((const SmEntry *) entries->at[i])->id);
  return g_string_free (text, FALSE);
}

static char *
join_words (const SmList *words)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    sm_text_append (text, " ", words->at[i]);
  return g_string_free (text, FALSE);
}

char *
sm_field_to_string (const SmField *field, gconstpointer entry)
{
  gconstpointer value = sm_field_address (field, entry);
  const int *number = value;
  const SmEntry *const *reference = value;
  const SmFormula *const *formula = value;
  const SmFaces *faces = value;

  switch (field->type)
    {
    case SM_FIELD_NUMBER:
      return *number == SM_UNSET ? NULL : g_strdup_printf ("%d", *number);
    case SM_FIELD_FLAG:
      return g_strdup (*number ? "true" : "false");
    case SM_FIELD_KEYWORD:
      return *number == SM_UNSET ? NULL : g_strdup (field->keywords[*number]);
    case SM_FIELD_FORMULA:
      return *formula == NULL ? NULL : g_strdup (sm_formula_text (*formula));
    case SM_FIELD_REFERENCE:
      return *reference == NULL ? NULL : g_strdup ((*reference)->id);
    case SM_FIELD_REFERENCES:
      return join_ids (value);
    case SM_FIELD_NUMBERS:
    case SM_FIELD_KEYWORDS:
      return join_numbers (value, field->keywords);
    case SM_FIELD_WORDS:
      return join_words (value);
    case SM_FIELD_FACES:
      return faces->are_places
                 ? NULL
                 : join_numbers (&faces->values, faces->symbolic ? sm_symbol_ids : NULL);
    case SM_FIELD_TEXT:
    case SM_FIELD_CHILDREN:
      break;
    }
  return NULL;
}

gconstpointer
sm_entry_find_ancestor (gconstpointer entry, const SmShape *shape)
{
  const SmEntry *ancestor = entry;

  while (ancestor != NULL && ancestor->shape != shape)
    ancestor = ancestor->parent;
  return ancestor;
}

void
sm_entry_walk (gconstpointer entry, SmEntryFunc visit, gpointer data)
{
  visit (entry, data);
  for (const SmField *field = ((const SmEntry *) entry)->shape->fields; field->name != NULL;
       field++)
    {
      const SmList *children = sm_field_address (field, entry);

      /* A row that is missing from a broken pack is NULL. */
      for (guint i = 0; field->type == SM_FIELD_CHILDREN && i < children->len; i++)
        if (children->at[i] != NULL)
          sm_entry_walk (children->at[i], visit, data);
    }
}

gboolean
sm_field_is_at_default (const SmField *field, gconstpointer entry)
{
  g_autofree char *text = sm_field_to_string (field, entry);

  if (field->type == SM_FIELD_NUMBER || field->type == SM_FIELD_FLAG ||
      field->type == SM_FIELD_KEYWORD)
    return *(const int *) sm_field_address (field, entry) == field->fallback;
  return text == NULL || *text == '\0' ||
         (field->type == SM_FIELD_FORMULA && field->fallback != SM_UNSET &&
          g_str_equal (text, SM_NUMBER (field->fallback)));
}

void
sm_entry_fingerprint (gconstpointer entry, GString *out)
{
  const SmShape *shape = ((const SmEntry *) entry)->shape;

  g_string_append_printf (out, "(%s", shape->element);
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    {
      g_autofree char *text = sm_field_to_string (field, entry);
      gconstpointer value = sm_field_address (field, entry);
      const SmList *children = value;

      if (field->type == SM_FIELD_CHILDREN)
        for (guint i = 0; i < children->len; i++)
          sm_entry_fingerprint (children->at[i], out);
      else if (field->type == SM_FIELD_TEXT && *(const char *const *) value != NULL)
        g_string_append_printf (out, " %s", field->name);
      else if (text != NULL && !sm_entry_is_effect (entry) &&
               (g_strcmp0 (field->refers, "die") == 0 || g_strcmp0 (field->refers, "deck") == 0))
        sm_entry_fingerprint (*(const gconstpointer *) value, out);
      else if (text != NULL &&
               (field->required || field->always_hashed || !sm_field_is_at_default (field, entry)))
        g_string_append_printf (out, " %s=%s", field->name, text);
    }
  g_string_append_c (out, ')');
}

void
sm_entry_list_names (const SmEntry *self, gpointer names)
{
  for (const SmField *field = self->shape->fields; field->name != NULL; field++)
    {
      const SmFormula *const *formula = sm_field_address (field, self);

      if (field->type == SM_FIELD_FORMULA && *formula != NULL)
        sm_formula_list_names (*formula, names);
    }
}
