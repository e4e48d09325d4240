#include "sm-variable.h"

#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

static const char *
name_field (const SmVariable *self)
{
  return self->part != NULL ? self->part->id : self->field->name;
}

static void
add_variables (GArray *variables, const SmEntry *entry)
{
  for (const SmField *field = entry->shape->fields; field->name != NULL; field++)
    {
      const SmNumbers *numbers = sm_field_address (field, entry);

      if (field->type == SM_FIELD_NUMBER)
        g_array_append_vals (variables, &(SmVariable){ entry, .field = field }, 1);
      for (guint i = 0; field->type == SM_FIELD_NUMBERS && numbers->per != NULL && i < numbers->len;
           i++)
        g_array_append_vals (variables, &(SmVariable){ entry, field, numbers->per->at[i] }, 1);
    }
}

static void
collect_enemy (const SmEntry *entry, gpointer entries)
{
  gconstpointer kind = sm_effect_find_subject (entry, &sm_enemy_shape);

  if (kind != NULL && !g_ptr_array_find (entries, kind, NULL))
    g_ptr_array_add (entries, (gpointer) kind);
}

static void
add_all (GPtrArray *entries, const SmList *list)
{
  for (guint i = 0; i < list->len; i++)
    g_ptr_array_add (entries, (gpointer) list->at[i]);
}

GArray *
sm_variables_list (const SmPack *pack, const SmMission *mission, const SmVariant *variant)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  GArray *variables = g_array_new (FALSE, FALSE, sizeof (SmVariable));

  add_all (entries, &mission->counters);
  g_ptr_array_add (entries, (gpointer) mission);
  sm_entry_walk (mission, collect_enemy, entries);
  g_ptr_array_add (entries, (gpointer) variant);
  add_all (entries, &pack->professions);
  for (guint i = 0; i < entries->len; i++)
    add_variables (variables, entries->pdata[i]);

  for (guint i = variables->len; i-- > 0;)
    {
      const SmVariable *variable = &g_array_index (variables, SmVariable, i);

      if (sm_variable_get (variable) == SM_UNSET ||
          (variable->entry->shape == &sm_counter_shape &&
           (sm_variable_get (variable) == 0 || !g_str_equal (variable->field->name, "start"))))
        g_array_remove_index (variables, i);
    }
  return variables;
}

/* Every entry that has an id and a number, the @mission's own counters and scenes first. */
static GPtrArray *
list_entries (const SmPack *pack, const SmMission *mission)
{
  GPtrArray *entries = g_ptr_array_new ();

  add_all (entries, &mission->counters);
  add_all (entries, &mission->scenes);
  for (SmKind kind = 0; kind < SM_N_KINDS; kind++)
    add_all (entries, &pack->of[kind]);
  for (guint i = 0; i < pack->missions.len; i++)
    if (pack->missions.at[i] != mission)
      add_all (entries, &((const SmMission *) pack->missions.at[i])->counters);
  return entries;
}

static gboolean
refuse (const char *format, const char *text, const char *word, GPtrArray *known, GError **error)
{
  g_autofree char *remedy = NULL;

  g_ptr_array_add (known, NULL);
  remedy = sm_text_suggest (word, (const char *const *) known->pdata);
  return sm_refuse (error, format, text, remedy);
}

gboolean
sm_variable_find (SmVariable *self,
                  const SmPack *pack,
                  const SmMission *mission,
                  const char *text,
                  GError **error)
{
  const char *dot = strrchr (text, '.');
  g_autofree char *id = g_strndup (text, dot != NULL ? (gsize) (dot - text) : strlen (text));
  g_autoptr (GPtrArray) entries = list_entries (pack, mission);
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();

  self->entry = NULL;
  for (guint e = 0; e < entries->len; e++)
    {
      const SmEntry *entry = entries->pdata[e];
      g_autoptr (GArray) variables = g_array_new (FALSE, FALSE, sizeof (SmVariable));
      g_autofree char *full_id = g_strconcat (entry->shape->element, ".", entry->id, NULL);
      gboolean is_named = sm_text_equal (entry->id, id) || sm_text_equal (full_id, id);

      add_variables (variables, entry);
      if (variables->len > 0)
        g_ptr_array_add (ids, (gpointer) entry->id);
      for (guint i = 0; is_named && i < variables->len; i++)
        {
          const SmVariable *variable = &g_array_index (variables, SmVariable, i);

          if (dot == NULL || !sm_text_equal (name_field (variable), dot + 1))
            g_ptr_array_add (fields, (gpointer) name_field (variable));
          else if (self->entry == NULL)
            *self = *variable;
          else if (self->entry->shape != entry->shape)
            return sm_refuse (error, _("Two entries have the id “%s”. Write %s.%s or %s.%s."), id,
                              self->entry->shape->element, text, entry->shape->element, text);
        }
    }
  if (self->entry != NULL)
    return TRUE;
  return fields->len == 0
             ? refuse (_("Nothing with the id “%s” has a number to vary. %s"), id, id, ids, error)
             : refuse (_("The pack has no number “%s”. %s"), text, dot != NULL ? dot + 1 : "",
                       fields, error);
}

char *
sm_variable_id (const SmVariable *self)
{
  return g_strconcat (self->entry->id, ".", name_field (self), NULL);
}

char *
sm_variable_name (const SmVariable *self)
{
  return g_strdup_printf ("%s, %s", self->entry->name,
                          self->part != NULL ? self->part->name : _(self->field->label));
}

int
sm_variable_get (const SmVariable *self)
{
  gconstpointer value = sm_field_address (self->field, self->entry);

  return self->part != NULL ? ((const SmNumbers *) value)->at[self->part->index]
                            : *(const int *) value;
}

void
sm_variable_set (const SmVariable *self, SmEdit *edit, int value)
{
  xmlNode *element = sm_edit_find (edit, self->entry);
  g_auto (GStrv) numbers = NULL;

  if (self->part == NULL || element == NULL)
    {
      sm_edit_set (edit, element, self->field->name, SM_ASCII_NUMBER (value));
      return;
    }
  numbers = sm_edit_get_numbers (edit, element, self->field);
  g_free (numbers[self->part->index]);
  numbers[self->part->index] = g_strdup_printf ("%d", value);
  sm_edit_set_numbers (edit, element, self->field, numbers);
}
