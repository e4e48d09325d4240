#include "sm-inheritance.h"

#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  MOST_VICTIMS_NAMED = 20
};

typedef struct
{
  int depth;
  int first_depth; /* of the file that brought in its id */
} Descent;

typedef struct
{
  SmSeverity severity;
  const SmEntry *cause;
  char *text;
  GString *victims;
  const SmEntry *last_victim;
  guint n_victims;
} Breach;

struct SmInheritance
{
  GHashTable *descents; /* by entry */
  GPtrArray *breaches;
  GHashTable *by_cause[SM_N_SEVERITIES];
};

static void
breach_free (gpointer data)
{
  Breach *breach = data;

  g_free (breach->text);
  g_string_free (breach->victims, TRUE);
  g_free (breach);
}

SmInheritance *
sm_inheritance_new (void)
{
  SmInheritance *self = g_new (SmInheritance, 1);

  self->descents = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->breaches = g_ptr_array_new_with_free_func (breach_free);
  for (SmSeverity severity = 0; severity < SM_N_SEVERITIES; severity++)
    self->by_cause[severity] = g_hash_table_new (NULL, NULL);
  return self;
}

void
sm_inheritance_free (SmInheritance *self)
{
  g_hash_table_unref (self->descents);
  g_ptr_array_unref (self->breaches);
  for (SmSeverity severity = 0; severity < SM_N_SEVERITIES; severity++)
    g_hash_table_unref (self->by_cause[severity]);
  g_free (self);
}

static Descent
find_descent (const SmInheritance *self, const SmEntry *entry)
{
  const Descent *descent = g_hash_table_lookup (self->descents, entry);

  return descent != NULL ? *descent : (Descent){ -1, -1 };
}

void
sm_inheritance_enlist (SmInheritance *self,
                       const SmEntry *entry,
                       int depth,
                       const SmEntry *replaced)
{
  Descent descent = { depth, MAX (depth, find_descent (self, replaced).first_depth) };

  g_hash_table_insert (self->descents, (gpointer) entry, g_memdup2 (&descent, sizeof descent));
}

int
sm_inheritance_depth (const SmInheritance *self, const SmEntry *entry)
{
  return find_descent (self, entry).depth;
}

guint
sm_inheritance_count_known (const SmInheritance *self, const SmEntry *heir, const SmList *entries)
{
  int depth = sm_inheritance_depth (self, heir);
  guint count = entries->len;

  while (count > 0 && find_descent (self, entries->at[count - 1]).first_depth < depth)
    count--;
  return count;
}

void
sm_inheritance_blame (SmInheritance *self,
                      SmSeverity severity,
                      const SmEntry *cause,
                      const SmEntry *victim,
                      const char *format,
                      ...)
{
  Breach *breach = g_hash_table_lookup (self->by_cause[severity], cause);

  if (breach == NULL)
    {
      va_list args;

      breach = g_new (Breach, 1);
      va_start (args, format);
      *breach = (Breach){ severity, cause, g_strdup_vprintf (format, args),
                          .victims = g_string_new (NULL) };
      va_end (args);
      g_ptr_array_add (self->breaches, breach);
      g_hash_table_insert (self->by_cause[severity], (gpointer) cause, breach);
    }

  /* A deck comes here once for each of its cards. */
  if (victim == breach->last_victim)
    return;

  breach->last_victim = victim;
  if (++breach->n_victims <= MOST_VICTIMS_NAMED)
    sm_text_append_printf (breach->victims, ", ", "<%s id=\"%s\">", victim->shape->element,
                           victim->id);
  else if (breach->n_victims == MOST_VICTIMS_NAMED + 1)
    sm_text_append (breach->victims, ", ", "…");
}

gboolean
sm_inheritance_is_full (const SmInheritance *self)
{
  return g_hash_table_size (self->by_cause[SM_SEVERITY_ERROR]) > SM_MOST_PROBLEMS;
}

void
sm_inheritance_report (const SmInheritance *self, SmProblems *problems)
{
  for (guint i = 0; i < self->breaches->len; i++)
    {
      const Breach *breach = self->breaches->pdata[i];

      sm_problems_blame (problems, breach->severity, breach->cause, NULL, _("%s This affects %s."),
                         breach->text, breach->victims->str);
    }
}
