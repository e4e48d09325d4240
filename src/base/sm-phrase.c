#include "sm-phrase.h"

#include "sm-text.h"

#include <glib/gi18n.h>

SmPhrase *
sm_phrase_new_from_strv (const char *id, const char *const *args)
{
  SmPhrase *self = g_new (SmPhrase, 1);

  self->id = g_strdup (id);
  self->args = g_strdupv ((GStrv) args);
  return self;
}

SmPhrase *
sm_phrase_new (const char *id, ...)
{
  g_autoptr (GPtrArray) args = g_ptr_array_new ();
  va_list list;
  char *arg;

  va_start (list, id);
  do
    {
      arg = va_arg (list, char *);
      g_ptr_array_add (args, arg);
    }
  while (arg != NULL);
  va_end (list);
  return sm_phrase_new_from_strv (id, (const char *const *) args->pdata);
}

SmPhrase *
sm_phrase_copy (const SmPhrase *self)
{
  return sm_phrase_new_from_strv (self->id, (const char *const *) self->args);
}

void
sm_phrase_free (SmPhrase *self)
{
  if (self == NULL)
    return;
  g_free (self->id);
  g_strfreev (self->args);
  g_free (self);
}

/* The argument for the {name} that starts at @name, going by its place in the English @wording. */
static const char *
find_argument (const SmPhrase *self, const char *wording, const char *name)
{
  gsize length = strcspn (name, "}") + 1;

  for (guint i = 0; self->args[i] != NULL; i++)
    {
      wording = strchr (wording, '{');
      if (wording == NULL)
        break;
      if (strncmp (wording, name, length) == 0)
        return self->args[i];
      wording++;
    }
  return "";
}

char *
sm_phrase_format (const SmPhrase *self)
{
  g_auto (GStrv) forms = g_strsplit (self->id, SM_PLURAL_SEPARATOR, 2);
  GString *sentence = g_string_new (NULL);
  const char *wording = self->id;
  const char *translated = "";

  if (g_strv_length (forms) == 2)
    {
      int count = 0;

      wording = forms[1];
      sm_text_to_int (find_argument (self, wording, "{count}"), &count);
      translated = ngettext (forms[0], forms[1], (gulong) ABS (count));
    }
  else if (*wording != '\0')
    translated = gettext (wording);

  for (const char *p = translated; *p != '\0'; p++)
    {
      const char *close = *p == '{' ? strchr (p, '}') : NULL;

      if (close == NULL)
        g_string_append_c (sentence, *p);
      else
        {
          g_string_append (sentence, find_argument (self, wording, p));
          p = close;
        }
    }
  return g_string_free (sentence, FALSE);
}

const char *
sm_phrase_number (char buffer[SM_NUMBER_SIZE], int number)
{
  g_snprintf (buffer, SM_NUMBER_SIZE, "%s%d", number < 0 ? "−" : "", ABS (number));
  return buffer;
}

const char *
sm_phrase_signed (char buffer[SM_NUMBER_SIZE], int number)
{
  g_snprintf (buffer, SM_NUMBER_SIZE, "%s%d", number < 0 ? "−" : "+", ABS (number));
  return buffer;
}
