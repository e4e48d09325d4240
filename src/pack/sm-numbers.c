#include "sm-numbers.h"

#include "sm-error.h"
#include "sm-text.h"

#include <glib/gi18n.h>

gboolean
sm_numbers_are_named (const char *text)
{
  return strpbrk (text, "=:") != NULL;
}

/* Puts the @number in the place of @name, unless something is wrong with that. */
static gboolean
place (GStrv numbers, const char *const *ids, const char *name, const char *number, GError **error)
{
  int position = sm_text_find (name, ids);
  g_autofree char *remedy = position < 0 ? sm_text_suggest (name, ids) : NULL;

  if (position < 0)
    return sm_refuse (error, _("This list has no place for “%s”. %s"), name, remedy);
  if (number == NULL || numbers[position] != NULL)
    return sm_refuse (error, _("“%s” needs one number in this list. Write it once, as %s=2."),
                      name, name);
  numbers[position] = g_strdup (number);
  return TRUE;
}

GStrv
sm_numbers_place (const char *text, const char *const *ids, GError **error)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), "=:", ' ');
  g_auto (GStrv) words = sm_text_split (spaced);
  guint count;
  GStrv numbers;

  if (!sm_numbers_are_named (text))
    return g_steal_pointer (&words);

  count = g_strv_length ((GStrv) ids);
  numbers = g_new0 (char *, count + 1);
  for (guint i = 0; words[i] != NULL && place (numbers, ids, words[i], words[i + 1], error); i += 2)
    ;
  for (guint i = 0; i < count; i++)
    if (numbers[i] == NULL)
      numbers[i] = g_strdup ("");
  return numbers;
}

GStrv
sm_numbers_split (const char *text, const char *const *ids, GError **error)
{
  GStrv numbers = sm_numbers_place (text, ids, error);
  gboolean has_ended = FALSE;

  for (GStrv number = numbers; *number != NULL; number++)
    if ((has_ended |= **number == '\0'))
      g_clear_pointer (number, g_free);
  return numbers;
}
