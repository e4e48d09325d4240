#include "sm-blame.h"

#include <glib/gi18n.h>

void
sm_reader_blame (SmReader *self, const SmEntry *entry, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  sm_problems_add (self->problems, entry->file, entry->line, "%s", text);
  g_hash_table_add (self->broken, (gpointer) entry);
}

void
sm_reader_blame_duplicate (SmReader *self, const SmEntry *entry, const SmEntry *first)
{
  sm_reader_blame (self, entry,
                   _("The id “%s” is already used on line %d. Give this <%s> another."), entry->id,
                   first->line, entry->shape->element);
}
