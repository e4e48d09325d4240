#include "sm-blame.h"

#include "sm-text.h"

#include <glib/gi18n.h>

void
sm_reader_blame (SmReader *self, const SmEntry *entry, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  sm_problems_blame (self->problems, SM_SEVERITY_ERROR, entry, self->field, "%s", text);
  g_hash_table_add (self->broken, (gpointer) entry);
}

void
sm_reader_blame_duplicate (SmReader *self, const SmEntry *entry, const SmEntry *first)
{
  if (entry->shape == &sm_under_shape)
    sm_reader_blame (self, entry,
                     _("Line %d is for the same mission and variant. Remove one of the two."),
                     first->line);
  else
    sm_reader_blame (self, entry,
                     _("The id “%s” is already used on line %d. Give this <%s> another."),
                     entry->id, first->line, entry->shape->element);
}

static char *
make_key (const char *element, const char *id)
{
  g_autofree char *folded = sm_text_fold (id);

  return g_strconcat (element, " ", folded, NULL);
}

const SmEntry *
sm_reader_add_local (SmReader *self, const SmEntry *entry)
{
  g_autofree char *key = make_key (entry->shape->element, entry->id);
  const SmEntry *first = g_hash_table_lookup (self->locals, key);

  if (first == NULL)
    g_hash_table_insert (self->locals, g_steal_pointer (&key), (gpointer) entry);
  return first;
}

gconstpointer
sm_reader_lookup (const SmReader *self, const char *element, const char *id)
{
  SmKind kind = sm_kind_from_element (element);
  g_autofree char *key = make_key (element, id);
  gconstpointer local = g_hash_table_lookup (self->locals, key);

  return local != NULL || kind == SM_N_KINDS ? local : sm_pack_lookup (self->pack, kind, id);
}

typedef struct
{
  const char *element;
  GPtrArray *ids;
} IdList;

static void
add_id (const SmEntry *entry, gpointer data)
{
  IdList *roll = data;

  if (entry->id != NULL && sm_entry_is (entry, roll->element))
    g_ptr_array_add (roll->ids, (gpointer) entry->id);
}

GPtrArray *
sm_reader_list_ids (const SmReader *self, const char *elements)
{
  GPtrArray *ids = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_auto (GStrv) each = g_strsplit (elements, " ", -1);

  for (guint e = 0; each[e] != NULL && !sm_problems_are_full (self->problems); e++)
    {
      SmKind kind = sm_kind_from_element (each[e]);

      if (!sm_entry_is (self->top, each[e]))
        sm_entry_walk (self->top, add_id, &(IdList){ each[e], ids });
      for (guint i = 0; kind < SM_N_KINDS && i < self->pack->of[kind].len; i++)
        g_ptr_array_add (ids, (gpointer) ((const SmEntry *) self->pack->of[kind].at[i])->id);
    }
  return ids;
}
